import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { atEnd, blankDataFolder, scratchFolder, until } from '@offprint/testing';
import fc from 'fast-check';
import pg from 'pg';
import { afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createBridge, type Session } from '../src/bridge.ts';
import { openDurably, sessionOf } from '../src/pglite.ts';
import { createMessageReader, queryMessage, STARTUP, SYNC } from '../src/wire.ts';

let session: Session;
const crashes: string[] = [];

afterEach(() => expect(crashes.splice(0)).toEqual([]));

beforeAll(async () => {
  const pglite = await openDurably(join(blankDataFolder(), 'database'), (cause) => {
    crashes.push(cause);
    throw new Error(cause);
  });
  atEnd(() => pglite.close());
  const own = sessionOf(pglite);
  const greeting = own(STARTUP);
  // A session greets only once, and each test has a bridge of its own.
  session = (bytes) => (bytes === STARTUP ? greeting : own(bytes));
});

interface Served {
  client(options?: string): Promise<pg.Client>;
  socket(): Promise<Socket>;
}

/** A bridge to a database whose table `notes` is empty. */
async function served(idleLimit?: number): Promise<Served> {
  const [host, bridge] = [scratchFolder(), createBridge(session, idleLimit)];
  const path = join(host, '.s.PGSQL.5432');
  const server = createServer(bridge.accept).listen(path);
  await once(server, 'listening');
  onTestFinished(() => {
    bridge.close();
    server.close();
  });
  async function client(options?: string): Promise<pg.Client> {
    const made = new pg.Client({ host, user: 'postgres', options }).on('error', () => undefined);
    await made.connect();
    return made;
  }
  await (await client()).query(
    'drop table if exists notes; create table notes (id integer primary key)',
  );
  async function socket(): Promise<Socket> {
    const made = connect(path).on('error', () => undefined);
    await once(made, 'connect');
    return made;
  }
  return { client, socket };
}

async function notes(client: pg.Client): Promise<number[]> {
  return (await client.query('select id from public.notes order by id')).rows.map((row) => row.id);
}

