import { applyReport, listDeliveries } from '@offprint/delivery';
import { reviewAlerts } from '@offprint/operations';
import { subscriberById, suppress, suppressionOf } from '@offprint/subscribers';
import { addSubscriber } from '@offprint/testing';
import { after, DAY } from '@offprint/time';
import { expect, test } from 'vitest';
import { type AdminSite, addDelivery, adminSite, reportWorkers, textOf } from './admin-site.ts';

async function idsIn({ db }: AdminSite, state: 'queued' | 'submitted'): Promise<number[]> {
  return (await listDeliveries(db, { state }, { limit: 100 })).map(({ id }) => id).reverse();
}

test('a retry takes only the recent failures that may still be sent', async () => {
  const site = await adminSite();
  const { db, clock, press } = site;
  const reader = (name: string) => addSubscriber(site, `${name}@example.org`);
  const failed = { state: 'failed', reply: '554 5.7.1 <b>Looks like spam</b>' } as const;
  const ada = await reader('ada');
  const overtaken = await addDelivery(site, ada, failed);
  const latest = await addDelivery(site, ada, failed);
  const barred = await addDelivery(site, await reader('barred'), failed);
  await suppress(db, {
    email: 'barred@example.org',
    reason: 'bounce',
    evidence: '550',
    createdAt: clock.now(),
  });
  await addDelivery(
    site,
    await addSubscriber(site, 'left@example.org', { status: 'unsubscribed' }),
    failed,
  );
  const old = await addDelivery(site, await reader('old'), {
    ...failed,
    createdAt: after(clock.now(), -4 * DAY),
  });
  await addDelivery(site, await reader('unsure'), { state: 'unknown' });

  const page = await site.open('/admin/deliveries?state=failed');
  expect(page).toContain('554 5.7.1 &lt;b&gt;Looks like spam');
  expect(page).not.toContain('unsure@example.org');
  expect(await press('/admin/deliveries/retry-failed')).toBe('Queued 1 failed delivery again.');
  expect(await idsIn(site, 'queued')).toEqual([latest]);
  expect(await press('/admin/deliveries/retry-failed')).toMatch(/^Nothing was queued/);
  expect(await press(`/admin/deliveries/${barred}/resend`)).toMatch(/suppressed/);
  expect(await press(`/admin/deliveries/${overtaken}/resend`)).toMatch(/later digest/);
  expect(await press(`/admin/deliveries/${old}/resend`)).toBe(`Queued delivery ${old} again.`);
  expect(await site.record()).toEqual([
    'Queued 1 failed delivery again',
    `Queued delivery ${old} again`,
  ]);
  expect(await site.open('/admin/deliveries')).not.toContain('again.');
});

test('an unknown delivery is decided once, or resent', async () => {
  const site = await adminSite();
  const ada = await addSubscriber(site, 'ada@example.org');
  const unknown = () => addDelivery(site, ada, { state: 'unknown' });
  const [went, lost, resent] = [await unknown(), await unknown(), await unknown()];
  await reportWorkers(site);
  expect(await site.open('/admin')).toContain('3 unknown deliveries to decide');
  expect(await site.press(`/admin/deliveries/${went}/submitted`)).toMatch(/is submitted\.$/);
  expect(await site.press(`/admin/deliveries/${went}/failed`)).toBe(
    `There is no unknown delivery ${went}.`,
  );
  expect(await site.press(`/admin/deliveries/${lost}/failed`, { back: '//example.org' })).toMatch(
    /is failed\.$/,
  );
  await site.press(`/admin/deliveries/${resent}/resend`);
  expect([await idsIn(site, 'submitted'), await idsIn(site, 'queued')]).toEqual([[went], [resent]]);
});

