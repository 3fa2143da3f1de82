import { listDeliveries, queueMail } from '@offprint/delivery';
import { listActions } from '@offprint/operations';
import { consentHistory, suppress } from '@offprint/subscribers';
import { addSubscriber, testInstance } from '@offprint/testing';
import { expect, test } from 'vitest';
import { addReader, leave, resendDelivery, setStatus } from '../src/index.ts';

test.each(['admin', 'command'] as const)(
  'a resend to a suppressed address is refused, by %s',
  async (by) => {
    const instance = await testInstance();
    const { db, clock } = instance;
    const { id, email } = await addSubscriber(instance, 'ada@example.org');
    await queueMail(db, [{ kind: 'sign-in', recipient: email, subscriberId: id }], clock.now());
    await db.updateTable('deliveries').set({ state: 'failed' }).execute();
    await suppress(db, { email, reason: 'bounce', evidence: '550', createdAt: clock.now() });

    await expect(resendDelivery(instance, by, 1)).rejects.toMatchObject({
      code: 'invalid',
      message: 'Delivery 1 is no longer wanted, or its address is suppressed',
    });
    expect(await listDeliveries(db, {}, { limit: 5 })).toMatchObject([{ state: 'failed' }]);
    expect(await listActions(db, 5)).toEqual([]);
  },
);

test('the consent record says how a reader came back', async () => {
  const instance = await testInstance();
  const reader = await addSubscriber(instance, 'ada@example.org');
  await leave(instance, reader.id, 'the link in a mail');
  instance.clock.advance(1000);
  await setStatus(instance, { reader, client: '::1', means: 'the API' }, 'active');
  expect((await consentHistory(instance.db, reader.id)).at(-1)).toMatchObject({
    action: 'subscribed',
    means: 'the API',
  });
});

test('an invitation is recorded in the same words wherever it is made, and only once', async () => {
  const instance = await testInstance();
  await addReader(instance, 'admin', 'ada@example.org', {});
  await addReader(instance, 'command', 'ben@example.org', {});
  expect(await addReader(instance, 'command', 'ada@example.org', {})).toEqual({
    email: 'ada@example.org',
    outcome: 'already-invited',
  });
  expect(await listActions(instance.db, 5)).toMatchObject([
    { via: 'command', action: 'Invited a reader' },
    { via: 'admin', action: 'Invited a reader' },
  ]);
});
