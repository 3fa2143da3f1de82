import { type Environment, readSettings } from '@offprint/config';
import { type Instance, openInstance } from '@offprint/instance';
import { openQueues, type Queues, type Stoppable } from '@offprint/queue';
import { onTestFinished, type TestContext } from 'vitest';
import { type TestClock, testClock } from './clock.ts';
import { silentLog } from './data-folder.ts';
import { emptiedDataFolder } from './emptied-database.ts';
import { need } from './needs.ts';
import { oncePerFile, scratchFolder } from './scratch.ts';
import { startPostgres, startRedis } from './servers.ts';

export interface TestInstance extends Instance {
  clock: TestClock;
  /** The settings that it was opened with, for running a command against it. */
  environment: Environment;
}

const sharedPostgres = oncePerFile(startPostgres);

/** The setting for a new database on a real server. Races need one: the embedded database has no two sessions. */
export async function onPostgres(context: TestContext): Promise<{ DATABASE_URL: string }> {
  return { DATABASE_URL: await need(context, await sharedPostgres(), 'PostgreSQL').newDatabase() };
}

export async function onRedis(
  context: TestContext,
  flags?: string[],
): Promise<{ REDIS_URL: string }> {
  return { REDIS_URL: need(context, await startRedis(flags), 'Redis').url };
}

/** An empty, offline instance on a controlled clock, closed when the test ends. One per test. */
export async function testInstance(
  given: Environment = {},
  clock: TestClock = testClock(),
): Promise<TestInstance> {
  const environment = {
    OFFPRINT_DATA_DIR: given.DATABASE_URL ? scratchFolder() : await emptiedDataFolder(),
    OFFPRINT_TOPICS_DIR: scratchFolder(),
    OFFPRINT_TEMPLATES_DIR: scratchFolder(),
    OFFPRINT_OFFLINE: '1',
    OFFPRINT_EMBEDDINGS: '0',
    ...given,
  };
  const log = given.OFFPRINT_LOG_LEVEL ? undefined : silentLog;
  const instance = await openInstance(readSettings(environment), 'command', { clock, log });
  onTestFinished(instance.close);
  return { ...instance, clock, environment };
}

export async function testQueues({ settings, connection, log }: Instance): Promise<Queues> {
  const queues = await openQueues({ redisUrl: settings.redisUrl, database: connection }, log);
  onTestFinished(queues.close);
  return queues;
}

/** Stops a service when the test ends, before the queues and the database that it was given. */
export function running<Service extends Stoppable>(service: Service): Service {
  onTestFinished(() => service.stop());
  return service;
}
