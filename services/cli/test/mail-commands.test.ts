import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { listSuppressions } from '@offprint/subscribers';
import {
  addPapers,
  addSubscriber,
  needShared,
  onPostgres,
  runCommand,
  scratchFolder,
  startRelay,
  testClock,
  testInstance,
} from '@offprint/testing';
import { expect, it } from 'vitest';

const returned = (original: string): string => `From: MAILER-DAEMON@mx.example
Subject: Undelivered Mail Returned to Sender
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Final-Recipient: rfc822; ada@example.org
Action: failed
Status: 5.1.1

--b
Content-Type: message/rfc822

${original}
--b--
`;

it('reports a paused send, sends it later, and acts on a bounce piped to it', async () => {
  const relay = await startRelay();
  const instance = await testInstance({ SMTP_URL: relay.url }, testClock(new Date()));
  const run = (command: string, input?: string) =>
    runCommand(command.split(' '), instance.environment, input);
  await addSubscriber(instance, 'ada@example.org');
  await addPapers(instance, [{}, {}]);

  relay.refuse.sender = () => '550 5.4.5 Daily user sending quota exceeded';
  expect(await run('send --now')).toEqual({
    code: 1,
    stdout: 'Digests: 1 deferred\n',
    stderr: expect.stringMatching(/paused, and the digests stay queued: 550 5.4.5 Daily user/),
  });
  relay.refuse.sender = undefined;
  expect(await run('send --now')).toMatchObject({ code: 0, stdout: 'Digests: 1 submitted\n' });

  const { stdout } = await run('bounces receive', returned(String(relay.mails[0]?.raw)));
  expect(JSON.parse(stdout)).toEqual({ file: '-', kind: 'hard', result: 'suppressed' });
  expect(JSON.parse((await run('bounces suppressions --json')).stdout)).toMatchObject([
    { email: 'ada@example.org', reason: 'bounce' },
  ]);
  expect((await run('bounces lift ADA@example.org')).code).toBe(0);
  expect(await listSuppressions(instance.db)).toEqual([]);
});

it('explains a wrong port in `mail test`, in one line', async () => {
  const { port } = await startRelay();
  const SMTP_URL = `smtps://127.0.0.1:${port}`;
  expect(await runCommand(['mail', 'test', 'ada@example.org'], { SMTP_URL })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^offprint: .*Use smtp:\/\/ for port 587.*\n$/),
  });
});

it('lets a backup be restored on a new machine where `mail test` has passed', async (context) => {
  const backup = join(scratchFolder(), 'move.backup');
  const former = await onPostgres(context);
  const next = {
    ...(await onPostgres(context)),
    SMTP_URL: (await startRelay()).url,
    MAIL_FROM: 'papers@example.org',
  };
  for (const [args, environment] of [
    [['subscribers', 'add', 'bo@example.org', '--confirmed'], former],
    [['backup', backup], former],
    [['mail', 'test', 'ada@example.org'], next],
    [['restore', backup], next],
  ])
    expect(await runCommand(args, environment), args[0]).toMatchObject({ code: 0 });
  expect((await runCommand(['subscribers', 'export'], next)).stdout).toContain('bo@example.org');
});

it('classifies the files that it can read, and fails for one that it cannot', async () => {
  const [missing = '', file = ''] = ['missing.eml', 'a.eml'].map((name) =>
    join(scratchFolder(), name),
  );
  writeFileSync(file, returned('Subject: Hello\n\nHello'));
  const { code, stdout, stderr } = await runCommand(['bounces', 'classify', missing, file]);
  expect(JSON.parse(stdout)).toEqual({ file, kind: 'hard', recipient: 'ada@example.org' });
  expect([code, stderr]).toEqual([1, expect.stringContaining(missing)]);
});

it('agrees with every real bounce', async (context) => {
  const folder = needShared(context, 'bounces');
  const answers: Record<string, object> = JSON.parse(
    readFileSync(join(folder, 'expected.json'), 'utf8'),
  );
  const expected = Object.entries(answers).map(([file, answer]) => ({ file, ...answer }));
  const files = expected.map(({ file }) => join(folder, file));
  const { stdout } = await runCommand(['bounces', 'classify', ...files]);
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map((line) => ({ ...line, file: basename(line.file) }))).toEqual(expected);
});

it('reports a domain that bounces everyone, and resumes it with its readers', async () => {
  const relay = await startRelay();
  const given = { SMTP_URL: relay.url, SMTP_CONNECTIONS: '1' };
  const instance = await testInstance(given, testClock(new Date()));
  const run = (command: string) => runCommand(command.split(' '), instance.environment);
  for (const name of 'abcdefg') await addSubscriber(instance, `${name}@uni.example`);
  await addPapers(instance, [{}]);

  relay.refuse.recipient = () => '550 5.1.1 User unknown';
  expect(await run('send --now')).toMatchObject({
    code: 1,
    stdout: 'Digests: 5 failed, 2 deferred\n',
    stderr: expect.stringContaining('offprint mail resume uni.example'),
  });
  relay.refuse.recipient = undefined;
  expect((await run('mail resume uni.example --lift')).stdout).toContain('lifted 5 suppressions');
  expect((await run('send --now')).stdout).toContain('7 submitted');
});
