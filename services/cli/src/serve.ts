import { once } from 'node:events';
import type { Environment } from '@offprint/config';
import type { Instance } from '@offprint/instance';
import { type Service, startUpkeep } from '@offprint/operations';
import { openQueues, type Queues, type Stoppable, together } from '@offprint/queue';
import { SECOND } from '@offprint/time';
import getPort from 'get-port';
import { stopSignal } from './lifetime.ts';

/** Under the 30 seconds that container runtimes commonly allow. */
const DRAIN_TIME = 25 * SECOND;

/** Each is loaded only where it runs. The web server starts first, so a busy port stops all else. */
const STARTERS: Record<Service, (instance: Instance, queues: Queues) => Promise<Stoppable>> = {
  web: async (instance, queues) => (await import('@offprint/web')).startWeb(instance, queues),
  ingest: async (instance, queues) =>
    (await import('@offprint/ingest')).startIngest(instance, queues),
  curator: async (instance, queues) =>
    (await import('@offprint/curator')).startCurator(instance, queues),
  mailer: async (instance, queues) =>
    (await import('@offprint/mailer')).startMailer(instance, queues),
};

/** Links in mail need the port before the server has one, so PORT=0 is settled beforehand. */
export async function withPortChosen(environment: Environment): Promise<Environment> {
  if (environment.PORT?.trim() !== '0') return environment;
  return { ...environment, PORT: String(await getPort({ host: '127.0.0.1' })) };
}

/** Runs the services until SIGTERM or SIGINT, lets work in hand finish, and closes the instance. */
export async function serve(
  instance: Instance,
  services: readonly Service[],
  onReady: () => void,
): Promise<void> {
  const { settings, connection, log } = instance;
  const signal = stopSignal();
  const started: Stoppable[] = [];
  let queues: Queues | undefined;
  try {
    queues = await openQueues({ redisUrl: settings.redisUrl, database: connection }, log);
    for (const service of services) started.push(await STARTERS[service](instance, queues));
    started.push(startUpkeep(instance, queues, services));
    onReady();
    if (!signal.aborted) await once(signal, 'abort');
    log.info('Stopping');
  } finally {
    setTimeout(() => {
      log.error(
        'Some work would not finish in time. It is taken up, or marked unknown, at the next start',
      );
      process.exit(1);
    }, DRAIN_TIME).unref();
    await together(...started).stop();
    await queues?.close();
    await instance.close();
  }
}
