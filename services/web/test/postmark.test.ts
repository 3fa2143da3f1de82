import { listDeliveries } from '@offprint/delivery';
import { listSuppressions, subscriberByAddress } from '@offprint/subscribers';
import { addSubscriber } from '@offprint/testing';
import { after, MINUTE } from '@offprint/time';
import { expect, test } from 'vitest';
import { addDelivery, adminSite, PASSWORD } from './admin-site.ts';

test("Postmark's list of addresses not to mail is followed", async () => {
  const site = await adminSite({ POSTMARK_WEBHOOK_PASSWORD: PASSWORD });
  const { app, db, clock } = site;
  for (const name of ['ada', 'bo']) {
    const reader = await addSubscriber(site, `${name}@example.org`);
    await addDelivery(site, reader, { state: 'submitted', relayMessageId: name });
  }
  await addDelivery(site, await addSubscriber(site, 'cy@example.org'));
  async function change(name: string, reason: string | null, minutes = 1): Promise<string> {
    const response = await app.inject({
      method: 'POST',
      url: '/webhooks/postmark',
      headers: { authorization: `Basic ${btoa(`postmark:${PASSWORD}`)}` },
      payload: {
        RecordType: 'SubscriptionChange',
        MessageID: reason && reason !== 'ManualSuppression' ? name : null,
        Recipient: `${name}@example.org`,
        ChangedAt: after(clock.now(), minutes * MINUTE)
          .toISOString()
          .replace('Z', '0259Z'),
        SuppressSending: reason !== null,
        SuppressionReason: reason,
      },
    });
    return response.json().results[0];
  }
  expect([
    await change('ada', 'HardBounce'),
    await change('bo', 'SpamComplaint'),
    await change('cy', 'ManualSuppression'),
    await change('stranger', 'ManualSuppression'),
    await change('ada', null, -1),
  ]).toEqual(['suppressed', 'suppressed', 'unsubscribed', 'unmatched', 'ignored']);
  expect(await listSuppressions(db)).toHaveLength(2);

  for (const name of ['ada', 'bo', 'cy']) await change(name, null);
  expect(await listSuppressions(db)).toMatchObject([{ email: 'bo@example.org' }]);
  expect(await subscriberByAddress(db, 'cy@example.org')).toMatchObject({ status: 'unsubscribed' });
  expect(await listDeliveries(db, {}, { limit: 1 })).toMatchObject([{ state: 'cancelled' }]);
});
