import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '@offprint/database';
import { queueMail } from '@offprint/delivery';
import { confirm, erase, importPeople, leave, sendNow, type Tally } from '@offprint/flows';
import { listActions } from '@offprint/operations';
import {
  addSeedPapers,
  confirmSignup,
  consentHistory,
  createSignup,
  exportList,
  readList,
  requireSubscriber,
  resubscribe,
  suppress,
  type Terms,
} from '@offprint/subscribers';
import {
  addPapers,
  addSubscriber,
  onPostgres,
  runCommand,
  scratchFolder,
  type TestInstance,
  testInstance,
} from '@offprint/testing';
import { listTopics } from '@offprint/topics';
import { sql } from 'kysely';
import { expect, test } from 'vitest';

const INVITE = { addedBy: undefined };

async function importText(
  instance: TestInstance,
  text: string,
  terms: Partial<Terms> = {},
): Promise<Tally> {
  const { people, badRows } = readList(Buffer.from(text), await listTopics(instance.db));
  expect(badRows).toEqual([]);
  return importPeople(instance, 'command', people, {
    addedBy: 'Dr Lee',
    defaults: instance.settings.signup.defaults,
    ...terms,
  });
}

/** Every row of every table, as text. */
async function everything(db: Database): Promise<string> {
  const { rows } = await sql<{ dump: string }>`
    select query_to_xml(format('select t::text from %I t order by 1', tablename), false, false, '')::text as dump
    from pg_tables where schemaname = 'public' and tablename <> 'topics' order by tablename`.execute(
    db,
  );
  return rows.map(({ dump }) => dump).join('');
}

async function exported(db: Database): Promise<string> {
  let text = '';
  for await (const piece of exportList(db)) text += piece;
  return text;
}

test('an import revives nobody, alters no reader, and changes nothing the second time', async () => {
  const instance = await testInstance({
    OFFPRINT_DEFAULT_HOUR: '9',
    OFFPRINT_DEFAULT_TIME_ZONE: 'Asia/Tokyo',
  });
  const { db, clock } = instance;
  const here = await addSubscriber(instance, 'here@example.org');
  await leave(instance, (await addSubscriber(instance, 'left@example.org')).id, 'one click');
  await erase(instance, await addSubscriber(instance, 'erased@example.org'));
  await suppress(db, {
    email: 'dead@example.org',
    reason: 'bounce',
    evidence: '550',
    createdAt: clock.now(),
  });
  const names = ['new', 'HERE', 'Left', 'Erased', 'Dead'];
  const file = `email,status,topics\n${names.map((name) => `${name}@example.org,,multimodal-agents\n`).join('')}gone@example.org,unsubscribed\nunsure@example.org,pending`;
  const skipped = { unsubscribed: 1, erased: 1, suppressed: 1, unconfirmed: 1 };
  expect(await importText(instance, file)).toEqual({
    ...skipped,
    added: 1,
    remembered: 1,
    'already-subscribed': 1,
  });
  expect(await requireSubscriber(db, here.email)).toEqual(here);
  const added = await requireSubscriber(db, 'new@example.org');
  expect(added).toMatchObject({
    status: 'active',
    topics: ['multimodal-agents'],
    addedBy: 'Dr Lee',
    awaitsFirstDigest: false,
    nextDigestAt: new Date('2026-08-01T00:00Z'),
  });
  expect(await consentHistory(db, added.id)).toMatchObject([{ action: 'subscribed' }]);

  const before = await everything(db);
  await importText(instance, file);
  await importText(instance, file, INVITE);
  expect(await importText(instance, 'GONE@example.org')).toEqual({ unsubscribed: 1 });
  expect(await everything(db)).toBe(before);
});

test('a later file of leavers undoes an import or an invitation, but not a reader’s own choice', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  await importText(instance, 'imported@example.org\nback@example.org');
  await importText(instance, 'invited@example.org', INVITE);
  const invitation = await db.selectFrom('signups').select('id').executeTakeFirstOrThrow();
  await addSubscriber(instance, 'own@example.org');
  const leavers = `email,unsubscribed${['imported', 'back', 'invited', 'own'].map((name) => `\n${name}@example.org,yes`).join('')}`;
  expect(await importText(instance, leavers)).toEqual({ removed: 2, remembered: 1, stayed: 1 });
  expect(await confirmSignup(db, invitation.id, clock.now())).toEqual({ outcome: 'expired' });
  await resubscribe(
    db,
    (await requireSubscriber(db, 'back@example.org')).id,
    'the preferences page',
    clock.now(),
  );
  expect(await importText(instance, leavers)).toEqual({ unsubscribed: 2, stayed: 2 });
  expect(await importText(instance, 'imported@example.org', { ...INVITE, again: true })).toEqual({
    invited: 1,
  });
});

test('an export holds no formula, and comes back whole', async () => {
  const csv = `email,status,topics,hour,time_zone
'=1+1@example.org,active,rlvr credit-assignment,0,Asia/Tokyo
''-Ann@example.org,unsubscribed,rlvr,23,UTC
bo@example.org,bounced,rlvr,7,UTC
cy@example.org,complained,rlvr,7,UTC
`;
  const instance = await testInstance();
  await importText(instance, csv);
  expect(await requireSubscriber(instance.db, '=1+1@example.org')).toMatchObject({ hour: 0 });
  expect(await exported(instance.db)).toBe(csv);
});

