import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Database } from '@offprint/database';
import { sql } from 'kysely';

/** The pid, the parent's pid, and the later fields of proc(5). Empty for a process that has ended. */
function statusOf(pid: string | number): number[] {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return [pid, ...line.slice(line.lastIndexOf(')') + 4).split(' ')].map(Number);
  } catch {
    return [];
  }
}

/** Of a process and all that it started, living and ended. Outside Linux, of this one alone. */
export function cpuSeconds(pid = process.pid): number {
  if (!existsSync('/proc/self/stat'))
    return pid === process.pid ? process.cpuUsage().user / 1e6 : Number.NaN;
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statusOf);
  const ticks = (status: number[]): number =>
    [
      ...status.slice(11, 15),
      ...all.filter(([, parent]) => parent === status[0]).map(ticks),
    ].reduce((sum, each) => sum + each, 0);
  return ticks(statusOf(pid)) / 100;
}

/** Of the whole server, which must run on this machine. */
export async function databaseCpuSeconds(db: Database): Promise<number> {
  const { rows } = await sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(db);
  const [, server] = statusOf(rows[0]?.pid ?? 0);
  return server ? cpuSeconds(server) : Number.NaN;
}
