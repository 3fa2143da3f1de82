import { join } from 'node:path';
import { resumeSending } from '@offprint/delivery';
import { buildDigests, sendNow } from '@offprint/flows';
import {
  addPapers,
  addSubscriber,
  freePort,
  onPostgres,
  runCommand,
  scratchFolder,
  startRelay,
  testClock,
  testInstance,
} from '@offprint/testing';
import { expect, test } from 'vitest';

test('the commands move an open embedded install to PostgreSQL, where only new papers are mailed', async (context) => {
  const [relay, file] = [
    await startRelay({ disabledCommands: ['STARTTLS'] }),
    join(scratchFolder(), 'backup'),
  ];
  const [mail, clock] = [{ SMTP_URL: relay.url }, testClock(new Date())];
  const before = await testInstance(mail, clock);
  const reader = await addSubscriber(before, 'ada@example.org');
  await addPapers(before, [{ title: 'Sent before the move' }]);
  await sendNow(before, {});
  expect(await runCommand(['backup', file], before.environment)).toMatchObject({ code: 0 });

  const postgres = await onPostgres(context);
  const restored = await runCommand(['restore', file], postgres);
  expect(restored).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('offprint mail resume'),
  });
  const after = await testInstance({ ...mail, ...postgres }, clock);
  expect(after.links.unsubscribe(reader.id)).toBe(before.links.unsubscribe(reader.id));
  await addPapers(after, [{ title: 'A later study of checkers' }]);
  await sendNow(after, {});
  expect(relay.mails).toHaveLength(1);
  await resumeSending(after.db, clock.now());
  await sendNow(after, {});
  expect(relay.mails).toHaveLength(2);
  expect(relay.mails[1]?.text).toContain('A later study of checkers');
  expect(relay.mails[1]?.text).not.toContain('Sent before the move');

  const nowhere = `127.0.0.1:${await freePort()}`;
  const doctor = await runCommand(['doctor', '--json'], {
    ...postgres,
    SMTP_URL: `smtp://${nowhere}`,
    PUBLIC_URL: `http://${nowhere}`,
  });
  expect(doctor).toMatchObject({ code: 1, stderr: 'offprint: 1 check failed\n' });
  expect(JSON.parse(doctor.stdout).checks[0]).toMatchObject({ check: 'database', state: 'ok' });
});

test('after a snapshot, the documented steps pause digests and leave unfinished mail to the operator', async (context) => {
  const relay = await startRelay();
  const instance = await testInstance(
    { ...(await onPostgres(context)), SMTP_URL: relay.url },
    testClock(new Date()),
  );
  const run = async (...args: string[]): Promise<string> => {
    const { code, stdout, stderr } = await runCommand(args, instance.environment);
    expect(code, stderr).toBe(0);
    return stdout;
  };
  await addSubscriber(instance, 'ada@example.org');
  await addPapers(instance, [{}]);
  await buildDigests(instance, { occasion: 'now' });

  const file = join(scratchFolder(), 'snapshot.backup');
  await run('mail', 'pause');
  await run('backup', file);
  await run('restore', '--overwrite', file);
  expect(JSON.parse(await run('status', '--json'))).toMatchObject({
    deliveries: { queued: 0, unknown: 1 },
    mail: { transport: 'relay', pause: { cause: 'operator', until: null } },
  });

  // A delivery made since has an id past a billion, which the commands must take.
  await addSubscriber(instance, 'grace@example.org');
  await buildDigests(instance, { occasion: 'now' });
  await instance.db.updateTable('deliveries').set({ state: 'unknown' }).execute();
  const [{ id, recipient }] = JSON.parse(await run('mail', 'list', '--json'));
  expect([recipient, id > 1e9]).toEqual(['grace@example.org', true]);
  expect(await run('mail', 'resend', String(id))).toBe(`Queued delivery ${id} again\n`);
  expect(relay.mails).toEqual([]);
});
