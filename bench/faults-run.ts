import { setTimeout } from 'node:timers/promises';
import type { Environment } from '@offprint/config';
import type { Database } from '@offprint/database';
import { MINUTE } from '@offprint/time';
import { type RunningCommand, startCommand } from '../packages/testing/src/command.ts';
import { atEnd, scratchFolder, until } from '../packages/testing/src/scratch.ts';
import type { PostgresServer, RedisServer } from '../packages/testing/src/servers.ts';
import { seededRandom, shuffled } from '../packages/topics/src/tagger/logistic.ts';
import { type Blow, type FaultReport, judge } from './faults-judge.ts';
import { type FaultyRelay, type RelayFault, startFaultyRelay } from './faults-relay.ts';
import {
  fillInstance,
  inventedDay,
  isSendOver,
  makeEveryoneDue,
  openQuietly,
} from './send-workload.ts';

export interface Plan {
  /** Fixes the faults, their order and their victims. The timing of processes is the machine's. */
  seed: number;
  readers: number;
  /** Each strikes a mailer that is in the middle of sending. */
  kills: number;
  /** Two more kills, of both mailers, while digests are being chosen. */
  killWhileBuilding: boolean;
  relayFaults: Partial<Record<RelayFault, number>>;
  /** More settings for the mailers. */
  environment?: Environment;
}

interface Supervised {
  kill(): void;
  /** The last words of each process that ended by itself once it was running. */
  crashes: string[];
}

interface Stage {
  postgres: PostgresServer;
  redis: RedisServer;
  relay: FaultyRelay;
  mailers: Supervised[];
  blows: Blow[];
}

export const CONNECTIONS = 4;
const PATIENCE = 10 * MINUTE;

/** Starts a mailer again whenever it ends, as a service manager would. */
function supervise(environment: Environment): Supervised {
  const crashes: string[] = [];
  let command: RunningCommand;
  let isOver = false;
  function start(): void {
    command = startCommand(['run', 'mailer'], environment);
    // Clean-ups run last first, so this comes before the one that kills the process.
    atEnd(() => {
      isOver = true;
    });
    void command.finished.then(({ code, stdout, stderr }) => {
      if (code !== null && stdout.includes('is running')) crashes.push(stderr.slice(-500));
      if (!isOver) start();
    });
  }
  start();
  return { crashes, kill: () => void command.child.kill('SIGKILL') };
}

async function strike(stage: Stage, name: Blow['name'], mailer: number): Promise<void> {
  if (name === 'kill -9') stage.mailers[mailer]?.kill();
  else if (name === 'Redis emptied') await stage.redis.empty();
  else await stage.postgres.crashAndRestart(() => setTimeout(2000));
  // The signal takes effect a little after it is sent.
  await setTimeout(100);
  const mailers = { 'kill -9': [mailer], 'Redis emptied': [] }[name as string] ?? [0, 1];
  stage.blows.push({ name, at: new Date(), mailers });
}

/** Spreads the blows evenly over the first four fifths of the send. */
async function strikeDuringSend(stage: Stage, plan: Plan, random: () => number): Promise<void> {
  const { relay } = stage;
  const kills = Array<Blow['name']>(plan.kills).fill('kill -9');
  const names = shuffled([...kills, 'Redis emptied', 'PostgreSQL crashed and restarted'], random);
  for (const [index, name] of (names as Blow['name'][]).entries()) {
    const mark = (0.8 * plan.readers * (index + random())) / names.length;
    let blow: Promise<void> | undefined;
    relay.onDot = (mailer) => {
      if (relay.takenCount() >= mark) blow ??= strike(stage, name, mailer);
    };
    await until(`the moment for "${name}"`, () => blow !== undefined, PATIENCE);
    await blow;
  }
}

async function killWhileBuilding(stage: Stage, db: Database): Promise<void> {
  const anyDigest = db.selectFrom('digests').select('id').limit(1);
  await until('the first digests', () => anyDigest.executeTakeFirst(), PATIENCE);
  await Promise.all([0, 1].map((mailer) => strike(stage, 'kill -9', mailer)));
}

/** One scheduled send by two `offprint run mailer` processes, under the plan's faults. */
export async function runFaults(
  plan: Plan,
  { postgres, redis }: Pick<Stage, 'postgres' | 'redis'>,
): Promise<FaultReport> {
  const environment = {
    DATABASE_URL: await postgres.newDatabase(),
    REDIS_URL: redis.url,
    SMTP_CONNECTIONS: String(CONNECTIONS),
    OFFPRINT_DATA_DIR: scratchFolder(),
    ...plan.environment,
  };
  const instance = await openQuietly(environment);
  const { db } = instance;
  atEnd(instance.close);
  await fillInstance(instance, [inventedDay(0, 30)], plan.readers);
  const readers = await db.selectFrom('subscribers').select('email').orderBy('id').execute();
  const [recipients, random] = [readers.map(({ email }) => email), seededRandom(plan.seed)];
  const relay = await startFaultyRelay(recipients, plan.relayFaults, random);
  await makeEveryoneDue(db);

  const mailers = relay.urls.map((SMTP_URL) => supervise({ ...environment, SMTP_URL }));
  const stage: Stage = { postgres, redis, relay, mailers, blows: [] };
  if (plan.killWhileBuilding) await killWhileBuilding(stage, db);
  await strikeDuringSend(stage, plan, random);
  await until('every delivery to end', () => isSendOver(db).catch(() => false), PATIENCE);

  const suppressions = await db.selectFrom('suppressions').select('email').execute();
  const verdict = judge({
    recipients,
    relay,
    blows: stage.blows,
    connections: CONNECTIONS,
    deliveries: await db.selectFrom('deliveries').selectAll().execute(),
    suppressed: suppressions.map(({ email }) => email),
  });
  for (const words of mailers.flatMap(({ crashes }) => crashes))
    verdict.violations.push(`A mailer ended by itself: ${words}`);
  return verdict;
}