function message(type: string, body: string | Uint8Array = ''): Buffer {
  const bytes = Buffer.concat([Buffer.from(`${type}\0\0\0\0`), Buffer.from(body)]);
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

/** Parse, Bind and Execute, with no Sync. */
function statement(text: string): Buffer[] {
  return [
    message('P', `\0${text}\0\0\0`),
    message('B', '\0'.repeat(8)),
    message('E', '\0'.repeat(5)),
  ];
}

/** Sends the messages after a startup packet, and waits for a reply that holds `wanted`. */
async function exchange(socket: Socket, messages: Buffer[], wanted: string): Promise<void> {
  let heard = '';
  socket.on('data', (chunk) => {
    heard += chunk.toString('latin1');
  });
  socket.write(Buffer.concat([STARTUP, ...messages]));
  await until(wanted, () => heard.includes(wanted));
}

test('transactions take turns, so none sees or undoes the work of another', async () => {
  const { client } = await served();
  const clients = await Promise.all(Array.from({ length: 10 }, () => client()));
  const seen = await Promise.all(
    clients.map(async (each, id) => {
      await each.query('begin');
      await each.query('insert into notes values ($1)', [id]);
      const odd = (await notes(each)).filter((other) => other % 2 === 1 && other !== id);
      await each.query(id % 2 === 0 ? 'commit' : 'rollback');
      return odd;
    }),
  );
  expect(seen.flat()).toEqual([]);
  expect(await notes(await client())).toEqual([0, 2, 4, 6, 8]);
});

test('whatever a client leaves unfinished is rolled back when it goes', async () => {
  const { client, socket } = await served();
  const insert = 'insert into notes values (1)';
  const unfinished: [Buffer[], string][] = [
    [[queryMessage(`begin; ${insert}`)], 'INSERT 0 1'],
    [[queryMessage(`begin; ${insert}; select 1 / 0`)], 'division by zero'],
    [[...statement(insert), message('H')], 'INSERT 0 1'],
    [[queryMessage('begin'), ...statement(insert), ...statement('selec'), message('H')], 'syntax'],
  ];
  const other = await client();
  for (const [messages, wanted] of unfinished) {
    const leaver = await socket();
    await exchange(leaver, messages, wanted);
    leaver.destroy();
    expect(await notes(other)).toEqual([]);
  }
});

test('a client that idles in a transaction is expelled, and one that idles outside stays', async () => {
  const { client } = await served(300);
  const [idler, other] = [await client(), await client()];
  const expelled = once(idler, 'error');
  await idler.query('begin; insert into notes values (1)');
  expect(await notes(other)).toEqual([]);
  expect((await expelled)[0].code).toBe('25P03');
  await expect(idler.query('commit')).rejects.toThrow();
  expect(await notes(other)).toEqual([]);
});

test('each client has the search path that it asked for, even after a rollback', async () => {
  const { client } = await served();
  const [plain, special] = [await client(), await client("-c search_path=it's")];
  const pathOf = async (each: pg.Client): Promise<string> =>
    (await each.query('show search_path')).rows[0].search_path;
  await special.query('begin; select 1 / 0').catch(() => special.query('rollback'));
  expect([await pathOf(special), await pathOf(plain), await pathOf(special)]).toEqual([
    "it's",
    'public',
    "it's",
  ]);
});

test('a search path that one client sets stays its own', async () => {
  const { client } = await served();
  const [setter, other] = [await client(), await client()];
  await setter.query("select set_config('search_path', '', false)");
  expect((await other.query('table notes')).rows).toEqual([]);
  await expect(setter.query('table notes')).rejects.toThrow('does not exist');
});

test('a notification reaches each listener, only on commit, and nobody else', async () => {
  const { client } = await served();
  const heard: string[] = [];
  const [first, second, sender] = [await client(), await client(), await client()];
  for (const [name, each] of Object.entries({ first, second, sender }))
    each.on('notification', ({ payload }) => heard.push(`${name} ${payload}`));
  for (const listener of [first, second]) await listener.query('listen news');
  await sender.query("begin; notify news, 'lost'; rollback");
  await sender.query("select pg_notify('news', $1)", ['kept']);
  for (const each of [first, second, sender]) await each.query('select 1');
  expect(heard.sort()).toEqual(['first kept', 'second kept']);
});

test('an error inside a batch undoes the batch, and the next one starts clean', async () => {
  const { client, socket } = await served();
  const inserts = (...ids: number[]): Buffer[] =>
    ids.flatMap((id) => statement(`insert into notes values (${id})`));
  const last = queryMessage("select 'all' || ' done'");
  await exchange(
    await socket(),
    [...inserts(1, 1, 2), SYNC, ...inserts(3), SYNC, last],
    'all done',
  );
  const other = await client();
  await expect(other.query('insert into notes values (4); select 1 / 0')).rejects.toThrow('zero');
  await expect(other.query('insert into notes values ($1)', ['x'])).rejects.toThrow('integer');
  expect(await notes(other)).toEqual([3]);
});

test('a value of megabytes crosses whole in both directions', async () => {
  const text = 'é–x'.repeat(700_000);
  const client = await (await served()).client();
  expect((await client.query('select $1::text as text', [text])).rows[0].text === text).toBe(true);
});

test('a message that would hang PGlite costs only the client that sent it', async () => {
  const { client, socket } = await served();
  await exchange(
    await socket(),
    [message('E', 'a'.repeat(20_000)), SYNC],
    'invalid message length',
  );
  expect(await notes(await client())).toEqual([]);
});

test.each([
  'copy notes from stdin',
  'copy notes from stdout',
  'copy notes from/**/stdin (format binary)',
  'insert into notes values (1); copy notes from stdin; copy notes from stdin',
])('%j is an ordinary error', async (text) => {
  const client = await (await served()).client();
  await expect(client.query(text)).rejects.toThrow('not supported');
  expect(await notes(client)).toEqual([]);
});

test('a prepared COPY is refused too, but not text that only speaks of one', async () => {
  const { client, socket } = await served();
  await exchange(await socket(), [...statement('copy notes from stdin'), SYNC], 'not supported');
  const { rows } = await (await client()).query("select 'copy it from stdin' as text");
  expect(rows).toEqual([{ text: 'copy it from stdin' }]);
});

test('a statement that overflows the stack fails at once, and its work is undone', async () => {
  const { client } = await served(2 ** 30);
  const deep = "begin; insert into notes values (1); select repeat('[', 100000)::jsonb";
  await expect((await client()).query(deep)).rejects.toMatchObject({ code: '54001' });
  expect(await notes(await client())).toEqual([]);
});

test('no input on the wire harms the session for the next client', async () => {
  const { client, socket } = await served();
  const witness = await client();
  const valid = [
    queryMessage('begin'),
    queryMessage('select 1 / 0'),
    SYNC,
    message('H'),
    ...statement('select 1'),
  ];
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...valid), weight: 6 },
    {
      arbitrary: fc
        .tuple(fc.constantFrom(...'QPBDECHSQPBDECHSXFdp'), fc.uint8Array({ maxLength: 16 }))
        .map(([type, body]) => message(type, body)),
      weight: 6,
    },
    { arbitrary: fc.uint8Array({ maxLength: 12 }), weight: 1 },
  );
  const opening = fc.oneof(
    { arbitrary: fc.constant(STARTUP), weight: 9 },
    { arbitrary: piece, weight: 1 },
  );
  const property = fc.asyncProperty(
    opening,
    fc.array(piece, { maxLength: 12 }),
    async (first, rest) => {
      const fuzzer = (await socket()).resume();
      fuzzer.write(Buffer.concat([first, ...rest]));
      // Each request gets a turn of the event loop, and the end of the connection drops those left.
      for (let turn = 0; turn < 16; turn++) await new Promise(setImmediate);
      fuzzer.destroy();
      const { rows } = await witness.query(
        'select now() = statement_timestamp() as fresh, count(*) from notes',
      );
      expect(rows).toEqual([{ fresh: true, count: '0' }]);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 400 });
});

test('messages are found whole however the stream is cut', () => {
  const bodies = fc.array(fc.uint8Array({ maxLength: 40 }), { maxLength: 8 });
  const property = fc.property(bodies, fc.integer({ min: 1, max: 60 }), (all, size) => {
    const sent = all.map((body) => message('Q', body));
    const [stream, reader, found] = [Buffer.concat(sent), createMessageReader(), [] as Buffer[]];
    for (let start = 0; start < stream.length; start += size) {
      reader.push(stream.subarray(start, start + size));
      for (let next = reader.next('typed'); next; next = reader.next('typed')) found.push(next);
    }
    expect(found).toEqual(sent);
  });
  fc.assert(property, { seed: 7 });
});

test('rows are not kept in memory once they have been passed on', async () => {
  setFlagsFromString('--expose-gc');
  function liveHeap(): number {
    runInNewContext('gc()');
    return process.memoryUsage().heapUsed;
  }
  const client = await (await served()).client();
  const before = liveHeap();
  for (let round = 0; round < 10; round++)
    await client.query("select repeat('x', 4000) from generate_series(1, 1000)");
  expect(liveHeap() - before).toBeLessThan(15e6);
});
