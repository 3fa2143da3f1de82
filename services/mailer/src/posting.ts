import { channelsWithPosts, sendPost } from '@offprint/delivery';
import { describeError } from '@offprint/errors';
import { createPoster, dueChannels, type PosterNeeds } from '@offprint/flows';
import { EVERY_FEW_SECONDS, type Queues, type Stoppable, startTicks } from '@offprint/queue';

/** A post is no job. Each channel is served beside the others, so a slow one takes no worker's place. */
export function startPosting(instance: PosterNeeds, queues: Queues): Stoppable {
  const { db, clock, log } = instance;
  const [poster, stopping] = [createPoster(instance), new AbortController()];
  const underWay = new Map<number, Promise<void>>();

  function serve(id: number): Promise<void> {
    return sendPost(poster, id, stopping.signal)
      .catch((error) =>
        log.warn(`Cannot serve channel ${id}, and will try again: ${describeError(error)}`),
      )
      .finally(() => underWay.delete(id));
  }
  const ticks = startTicks(EVERY_FEW_SECONDS, log, async () => {
    for (const id of await channelsWithPosts(db, clock.now()))
      if (!underWay.has(id)) underWay.set(id, serve(id));
    if ((await dueChannels(instance)).length > 0) await queues.add('digest', 'posts');
  });
  return {
    async stop(): Promise<void> {
      stopping.abort();
      await ticks.stop();
      await Promise.all(underWay.values());
    },
  };
}
