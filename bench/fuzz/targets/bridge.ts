import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '@offprint/errors';
import pg from 'pg';
import { hostDatabase } from '../../../packages/embedded/src/host.ts';
import { STARTUP } from '../../../packages/embedded/src/wire.ts';
import type { Target } from '../target.ts';

// Changing bytes on the wire would mostly just break a length. So an input has a message on each line,
// its type and then its body, and gets its lengths here. A line that starts with `!` is sent as it is.

const OPENING = `!${STARTUP.toString('latin1')}\n`;
const BIND = 'B\0\0\0\0\0\x01\0\0\0\x017\0\0\n';
const EXECUTE = 'E\0\0\0\0\0\n';
const MAX_TURNS = 200;

const SAMPLES = [
  `${OPENING}Qbegin\0\nQinsert into notes values (1)\0\nQselect 1 / 0\0\nQrollback\0\nX\n`,
  `${OPENING}P\0select $1::integer\0\0\0\n${BIND}DP\0\n${EXECUTE}S\n`,
  `${OPENING}Qbegin\0\nP\0insert into notes values ($1)\0\0\0\n${BIND}${EXECUTE}H\nCS\0\nS\n`,
  `${OPENING}Qlisten news; notify news, 'a'\0\nQset search_path = 'a'\0\n`,
  `${OPENING}Qcopy notes to stdout\0\nP\0copy notes from stdin\0\0\0\nB\0\0\0\0\0\0\0\0\n${EXECUTE}S\n`,
  `!\0\0\0\x08\x04\xd2\x16\x2f\n!\0\0\0\x22\0\x03\0\0options\0-c search_path=a\0\0\nQselect 1\0\n`,
].map((sample) => Buffer.from(sample, 'latin1'));

function frame(line: string): Buffer {
  if (line === '' || line.startsWith('!')) return Buffer.from(line.slice(1), 'latin1');
  const message = Buffer.from(`${line[0]}\0\0\0\0${line.slice(1)}`, 'latin1');
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/** Connects, sends it all and leaves. Says whether the bridge ended the connection first. */
async function visit(host: string, input: Buffer): Promise<boolean> {
  const messages = input.toString('latin1').split('\n').map(frame);
  const socket = connect(join(host, '.s.PGSQL.5432')).on('error', () => undefined);
  await once(socket, 'connect');
  let isExpelled = false;
  socket.on('data', (reply) => {
    isExpelled ||= reply.includes('terminating connection');
  });
  socket.write(Buffer.concat(messages));
  // The bridge serves one request in each turn of the event loop.
  for (let turn = Math.min(messages.length + 4, MAX_TURNS); turn > 0; turn--) await setImmediate();
  socket.destroy();
  return isExpelled;
}

/** A new database in `scratch`, on a socket of its own. */
export async function openBridge(scratch: string): Promise<Target> {
  // In this thread, so that turns of the event loop can be counted.
  const host = await hostDatabase(scratch, 'service', (cause) => {
    console.error(`PostgreSQL crashed: ${cause}`);
    process.exit(1);
  });
  assert(host, 'The scratch folder is locked');
  const connection = { host: host.socketFolder, user: 'postgres' };
  const witness = new pg.Client(connection);
  await witness.connect();
  await witness.query('create table notes (id integer)');
  return {
    samples: SAMPLES,
    words: [
      ...'QPBDECHSXFdcfp',
      'S\n',
      'H\n',
      BIND,
      EXECUTE,
      'from stdin',
      'from',
      'stdout',
      '/**/',
      '1+',
    ],
    async read(input): Promise<void> {
      const isExpelled = await visit(connection.host, input);
      const fresh = await witness.query('select now() = statement_timestamp() as is_fresh');
      assert(fresh.rows[0]?.is_fresh, "A good client is inside another's transaction");
      const echo = await witness.query("select $1::text as text, 'notes'::regclass", ['é']);
      assert(echo.rows[0]?.text === 'é', 'A good client gets the wrong answer');
      if (isExpelled) throw new UserError('The client was expelled');
    },
  };
}
