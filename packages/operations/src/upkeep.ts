import type { Instance } from '@offprint/instance';
import { type Queues, type Stoppable, startTicks, together } from '@offprint/queue';
import { after } from '@offprint/time';
import { reviewAlerts } from './alert-causes.ts';
import { notifyOperator } from './notifications.ts';
import { prune } from './prune.ts';
import { LONGEST_SILENCE, type Service, startHeartbeats } from './workers.ts';

/** Runs in every process, whichever services it holds, so that any survivor reports the rest. */
export function startUpkeep(
  instance: Instance,
  queues: Queues,
  services: readonly Service[],
): Stoppable {
  const { clock, log } = instance;
  // After downtime everything looks stale, until the other services have started and caught up.
  const watchFrom = after(clock.now(), LONGEST_SILENCE);
  return together(
    startHeartbeats(instance, queues, services),
    // Not a job, as the queues may be what is wrong.
    startTicks('5,35 * * * * *', log, async () => {
      if (clock.now() < watchFrom) return;
      await reviewAlerts(instance, queues);
      await notifyOperator(instance);
    }),
    queues.work('upkeep', 1, (_key, signal) => prune(instance, signal)),
    startTicks('17 * * * *', log, () => queues.add('upkeep', 'prune')),
  );
}
