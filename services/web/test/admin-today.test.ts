import { readSettings } from '@offprint/config';
import { pauseForRefusal } from '@offprint/delivery';
import { buildDueDigests, checkBounceMailbox, createMailer, sendNow } from '@offprint/flows';
import { addPapers, addSubscriber, onRedis, startRelay } from '@offprint/testing';
import { after, HOUR } from '@offprint/time';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { startImapServer } from '../../../packages/delivery/test/bounces/imap-server.ts';
import { type AdminSite, addDelivery, adminSite, reportWorkers, textOf } from './admin-site.ts';

/** No mailer runs in these tests, so nothing connects to it. */
const RELAY = { SMTP_URL: 'smtp://127.0.0.1:2525', MAIL_FROM: 'digest@example.org' };

async function answer({ open }: AdminSite): Promise<string> {
  return textOf((await open('/admin')).match(/<h1>.*?<\/h1>/s)?.[0]);
}

test('the first sentence follows a day through each thing that can hold digests up', async () => {
  const site = await adminSite({ ...RELAY, SMTP_MAX_PER_DAY: '2' });
  const { db, clock, press } = site;
  const held = (cause: string): string => `Today's digests have not gone out, because ${cause}.`;
  clock.set('2026-07-31T06:59:30Z');
  expect(await answer(site)).toBe('No digest is waiting, but no mailer is running.');
  await reportWorkers(site);
  expect(await answer(site)).toBe('No digest went out today, because nobody is subscribed.');
  const ada = await addSubscriber(site, 'ada@example.org');
  expect(await answer(site)).toMatch(/because nobody has been due one yet/);

  clock.set('2026-07-31T07:00:30Z');
  await addPapers(site, [{}]);
  await db.updateTable('listings').set({ pending: true }).execute();
  expect(await answer(site)).toBe(held("the day's papers are still being sorted"));
  await db
    .updateTable('subscribers')
    .set({ nextDigestAt: after(clock.now(), 24 * HOUR) })
    .execute();
  expect(await answer(site)).toMatch(/no new papers for anyone who was due/);

  const id = await addDelivery(site, ada);
  expect(await answer(site)).toBe("Today's digests are going out now: 0 sent, 1 to go.");
  expect(await press('/admin/sending/pause')).toMatch(/^Paused sending/);
  expect(await answer(site)).toBe(held('sending is paused'));
  expect(await press('/admin/sending/resume', { back: '/admin' })).toBe('Resumed sending.');
  await site.queues.queue('send').pause();
  expect(await answer(site)).toBe(held('the send queue was paused in Bull Board'));
  expect(await press('/admin/resume-queues')).toBe('Resumed the queues: send.');

  const delivery = db.updateTable('deliveries').where('id', '=', id);
  await delivery.set({ nextAttemptAt: after(clock.now(), HOUR) }).execute();
  expect(await answer(site)).toBe(held('1 was put off for a later try'));
  await press('/admin/sending/retry');
  expect(await answer(site)).toMatch(/going out now/);
  await delivery.set({ state: 'failed' }).execute();
  expect(await answer(site)).toBe(held('the relay rejected 1'));
  const sent = { state: 'submitted', sentAt: clock.now() } as const;
  await delivery.set(sent).execute();
  await addDelivery(site, ada, sent);
  expect(await answer(site)).toBe("Today's digests went out: the relay took all 2.");
  await addDelivery(site, ada);
  expect(await answer(site)).toBe(
    "Only 2 of today's digests went out, because the daily limit of 2 mails has been reached.",
  );
});

test("digests in the outbox reached nobody, and today is the instance's own", async () => {
  const site = await adminSite({ OFFPRINT_DEFAULT_TIME_ZONE: 'America/New_York' });
  await reportWorkers(site);
  const ada = await addSubscriber(site, 'ada@example.org');
  const kept = { state: 'submitted', inOutbox: true } as const;
  await addDelivery(site, ada, { ...kept, sentAt: new Date('2026-07-31T03:00:00Z') });
  expect(await answer(site)).toMatch(/nobody has been due one yet/);
  await addDelivery(site, ada, { ...kept, sentAt: site.clock.now() });
  expect(await answer(site)).toBe("Today's digests reached nobody, because no relay is set.");

  const plots = await site.open('/admin/plots');
  const bars = (title: string): string[] =>
    plots
      .split('<figure')
      .find((figure) => figure.includes(title))
      ?.match(/(?<=<title>)[^<]+/g) ?? [];
  expect(bars('Mails handed')).toEqual([]);
  expect(bars('kept in the outbox')).toEqual(['Thu 30 Jul: 1', 'Fri 31 Jul: 1']);
  expect(bars('who joined')).toEqual(['Fri 31 Jul: 1']);
  expect(bars('Bounces')).toEqual([]);
});

