import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import type { TestContext } from 'vitest';
import { onPostgres } from './instance.ts';
import { need } from './needs.ts';
import { atEnd, freePort, scratchFolder, until } from './scratch.ts';
import { findProgram, stop, unprivileged } from './servers.ts';

/** The setting for a new database behind a PgBouncer that is otherwise as it comes. */
export async function behindPgBouncer(
  context: TestContext,
  mode: 'session' | 'transaction',
): Promise<{ DATABASE_URL: string }> {
  const program = need(context, findProgram('pgbouncer'), 'PgBouncer');
  const url = new URL((await onPostgres(context)).DATABASE_URL);
  const [folder, port] = [scratchFolder(), await freePort()];
  const configuration = [
    '[databases]',
    `* = host=127.0.0.1 port=${url.port} user=postgres`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), configuration.join('\n'), { mode: 0o644 });
  const options = { ...unprivileged(folder), cwd: folder, stdio: 'ignore' } as const;
  const server = spawn(program, ['pgbouncer.ini'], options);
  atEnd(() => stop(server, 'SIGKILL'));
  url.port = String(port);
  await until('PgBouncer', async () => {
    const client = new pg.Client(url.href).on('error', () => undefined);
    return client.connect().then(
      () => client.end().then(() => true),
      () => false,
    );
  });
  return { DATABASE_URL: url.href };
}
