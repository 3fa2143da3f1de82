import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { type Database, fromExcluded, type WorkersTable } from '@offprint/database';
import { describeError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { type Queues, type Stoppable, startTicks } from '@offprint/queue';
import { after, SECOND, withinTime } from '@offprint/time';

export const SERVICES = ['web', 'ingest', 'curator', 'mailer'] as const;
export type Service = (typeof SERVICES)[number];

export interface Worker extends Omit<WorkersTable, 'process' | 'stopped'> {
  alive: boolean;
}

const HEARTBEATS = 15 * SECOND;
/** Six missed heartbeats, which leaves room for a busy process and for clocks that differ. */
export const LONGEST_SILENCE = 90 * SECOND;

/** A heartbeat from the future was made before the clock was set back, and shows no life now. */
function isRecent(lastSeenAt: Date, now: Date): boolean {
  return Math.abs(now.getTime() - lastSeenAt.getTime()) < LONGEST_SILENCE;
}

/** Workers that run or have died, by service and then oldest first. One that stopped tidily is left out. */
export async function listWorkers(db: Database, now: Date): Promise<Worker[]> {
  const rows = await db
    .selectFrom('workers')
    .select(['service', 'host', 'pid', 'startedAt', 'lastSeenAt'])
    .where('stopped', '=', false)
    .orderBy('service')
    .orderBy('startedAt')
    .execute();
  return rows.map((row) => ({ ...row, alive: isRecent(row.lastSeenAt, now) }));
}

/** Services that nothing runs. One that has only just stopped may be restarting, and is not listed. */
export async function absentServices(db: Database, now: Date): Promise<Service[]> {
  const heard = await db
    .selectFrom('workers')
    .select('service')
    .where('lastSeenAt', '>', after(now, -LONGEST_SILENCE))
    .where('lastSeenAt', '<', after(now, LONGEST_SILENCE))
    .execute();
  return SERVICES.filter((service) => !heard.some((row) => row.service === service));
}

/** Dead workers whose place nothing has taken. Any later worker of the service stands in for all. */
export function unreplaced(workers: Worker[]): Worker[] {
  const isReplaced = (dead: Worker): boolean =>
    workers.some(
      (other) =>
        other.service === dead.service && other.startedAt >= dead.lastSeenAt && other !== dead,
    );
  return workers.filter((worker) => !worker.alive && !isReplaced(worker));
}

/** Says in the database, now and every few seconds, that this process runs these services. */
export function startHeartbeats(
  { db, clock, log, settings }: Pick<Instance, 'db' | 'clock' | 'log' | 'settings'>,
  queues: Pick<Queues, 'isReachable' | 'probe'>,
  services: readonly string[],
): Stoppable {
  const identity = { process: randomUUID(), host: hostname(), pid: process.pid };
  const startedAt = clock.now();
  async function record(stopped: boolean): Promise<void> {
    const row = { ...identity, startedAt, lastSeenAt: clock.now(), stopped };
    await db
      .insertInto('workers')
      .values(services.map((service) => ({ ...row, service })))
      .onConflict((conflict) =>
        conflict
          .columns(['process', 'service'])
          .doUpdateSet(fromExcluded(['lastSeenAt', 'stopped'])),
      )
      .execute();
  }
  const ticks = startTicks(HEARTBEATS, log, async () => {
    await record(false);
    if (!settings.heartbeatFile || !queues.isReachable()) return;
    await withinTime(HEARTBEATS / 3, queues.probe());
    await writeFile(settings.heartbeatFile, `${clock.now().toISOString()}\n`);
  });
  return {
    async stop(): Promise<void> {
      await ticks.stop();
      await record(true).catch((error) =>
        log.warn(`Could not record that this process stopped: ${describeError(error)}`),
      );
    },
  };
}