test('readers are found, invited, unsuppressed, unsubscribed and erased, with no address on record', async () => {
  const site = await adminSite();
  const { db, clock, open, press, post } = site;
  const ada = await addSubscriber(site, 'Ada_L@example.org');
  await addSubscriber(site, 'adamlee@example.org');
  const found = async (query: string): Promise<string[]> =>
    (await open(`/admin/subscribers?${query}`)).match(/\w+(?=@example)/g) ?? [];
  expect(await found('q=ADA')).toEqual(['adamlee', 'Ada_L']);
  expect(await found('q=ada_l&status=')).toEqual(['Ada_L']);

  const deliveryId = await addDelivery(site, ada, { state: 'submitted' });
  const evidence = 'Feedback-Type: abuse';
  await db
    .insertInto('bounceReports')
    .values({ deliveryId, kind: 'complaint', evidence, receivedAt: clock.now() })
    .execute();
  await suppress(db, { email: ada.email, reason: 'complaint', evidence, createdAt: clock.now() });
  expect(await found('status=suppressed')).toEqual(['Ada_L']);
  const url = `/admin/subscribers/${ada.id}`;
  const history = textOf(await open(url));
  for (const words of [
    'Confirmed a sign-up by mail',
    'No mail goes to this address',
    'Submitted',
    'On delivery no.',
  ])
    expect(history).toContain(words);
  expect(await open('/admin/subscribers/suppressions?q=ada')).toContain(`href="${url}"`);

  const refused = await post('/admin/subscribers', { email: ada.email });
  expect([refused.statusCode, refused.body]).toEqual([
    400,
    expect.stringMatching(/Lift the suppression first.*value="Ada_L@/s),
  ]);
  const lift = '/admin/subscribers/suppressions/lift';
  expect(await press(lift, { email: ada.email })).toMatch(/^Tick the box/);
  await press(lift, { email: ada.email, sure: 'yes' });
  expect(await suppressionOf(db, ada.email)).toBeUndefined();

  await press(`${url}/unsubscribe`);
  expect((await subscriberById(db, ada.id))?.status).toBe('unsubscribed');
  expect(await press(`${url}/erase`)).toMatch(/^Tick the box/);
  await press(`${url}/erase`, { sure: 'yes' });
  expect(await subscriberById(db, ada.id)).toBeUndefined();
  expect((await post('/admin/subscribers', { email: ada.email })).body).toContain('left earlier');
  expect((await post('/admin/subscribers', { email: 'no at sign' })).statusCode).toBe(400);
  await press('/admin/subscribers', { email: ada.email, again: 'yes' });
  expect(await listDeliveries(db, {}, { limit: 9 })).toMatchObject([
    { kind: 'invitation', recipient: ada.email },
  ]);

  expect(await site.record()).toEqual([
    `Lifted the complaint suppression of subscriber ${ada.id}`,
    `Unsubscribed subscriber ${ada.id}`,
    `Erased subscriber ${ada.id}`,
    'Invited a reader',
  ]);
  expect(await open('/admin/record')).toContain(`Erased subscriber ${ada.id}`);
});

test('a domain that bounces everyone raises an alert, and is resumed with its readers', async () => {
  const site = await adminSite();
  for (const name of 'abcde') {
    const reader = await addSubscriber(site, `${name}@uni.example`);
    await addDelivery(site, reader, { state: 'submitted', relayMessageId: name });
    const ids = { deliveryTokens: [], relayMessageId: name };
    await applyReport(site, { kind: 'hard', recipient: null, evidence: '550 <b>Who?', ...ids });
  }
  await reviewAlerts(site, site.queues);
  expect(await site.open('/admin')).toContain('Digests to uni.example are held back');
  const page = await site.open('/admin/deliveries');
  expect(page).toContain('Mail to uni.example is paused');
  expect(page).toContain('550 &lt;b&gt;Who?');
  const form = { domain: 'uni.example', lift: 'yes' };
  expect(await site.press('/admin/sending/resume-domain', form)).toBe(
    'Resumed mail to uni.example, and lifted 5 suppressions.',
  );
  expect(await suppressionOf(site.db, 'a@uni.example')).toBeUndefined();
  expect(await site.open('/admin/deliveries')).not.toContain('is paused');
});
