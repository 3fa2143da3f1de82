import { readSettings } from '@offprint/config';
import { MAX_HTML_BYTES, queueMail } from '@offprint/delivery';
import { createMailer, sendNow } from '@offprint/flows';
import { createSignup } from '@offprint/subscribers';
import {
  ABOUT,
  addPapers,
  addSubscriber,
  linkIn,
  running,
  silentLog,
  testQueues,
} from '@offprint/testing';
import { expect, it } from 'vitest';
import { startMailer } from '../src/index.ts';
import { newsroom, papersIn } from './newsroom.ts';

it('keeps hostile text as text, in a mail with list headers and a postal address', async () => {
  const site = { PUBLIC_URL: 'https://papers.example.org', MAIL_POSTAL_ADDRESS: '1 Mill <Lane>' };
  const room = await newsroom(site);
  const { id } = await addSubscriber(room, 'ada@example.org');
  await room.publish();
  const title = '<img src=x onerror=a()> {{ links.web }} =?utf-8?Q?x?= "é"\r\nBcc: eve@example.org';
  // Past the cleaning that ingest does, so that only the mailer stands in the way.
  await room.db
    .updateTable('papers')
    .set({ title, authors: ['<script>b()</script>'] })
    .execute();
  const [mail] = await room.at('2026-07-31T07:00Z');
  const header = (key: string) => mail?.headers.find((each) => each.key === key)?.value;

  expect(mail?.subject).toBe(`${title.replace('\r\n', ' ')} · 31 Jul`);
  expect(header('bcc')).toBeUndefined();
  expect(header('list-unsubscribe')).toBe(`<${room.links.unsubscribe(id)}>`);
  expect(mail?.html).not.toMatch(/<img|<script|<Lane/);
  expect(mail?.html).toContain('&lt;img src=x onerror=a()&gt; {{ links.web }}');
  expect(mail?.text).toContain('1 Mill <Lane>');
});

it('drops the lowest-ranked papers to stay under 90 kB, and links to them', async () => {
  const room = await newsroom();
  await addSubscriber(room, 'ada@example.org', { length: null, fullAbstracts: true });
  const abstract = `${ABOUT.rlvr} `.repeat(4) + '語'.repeat(1500);
  const numbers = Array.from({ length: 10 }, (_, index) => index + 1);
  await addPapers(
    room,
    numbers.map((n) => ({ title: `Study ${n}`, abstract, upvotes: 2 ** (11 - n) })),
  );
  const [mail] = await room.at('2026-07-31T07:00Z');
  const html = mail?.raw.toString().split('--=_offprint')[2] ?? '';
  const shown = papersIn(mail).length;
  expect(html.length).toBeLessThan(MAX_HTML_BYTES);
  expect(html.length).toBeGreaterThan(MAX_HTML_BYTES - 20_000);
  expect(papersIn(mail)).toEqual(numbers.slice(0, shown));
  expect(mail?.text).toMatch(new RegExp(`^${10 - shown} more.*/digests/`, 'm'));
  expect(await room.db.selectFrom('digests').select('shown').execute()).toEqual([{ shown }]);
});

it('sends now to one reader or all, tries deferred digests again, and counts outcomes', async () => {
  const room = await newsroom();
  const { id } = await addSubscriber(room, 'ada@example.org');
  await addSubscriber(room, 'bo@example.org');
  await addSubscriber(room, 'paused@example.org', { pausedUntil: '2026-09-01' });
  await addSubscriber(room, 'left@example.org', { status: 'unsubscribed' });
  await room.publish();
  expect(await sendNow(room, { only: id })).toMatchObject({ submitted: 1, queued: 0 });
  room.relay.refuse.recipient = () => '451 4.3.0 Try again later';
  await room.at('2026-07-31T07:00Z');
  room.relay.refuse.recipient = undefined;
  expect(await sendNow(room)).toMatchObject({ submitted: 1, queued: 0 });
  expect(room.relay.mails.map((mail) => mail.recipient)).toEqual([
    'ada@example.org',
    'bo@example.org',
  ]);
});

it('as a service, finds a confirmation and a due digest by itself', async () => {
  const room = await newsroom();
  const { db, clock, relay } = room;
  await addSubscriber(room, 'ada@example.org');
  await room.publish();
  clock.set('2026-07-31T07:00Z');
  const wishes = { email: 'new@example.org', topics: ['rlvr'], hour: 7, timeZone: 'UTC' };
  const { id } = await createSignup(db, { ...wishes, invited: false, createdAt: clock.now() });
  await queueMail(
    db,
    [{ kind: 'confirmation', recipient: wishes.email, signupId: id }],
    clock.now(),
  );
  running(await startMailer(room, await testQueues(room)));
  expect(linkIn(await relay.next(wishes.email), '/confirm/')).toBe(room.links.confirm(id));
  expect(papersIn(await relay.next('ada@example.org'))).toEqual([1]);
});

it('warns at the start of links that will be dead, and stops at a bad DKIM key', async () => {
  const room = await newsroom();
  const warnings: string[] = [];
  const log = Object.assign(Object.create(silentLog), {
    warn: (text: string) => warnings.push(text),
  });
  // Nothing is sent, so this relay is never looked up.
  const remote = {
    ...room.environment,
    SMTP_URL: 'smtp://relay.invalid',
    MAIL_FROM: 'a@example.org',
  };
  await createMailer({ ...room, log, settings: readSettings(remote) });
  expect(warnings).toEqual([expect.stringMatching(/will be dead.*set PUBLIC_URL/)]);
  const signing = {
    ...room.environment,
    DKIM_KEY_FILE: import.meta.filename,
    DKIM_SELECTOR: 'lab',
  };
  const starting = createMailer({ ...room, settings: readSettings(signing) });
  await expect(starting).rejects.toThrow(/^DKIM_KEY_FILE is not a readable PEM/);
});
