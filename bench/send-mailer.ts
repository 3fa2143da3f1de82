import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Environment } from '@offprint/config';
import { openQueues } from '@offprint/queue';
import { sql } from 'kysely';
import { startCommand } from '../packages/testing/src/command.ts';
import { atEnd, until } from '../packages/testing/src/scratch.ts';
import { databaseCpuSeconds } from './cpu.ts';
import { isSendOver, makeEveryoneDue, openQuietly } from './send-workload.ts';

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  /** Known on Linux only. */
  databaseCpuSeconds?: number;
  peakBytes?: number;
  meanPapers?: number;
  /** The longest that `/papers` took, in a process that also serves the site. */
  slowestPageMs?: number;
}

/** Preloaded into the mailer, so that it tells its own CPU time and peak memory when signalled. */
const PROBE = `process.on('SIGUSR2', () => console.log('usage', JSON.stringify(process.resourceUsage())))`;

/** Asks for a page twice a second until `isOver` settles, and returns the longest wait. */
async function slowestPage(url: string, isOver: Promise<unknown>): Promise<number> {
  let slowest = 0;
  const over = isOver.then(() => true);
  while (!(await Promise.race([over, setTimeout(500, false)]))) {
    const start = performance.now();
    const response = await fetch(url);
    await response.text();
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

/**
 * Starts a real `offprint run mailer`, or all services if there is a PORT. The function returned has
 * it send the day's digests anew, and with `thenStop` ends it.
 */
export async function startMeasuredMailer(
  environment: Environment,
): Promise<(thenStop?: boolean) => Promise<Cost>> {
  const { db, connection, log, settings, close } = await openQuietly(environment);
  const queues = await openQueues({ redisUrl: settings.redisUrl, database: connection }, log);
  atEnd(() => queues.close().then(close));
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PROBE)}`;
  const mailer = startCommand(environment.PORT ? ['start'] : ['run', 'mailer'], {
    ...environment,
    NODE_OPTIONS,
  });
  await mailer.prints(/is running/);

  async function usage(): Promise<{ cpu: number; database: number; peakBytes: number }> {
    mailer.output.stdout = '';
    mailer.child.kill('SIGUSR2');
    const [, json = ''] = await mailer.prints(/^usage (.*})$/m);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(json);
    const database = await databaseCpuSeconds(db);
    return { cpu: (userCPUTime + systemCPUTime) / 1e6, database, peakBytes: maxRSS * 1024 };
  }
  return async (thenStop) => {
    await db.deleteFrom('digests').where('scheduled', '=', true).execute();
    const before = await usage();
    await makeEveryoneDue(db);
    const start = performance.now();
    // As the next tick would, without the wait for it.
    await queues.add('digest', 'due');
    const sending = until('the send', () => isSendOver(db), 3_600_000).then(() =>
      performance.now(),
    );
    const page = environment.PORT && `http://127.0.0.1:${environment.PORT}/papers`;
    const slowestPageMs = page ? await slowestPage(page, sending) : undefined;
    const seconds = ((await sending) - start) / 1000;
    const now = await usage();
    if (thenStop && mailer.child.kill()) await once(mailer.child, 'exit');
    const { rows } = await sql<{ mean: number }>`
      select avg(shown)::float8 as mean from digests where scheduled`.execute(db);
    return {
      seconds,
      slowestPageMs,
      cpuSeconds: now.cpu - before.cpu,
      peakBytes: now.peakBytes,
      databaseCpuSeconds: now.database - before.database,
      meanPapers: rows[0]?.mean,
    };
  };
}
