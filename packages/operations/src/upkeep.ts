import { freeUntriedMail, rewindMailWaits } from '@offprint/delivery';
import { type Instance, refreshSettings } from '@offprint/instance';
import {
  EVERY_FEW_SECONDS,
  type Queues,
  type Stoppable,
  startTicks,
  together,
} from '@offprint/queue';
import { rewindFetchWaits } from '@offprint/sources';
import { SECOND } from '@offprint/time';
import { count } from '@offprint/wording';
import { reviewAlerts } from './alert-causes.ts';
import { notifyOperator } from './notifications.ts';
import { prune } from './prune.ts';
import { LONGEST_SILENCE, type Service, startHeartbeats } from './workers.ts';

/** Less is a time server's correction, and delays nothing that anyone would notice. */
const SMALLEST_JUMP = 10 * SECOND;

interface ClockWatch {
  /** Notices a jump. Waits are stored as the times at which they end, so one back would stretch them. */
  look(): Promise<void>;
  /** After a start, a sleep or a jump everything looks stale, until the services have caught up. */
  isSettled(): boolean;
}

export function watchClock(
  { db, clock, log }: Pick<Instance, 'db' | 'clock' | 'log'>,
  services: readonly Service[],
): ClockWatch {
  const offsetNow = (): number => clock.now().getTime() - clock.elapsed();
  let [offset, steadySince] = [offsetNow(), clock.elapsed()];
  const hasJumped = (): boolean => Math.abs(offsetNow() - offset) >= SMALLEST_JUMP;
  return {
    async look(): Promise<void> {
      if (!hasJumped())
        return services.includes('mailer') ? freeUntriedMail(db, clock.now()) : undefined;
      const back = offset - offsetNow();
      steadySince = clock.elapsed();
      // Each service moves its own waits, or every process on the machine would move them again.
      if (back > 0 && services.includes('mailer')) await rewindMailWaits(db, back, clock.now());
      if (back > 0 && services.includes('ingest')) await rewindFetchWaits(db, back, clock.now());
      offset -= back;
      const size = count(Math.round(Math.abs(back) / SECOND), 'second');
      log.info(`The clock jumped ${back > 0 ? 'back' : 'forward'} by ${size}`);
    },
    isSettled: () => !hasJumped() && clock.elapsed() - steadySince >= LONGEST_SILENCE,
  };
}

/** Runs in every process, whichever services it holds, so that any survivor reports the rest. */
export function startUpkeep(
  instance: Instance,
  queues: Queues,
  services: readonly Service[],
): Stoppable {
  const { log } = instance;
  const clockWatch = watchClock(instance, services);
  return together(
    startHeartbeats(instance, queues, services),
    startTicks(EVERY_FEW_SECONDS, log, clockWatch.look),
    startTicks(EVERY_FEW_SECONDS, log, () => refreshSettings(instance)),
    // Not a job, as the queues may be what is wrong.
    startTicks(30 * SECOND, log, async () => {
      if (!clockWatch.isSettled()) return;
      await reviewAlerts(instance, queues);
      await notifyOperator(instance);
    }),
    queues.work('upkeep', 1, (_key, signal) => prune(instance, signal)),
    startTicks('17 * * * *', log, () => queues.add('upkeep', 'prune')),
  );
}
