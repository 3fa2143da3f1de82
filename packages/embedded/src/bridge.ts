import type { Socket } from 'node:net';
import { describeError } from '@offprint/errors';
import {
  CANCEL_REQUEST,
  createMessageReader,
  fatalMessage,
  GSS_REQUEST,
  queryMessage,
  reportedSearchPath,
  requestedSearchPath,
  SSL_REQUEST,
  STARTUP,
  SYNC,
  splitMessages,
  typeOf,
  withCopyRefused,
} from './wire.ts';

/** PGlite's one session: protocol bytes in, protocol bytes out. */
export type Session = (messages: Buffer) => Buffer;

interface Client {
  socket: Socket;
  /** Undefined until the startup packet has arrived. */
  searchPath: string | undefined;
  unsent: Buffer[];
  listens: boolean;
}

export interface Bridge {
  accept(socket: Socket): void;
  /** Rolls back whatever is open and drops every client. */
  close(): void;
}

const DEFAULT_SEARCH_PATH = 'public';
const COPY_IN_RESPONSE = 'G';

/** How many messages form the next request: up to a Query, Sync or Flush, or none yet. */
function requestLength(client: Client): number {
  return client.unsent.findIndex((message) => 'QSH'.includes(typeOf(message))) + 1;
}

/**
 * Lets many `pg` connections share one session. They take turns, and a turn lasts from a client's
 * first message until the session is idle again, so transactions run one after another. A client that
 * holds the session in silence for `idleLimit` milliseconds is dropped, as all others wait for it.
 * Only the search path is kept for each client: any other `SET` holds for all of them.
 */
export function createBridge(session: Session, idleLimit = 60_000): Bridge {
  const greeting = session(STARTUP);
  const clients = new Set<Client>();
  const waiting = new Set<Client>();
  let owner: Client | undefined;
  let searchPath: string | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let nextTurn: NodeJS.Immediate | undefined;

  /** One request a turn of the event loop, so that HTTP and timers are served between queries. */
  function schedule(): void {
    if (nextTurn) return;
    nextTurn = setImmediate(() => {
      nextTurn = undefined;
      const [first] = waiting;
      const client = owner ?? first;
      if (!client || !waiting.delete(client)) return;
      serve(client);
      if (requestLength(client) > 0) waiting.add(client);
      schedule();
    });
  }

  function takeSession(client: Client): void {
    clearTimeout(idleTimer);
    owner = client;
    if (searchPath === client.searchPath) return;
    searchPath = client.searchPath;
    const literal = `'${searchPath?.replaceAll("'", "''")}'`;
    session(queryMessage(`select set_config('search_path', ${literal}, false)`));
  }

  function serve(client: Client): void {
    takeSession(client);
    const request = client.unsent.splice(0, requestLength(client));
    // PGlite adds ReadyForQuery to any reply. A real server sends it only after Query or Sync.
    const expectsReady = request.some((message) => 'QS'.includes(typeOf(message)));
    const reply: Buffer[] = [];
    let ready: Buffer | undefined;
    for (const message of splitMessages(session(Buffer.concat(request.flatMap(withCopyRefused))))) {
      const type = typeOf(message);
      if (type === 'C' && message.toString('latin1', 5) === 'LISTEN\0') client.listens = true;
      // A client may change its own path, as pg_dump does, and the others must not inherit that.
      client.searchPath = reportedSearchPath(message) ?? client.searchPath;
      if (type === 'A') notify(message);
      else if (type === 'Z') ready = expectsReady ? message : undefined;
      else if (type !== COPY_IN_RESPONSE) reply.push(message);
    }
    searchPath = client.searchPath;
    client.socket.write(Buffer.concat(ready ? [...reply, ready] : reply));
    // PGlite gives up in silence when a statement overflows the stack of JavaScript.
    if (expectsReady && !ready) expel(client, '54001', 'the statement could not be finished');
    else if (ready?.toString('latin1', 5) === 'I') owner = undefined;
    else idleTimer = setTimeout(expel, idleLimit, client, '25P03', 'idle in a transaction');
  }

  /** The session cannot tell whose channel this is. Listeners ignore channels that are not theirs. */
  function notify(notification: Buffer): void {
    for (const client of clients) if (client.listens) client.socket.write(notification);
  }

  function drop(client: Client): void {
    clients.delete(client);
    waiting.delete(client);
    client.unsent = [];
    if (owner !== client) return;
    clearTimeout(idleTimer);
    // A bare Sync would commit an implicit transaction, so ROLLBACK goes first. After an error the
    // session skips everything until Sync, so it is sent again.
    for (const message of [queryMessage('rollback'), SYNC, queryMessage('rollback')])
      session(message);
    owner = undefined;
    searchPath = undefined;
    schedule();
  }

  function expel(client: Client, code: string, reason: string): void {
    client.socket.end(fatalMessage(code, `terminating connection: ${reason}`));
    drop(client);
  }

  function greet(client: Client, packet: Buffer): void {
    const code = packet.readInt32BE(4);
    if (code === SSL_REQUEST || code === GSS_REQUEST) client.socket.write('N');
    else if (code === CANCEL_REQUEST) client.socket.end();
    else {
      client.searchPath = requestedSearchPath(packet) ?? DEFAULT_SEARCH_PATH;
      client.socket.write(greeting);
    }
  }

  function receive(client: Client, message: Buffer): void {
    if (client.searchPath === undefined) greet(client, message);
    else if (typeOf(message) === 'X') client.socket.end();
    else if ('QPBDECHS'.includes(typeOf(message))) client.unsent.push(message);
    else throw new Error('unsupported message');
  }

  return {
    accept(socket): void {
      const client: Client = { socket, searchPath: undefined, unsent: [], listens: false };
      const reader = createMessageReader();
      const next = (): Buffer | undefined =>
        reader.next(client.searchPath === undefined ? 'startup' : 'typed');
      clients.add(client);
      socket.on('error', () => socket.destroy());
      socket.on('close', () => drop(client));
      socket.on('data', (chunk) => {
        if (!clients.has(client)) return;
        try {
          reader.push(chunk);
          for (let message = next(); message; message = next()) receive(client, message);
        } catch (error) {
          expel(client, '08P01', describeError(error));
        }
        if (requestLength(client) > 0) waiting.add(client);
        schedule();
      });
    },
    close(): void {
      for (const client of clients) {
        drop(client);
        client.socket.destroy();
      }
    },
  };
}
