import { join } from 'node:path';
import { resumeSending } from '@offprint/delivery';
import { sendNow } from '@offprint/mailer';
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
