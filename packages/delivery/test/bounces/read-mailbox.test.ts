import { UserError } from '@offprint/errors';
import { DAY } from '@offprint/time';
import { expect, it } from 'vitest';
import { MAX_BOUNCE_BYTES } from '../../src/bounces/parse-mail.ts';
import { type MailboxPosition, readMailbox } from '../../src/bounces/read-mailbox.ts';
import { type Folder, startImapServer } from './imap-server.ts';

const stored = (uid: number, days: number, text = `mail ${uid}`) => ({
  uid,
  text,
  received: new Date(Date.now() - days * DAY),
});

async function setUp(folder: Partial<Folder> = {}) {
  const messages = [stored(3, 30), stored(9, 10), stored(12, 0)];
  const { port, commands } = await startImapServer({ messages, ...folder });
  const server = {
    host: '127.0.0.1',
    port,
    tls: 'off',
    user: 'ada',
    password: 'secret',
    folder: 'INBOX',
  } as const;
  const seen: [string, MailboxPosition][] = [];
  const keep = async (bytes: Uint8Array, position: MailboxPosition) => {
    seen.push([Buffer.from(bytes).toString(), position]);
  };
  return { server, commands, seen, keep, uids: () => seen.map(([, { lastUid }]) => lastUid) };
}

it('reads the last 14 days in order, changing nothing', async () => {
  const { server, commands, seen, keep } = await setUp();
  await readMailbox(server, undefined, keep);
  expect(seen).toEqual([
    ['mail 9', { uidValidity: '7', lastUid: 9 }],
    ['mail 12', { uidValidity: '7', lastUid: 12 }],
  ]);
  expect(commands.join('\n')).not.toMatch(/SELECT|STORE|EXPUNGE|MOVE|BODY\[/);
});

it.each([
  [{ uidValidity: '7', lastUid: 2 }, [3, 9, 12]],
  [{ uidValidity: '7', lastUid: 9 }, [12]],
  [{ uidValidity: '7', lastUid: 12 }, []],
  [{ uidValidity: '6', lastUid: 500 }, [9, 12]],
])('after %j reads %j', async (position, expected) => {
  const { server, keep, uids } = await setUp();
  await readMailbox(server, position, keep);
  expect(uids()).toEqual(expected);
});

it('fetches only the start of a large message', async () => {
  const { server, seen, keep } = await setUp({
    messages: [stored(1, 0, 'x'.repeat(2 * MAX_BOUNCE_BYTES))],
  });
  await readMailbox(server, undefined, keep);
  expect(seen[0]?.[0].length).toBe(MAX_BOUNCE_BYTES);
});

it('passes over a message deleted since the search', async () => {
  const { server, keep, uids } = await setUp({
    intercept: (command) => (command.startsWith('UID FETCH 9') ? 'OK gone' : undefined),
  });
  await readMailbox(server, undefined, keep);
  expect(uids()).toEqual([12]);
});

it.each([
  ['UID SEARCH', 'NO busy', []],
  ['UID FETCH 9', 'NO busy', []],
  ['UID FETCH 12', 'drop', [9]],
])('fails rather than skipping mail when %s meets %j', async (start, reply, expected) => {
  const { server, keep, uids } = await setUp({
    intercept: (command) => (command.startsWith(start) ? reply : undefined),
  });
  await expect(readMailbox(server, undefined, keep)).rejects.toThrow(UserError);
  expect(uids()).toEqual(expected);
});

it.each([
  [{ password: 'wrong' }, 'refused the user name or password'],
  [{ folder: 'Bounces' }, 'no folder "Bounces"'],
  [{ tls: 'implicit' as const }, 'does not start with TLS'],
])('names the cause for %j', async (change, cause) => {
  const { server, keep } = await setUp();
  await expect(readMailbox({ ...server, ...change }, undefined, keep)).rejects.toThrow(cause);
});

it('sends no password when STARTTLS is not offered', async () => {
  const { server, commands, keep } = await setUp();
  await expect(readMailbox({ ...server, tls: 'starttls' }, undefined, keep)).rejects.toThrow(
    'TLS could not be started',
  );
  expect(commands.join('\n')).not.toMatch(/LOGIN|AUTHENTICATE/);
});

it("stops at the caller's error and passes it on unchanged", async () => {
  const { server, commands } = await setUp();
  const error = new Error('The database is down');
  await expect(readMailbox(server, undefined, () => Promise.reject(error))).rejects.toBe(error);
  expect(commands.join('\n')).not.toContain('UID FETCH 12');
});

it('stops quietly when aborted', async () => {
  const { server, keep, uids } = await setUp();
  const controller = new AbortController();
  const keepOne: typeof keep = (...message) => keep(...message).then(() => controller.abort());
  await readMailbox(server, undefined, keepOne, controller.signal);
  expect(uids()).toEqual([9]);
});

it('stops quietly when aborted while signing in', async () => {
  const controller = new AbortController();
  const { server, keep, uids } = await setUp({
    intercept: (command) => {
      if (command.startsWith('LOGIN')) controller.abort();
      return undefined;
    },
  });
  await readMailbox(server, undefined, keep, controller.signal);
  expect(uids()).toEqual([]);
});
