import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { type Environment, readSettings } from '@offprint/config';
import { startCurator } from '@offprint/curator';
import { startIngest } from '@offprint/ingest';
import { type Instance, openInstance } from '@offprint/instance';
import { startMailer } from '@offprint/mailer';
import { SERVICES, startUpkeep } from '@offprint/operations';
import { openQueues, type QueueName, type Queues, together } from '@offprint/queue';
import type { Clock } from '@offprint/time';
import { buildApp } from '@offprint/web';

/** Every service, started as `offprint start` does it, but doing only the jobs that it is given. */
export interface Install {
  instance: Instance;
  app: Awaited<ReturnType<typeof buildApp>>;
  /** Has the service's own BullMQ worker do a job, and throws if the job does. */
  run(queue: QueueName, key: string): Promise<void>;
  close(): Promise<void>;
}

/** Ticks follow real time, which means nothing here, so the jobs that services ask for are dropped. */
function withoutTicks(queues: Queues, endings: EventEmitter): Queues {
  return {
    ...queues,
    add: async () => undefined,
    work: (name, concurrency, handler) =>
      queues.work(name, concurrency, (key, signal) =>
        handler(key, signal).then(
          () => endings.emit('done'),
          (error) => endings.emit('error', error),
        ),
      ),
  };
}

export async function startInstall(environment: Environment, clock: Clock): Promise<Install> {
  const instance = await openInstance(readSettings(environment), 'service', { clock });
  const { settings, connection, log } = instance;
  const real = await openQueues({ redisUrl: settings.redisUrl, database: connection }, log);
  const endings = new EventEmitter();
  const queues = withoutTicks(real, endings);
  const app = await buildApp(instance, queues);
  const services = together(
    startIngest(instance, queues),
    await startCurator(instance, queues),
    await startMailer(instance, queues),
    startUpkeep(instance, queues, [...SERVICES]),
  );
  return {
    instance,
    app,
    async run(queue, key): Promise<void> {
      // A job keeps its key until BullMQ has recorded its end, and a second with that key is dropped.
      while ((await real.queue(queue).getActiveCount()) > 0) await setTimeout(2);
      await Promise.all([once(endings, 'done'), real.add(queue, key)]);
    },
    async close(): Promise<void> {
      await app.close();
      await services.stop();
      await real.close();
      await instance.close();
    },
  };
}