test('erasure leaves no trace of a reader’s present or former address, and no import brings either back', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const now = clock.now();
  await importText(instance, 'Quillon@example.org', INVITE);
  const invitation = await db.selectFrom('signups').selectAll().executeTakeFirstOrThrow();
  await confirmSignup(db, invitation.id, now);
  const { id, topics, hour, timeZone } = await requireSubscriber(db, 'quillon@example.org');
  const email = 'quillon@example.net';
  const move = await createSignup(db, {
    email,
    topics,
    hour,
    timeZone,
    invited: false,
    subscriberId: id,
    createdAt: now,
  });
  await queueMail(
    db,
    [
      { kind: 'address-change', recipient: email, signupId: move.id },
      { kind: 'sign-in', recipient: invitation.email, subscriberId: id },
    ],
    now,
  );
  await confirm(instance, instance.tokens.sign('confirm', move.id));
  await addSeedPapers(db, id, [{ arxivId: null, title: 'By Quillon', abstract: null }], now);
  await suppress(db, { email, reason: 'bounce', evidence: `550 ${email}`, createdAt: now });
  expect(await everything(db)).toMatch(/quillon/i);

  await erase(instance, { email });
  expect(await importText(instance, `${email}\n${invitation.email}`)).toEqual({ erased: 2 });
  expect(await everything(db)).not.toMatch(/quillon/i);
});

test('imports that overlap invite each person once, and a long list is exported in full', async (context) => {
  const instance = await testInstance(await onPostgres(context));
  const { db } = instance;
  const file = Array.from({ length: 2001 }, (_, at) => `r${at}@example.org`).join('\n');
  await Promise.all([importText(instance, file, INVITE), importText(instance, file, INVITE)]);
  const mails = await db
    .selectFrom('deliveries')
    .innerJoin('signups', 'signups.id', 'signupId')
    .select('email')
    .whereRef('email', '=', 'recipient')
    .where('kind', '=', 'invitation')
    .execute();
  expect(mails).toHaveLength(2001);
  expect(await importText(instance, file)).toEqual({ added: 2001 });
  expect((await exported(db)).trim().split('\n')).toHaveLength(2002);
});

test('an operator moves a list in and out from the command line', async () => {
  const instance = await testInstance({ OFFPRINT_NAME: 'Lab Notes', MAIL_FROM: 'lab@example.org' });
  const { db, environment } = instance;
  const csv = 'Email;Topics\nann@example.org;\nnobody;\nbo@example.org;credit-assignment\n';
  const run = (...args: string[]): ReturnType<typeof runCommand> =>
    runCommand(['subscribers', ...args], environment, csv);

  expect((await run('import', '-', '--dry-run')).stdout).toMatch(
    /nothing was changed.*\n2 invited/,
  );
  expect(await db.selectFrom('signups').selectAll().execute()).toEqual([]);
  expect(await run('import', '-', '--confirmed', '--topics', 'rlvr')).toMatchObject({
    code: 0,
    stdout: '2 added\n1 bad row skipped\n',
    stderr: expect.stringContaining('line 3: "nobody"'),
  });
  expect(await run('remove', 'BO@example.org', '--erase')).toMatchObject({ code: 0 });
  expect(await run('add', 'bo@example.org')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('left earlier'),
  });
  const path = join(scratchFolder(), 'out.csv');
  writeFileSync(path, csv);
  expect((await run('export', path)).stderr).toContain('Add --overwrite');
  expect(readFileSync(path, 'utf8')).toBe(csv);
  rmSync(path);
  await run('export', path);
  expect(readFileSync(path, 'utf8')).toBe(
    'email,status,topics,hour,time_zone\nann@example.org,active,rlvr,7,UTC\n',
  );
  expect(statSync(path).mode & 0o077).toBe(0);
  expect((await listActions(db, 9)).map(({ action }) => action)).toEqual([
    'Exported the subscribers',
    'Erased subscriber 2',
    'Imported subscribers: 2 added',
  ]);

  await run('add', 'cy@example.org');
  expect((await run('list', '--invited')).stdout).toMatch(/^EMAIL.*\ncy@example.org .*\n$/);
  await run('remove', 'cy@example.org');

  instance.clock.set(new Date());
  await addPapers(instance, [{}]);
  await sendNow(instance, { signal: new AbortController().signal });
  const { raw } = await db.selectFrom('outbox').select('raw').executeTakeFirstOrThrow();
  expect(raw.toString().replaceAll('=\r\n', '')).toContain(
    'The operator of Lab Notes (lab@example.org) added you',
  );
});

test('an unclear column stops the command, which says how to explain it', async () => {
  const { environment } = await testInstance();
  const file = 'email,Member\nann@example.org,yes\nbo@example.org,no\n';
  const command = ['subscribers', 'import', '-', '--confirmed'];
  const stopped = await runCommand(command, environment, file);
  expect(stopped.code).toBe(1);
  expect(stopped.stderr).toContain('--means "Member=consent|opt-out|ignore"');
  const explained = await runCommand([...command, '--means', 'Member=consent'], environment, file);
  expect(explained.stdout).toBe('1 added\n1 kept as unsubscribed, as the file says\n');
});