test('shows the queues, and still answers when Redis has gone', async (context) => {
  const { REDIS_URL } = await onRedis(context);
  const site = await adminSite({ REDIS_URL });
  await reportWorkers(site);
  await site.queues.add('ingest', 'a-waiting-job');
  expect(await site.open('/admin')).toContain('a-waiting-job');

  const client = new Redis(REDIS_URL, { retryStrategy: () => null }).on('error', () => undefined);
  await client.shutdown('NOSAVE').catch(() => undefined);
  expect(await answer(site)).toBe('No digest is waiting, but the queues cannot be reached.');
});

test('once a relay is set, says that the outbox took the digests, and sends them when asked', async () => {
  const relay = await startRelay();
  const site = await adminSite({ ...RELAY, SMTP_URL: relay.url });
  await reportWorkers(site);
  const ada = await addSubscriber(site, 'ada@example.org');
  await addSubscriber(site, 'bo@example.org');
  const [paper] = await addPapers(site, [{}]);
  const { SMTP_URL: _url, ...before } = site.environment;
  await sendNow({ ...site, settings: readSettings(before) });
  expect(await answer(site)).toBe(
    "Today's digests reached nobody, because 2 only reached the outbox.",
  );
  expect(await site.open('/admin/deliveries')).toContain('In outbox');
  const cookies = { offprint_session: site.tokens.sign('session', ada.id, ada.sessionEpoch) };
  const history = await site.app.inject({
    url: `/preferences/digests?paper=${paper?.id}`,
    cookies,
  });
  expect(textOf(history.body)).toMatch(/considered for your next digest.*1 paper, not mailed/);

  expect(await site.press('/admin/sending/outbox')).toMatch(/now for 2 readers/);
  await buildDueDigests(site);
  await (await createMailer(site)).send();
  expect(relay.mails).toHaveLength(2);
  expect(await answer(site)).toBe("Today's digests went out: the relay took all 2.");
  expect(await site.press('/admin/sending/outbox')).toMatch(/^None of today's digests/);
});

test("names every cause with its remedy, and does not put an operator's decision on the relay", async () => {
  const site = await adminSite({ ...RELAY, SMTP_MAX_PER_DAY: '1' });
  const { db, clock, press } = site;
  const ada = await addSubscriber(site, 'ada@example.org');
  const id = await addDelivery(site, ada, { state: 'unknown', sentAt: clock.now() });
  await press(`/admin/deliveries/${id}/failed`);
  expect(await answer(site)).toBe(
    "Today's digests have not gone out, because an operator marked 1 as not sent. Also, no mailer is running.",
  );

  await addDelivery(site, ada, { state: 'submitted', sentAt: clock.now() });
  await addDelivery(site, ada);
  await press('/admin/sending/pause');
  await pauseForRefusal(db, { reply: '535 Wrong password', lasting: true }, clock.now());
  expect(await answer(site)).toMatch(
    /^Only 1 .* no mailer is running, sending is paused, the relay is refusing .*, the daily limit .* and an operator/,
  );
  expect(textOf(await site.open('/admin'))).toMatch(
    /Resume sending.*535 Wrong password.*Try the relay now/,
  );
});

test('the mailer is not healthy while the bounce mailbox refuses it', async () => {
  const { port } = await startImapServer({ messages: [] });
  const mailbox = (password: string) => ({
    IMAP_URL: `imap://bounces:${password}@127.0.0.1:${port}`,
  });
  const site = await adminSite({ ...RELAY, ...mailbox('wrong') });
  await reportWorkers(site);
  await expect(checkBounceMailbox(site)).rejects.toThrow('Cannot read bounces');
  expect(textOf(await site.open('/admin'))).toMatch(
    /refused the user name or password.*MailerBounces unread/,
  );
  const settings = readSettings({ ...site.environment, ...mailbox('secret') });
  await checkBounceMailbox({ ...site, settings });
  expect(textOf(await site.open('/admin'))).toContain('MailerHealthy');
});

test('plots a bounce at RCPT TO, and names a paused domain that holds digests back', async () => {
  const relay = await startRelay();
  relay.refuse.recipient = () => '550 5.1.1 No such user';
  const site = await adminSite({ ...RELAY, SMTP_URL: relay.url });
  await reportWorkers(site);
  await addSubscriber(site, 'gone@example.org');
  await addPapers(site, [{}]);
  await sendNow(site);
  const figures = (await site.open('/admin/plots')).split('<figure');
  expect(figures.find((figure) => figure.includes('Bounces'))).toContain('Fri 31 Jul: 1');

  const pause = { domain: 'example.org', reason: 'Many bounces', pausedAt: site.clock.now() };
  await site.db
    .insertInto('domainPauses')
    .values({ ...pause, firstBounceAt: pause.pausedAt })
    .execute();
  await addDelivery(site, await addSubscriber(site, 'ada@example.org'));
  expect(await answer(site)).toMatch(
    /because mail to example.org is paused and the relay rejected 1/,
  );
});
