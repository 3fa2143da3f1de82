import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { Redis } from 'ioredis';
import pg from 'pg';
import { atEnd, freePort, scratchFolder, until } from './scratch.ts';

// Tests run servers of their own, as some restart or empty them. None touches one that is in use.

export interface PostgresServer {
  /** Makes an empty database, and returns its address. */
  newDatabase(): Promise<string>;
  /** Stops it as a crash would, with no checkpoint, and starts it again. */
  crashAndRestart(downtime?: () => Promise<unknown>): Promise<void>;
  /** Stops every one of its processes for a while. Connections stay open, and get no answer. */
  freeze(meanwhile: () => Promise<unknown>): Promise<void>;
}

export interface RedisServer {
  url: string;
  empty(): Promise<void>;
}

export function findProgram(name: string): string | undefined {
  const debian = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  const folders = [
    ...debian.map((version) => `/usr/lib/postgresql/${version}/bin`),
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
  ];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode === null && child.kill(signal)) await once(child, 'exit');
}

/** Some may have ended since they were listed. */
function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids)
    try {
      process.kill(pid, signal);
    } catch {}
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(folder: string): SpawnOptions {
  if (process.getuid?.() !== 0) return {};
  const nobody = 65534;
  chownSync(folder, nobody, nobody);
  return { uid: nobody, gid: nobody };
}

/** `durable` keeps fsync on, for measuring. Without it a crash of the server still loses nothing. */
export async function startPostgres({ durable = false } = {}): Promise<PostgresServer | undefined> {
  const initdb = findProgram('initdb');
  if (!initdb) return undefined;
  const [folder, port] = [scratchFolder(), await freePort()];
  const options = { ...unprivileged(folder), cwd: folder, stdio: 'ignore' } as const;
  execFileSync(
    initdb,
    ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'],
    options,
  );
  const urlOf = (name: string): string => `postgres://postgres@127.0.0.1:${port}/${name}`;

  async function query(statement: string): Promise<boolean> {
    const client = new pg.Client(urlOf('postgres')).on('error', () => undefined);
    await client.connect();
    await client.query(statement).finally(() => client.end());
    return true;
  }
  async function start(): Promise<ChildProcess> {
    const flags = [
      '-D',
      'data',
      '-p',
      String(port),
      '-k',
      '',
      '-h',
      '127.0.0.1',
      ...(durable ? [] : ['-F']),
    ];
    const child = spawn(join(dirname(initdb ?? ''), 'postgres'), flags, options);
    await until('PostgreSQL', () => query('select 1').catch(() => false));
    return child;
  }

  let server = await start();
  atEnd(() => stop(server, 'SIGQUIT'));
  let databases = 0;
  return {
    async newDatabase(): Promise<string> {
      const name = `test${++databases}`;
      await query(`create database ${name}`);
      return urlOf(name);
    },
    async crashAndRestart(downtime): Promise<void> {
      await stop(server, 'SIGQUIT');
      await downtime?.();
      server = await start();
    },
    async freeze(meanwhile): Promise<void> {
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      // First, so that the list cannot grow. Each process leads a group of its own.
      server.kill('SIGSTOP');
      let pids: number[] = [];
      try {
        const others = 'select pid from pg_stat_activity where pid <> pg_backend_pid()';
        pids = (await client.query(others)).rows.map(({ pid }) => pid);
        signalAll(pids, 'SIGSTOP');
        await meanwhile();
      } finally {
        signalAll(pids, 'SIGCONT');
        server.kill('SIGCONT');
        await client.end();
      }
    },
  };
}

export async function startRedis(extraFlags: string[] = []): Promise<RedisServer | undefined> {
  const program = findProgram('redis-server');
  if (!program) return undefined;
  const port = await freePort();
  const flags = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', ...extraFlags];
  const server = spawn(program, flags, { cwd: scratchFolder(), stdio: 'ignore' });
  atEnd(() => stop(server, 'SIGKILL'));
  const url = `redis://127.0.0.1:${port}`;
  async function empty(): Promise<void> {
    const client = new Redis(url, { maxRetriesPerRequest: 100 }).on('error', () => undefined);
    await client.flushall().finally(() => client.disconnect());
  }
  await empty();
  return { url, empty };
}
