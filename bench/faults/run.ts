import { setTimeout } from 'node:timers/promises';
import type { Environment } from '@offprint/config';
import type { Database } from '@offprint/database';
import { postsFrom } from '@offprint/delivery';
import { after, HOUR, MINUTE } from '@offprint/time';
import { type RunningCommand, startCommand } from '../packages/testing/src/command.ts';
import { atEnd, scratchFolder, until } from '../packages/testing/src/scratch.ts';
import type { PostgresServer, RedisServer } from '../packages/testing/src/servers.ts';
import { seededRandom, shuffled } from '../packages/topics/src/tagger/logistic.ts';
import { type FaultyChat, startFaultyChat } from './faults-chat.ts';
import { type Blow, type FaultReport, judge, judgePosts } from './faults-judge.ts';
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
  /** Each is owed one post. */
  channels: number;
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
  chat: FaultyChat;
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
    await stage.chat.release(Math.floor(plan.channels / (names.length + 1)));
    let blow: Promise<void> | undefined;
    relay.onDot = (mailer) => {
      if (relay.takenCount() >= mark) blow ??= strike(stage, name, mailer);
    };
    await until(`the moment for "${name}"`, () => blow !== undefined, PATIENCE);
    await blow;
  }
}

/** Once the mail has gone, kills both mailers while the last channels' posts await their answers. */
async function killWhilePosting(stage: Stage, db: Database): Promise<Blow[]> {
  const unfinished = db
    .selectFrom('deliveries')
    .innerJoin('channels', 'channels.id', 'channelId')
    .select('deliveries.id')
    .where('state', 'in', ['queued', 'sending'])
    .where('readyAt', '<', after(new Date(), HOUR));
  const isQuiet = async (): Promise<boolean> =>
    (await isSendOver(db)) && !(await unfinished.executeTakeFirst());
  await until(
    'the mail and the earlier posts to end',
    () => isQuiet().catch(() => false),
    PATIENCE,
  );
  const own: Stage = { ...stage, blows: [] };
  let kills: Promise<unknown> | undefined;
  stage.chat.onPost = (): Promise<unknown> => {
    kills ??= Promise.all([0, 1].map((mailer) => strike(own, 'kill -9', mailer)));
    return kills;
  };
  await stage.chat.release(Number.POSITIVE_INFINITY);
  await until('a last post', () => kills !== undefined, PATIENCE);
  await kills;
  return own.blows;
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
  const chat = await startFaultyChat(instance, plan.channels, seededRandom(plan.seed));
  await makeEveryoneDue(db);

  const mailers = relay.urls.map((SMTP_URL) => supervise({ ...environment, SMTP_URL }));
  const stage: Stage = { postgres, redis, relay, chat, mailers, blows: [] };
  if (plan.killWhileBuilding) await killWhileBuilding(stage, db);
  await strikeDuringSend(stage, plan, random);
  const lastBlows = await killWhilePosting(stage, db);
  const arePostsOver = async (): Promise<boolean> =>
    (await postsFrom(db, 0)).every(({ state }) => state !== 'queued' && state !== 'sending');
  await until('every post to end', arePostsOver, PATIENCE);

  const suppressions = await db.selectFrom('suppressions').select('email').execute();
  const verdict = judge({
    recipients,
    relay,
    blows: stage.blows,
    connections: CONNECTIONS,
    deliveries: await db
      .selectFrom('deliveries')
      .selectAll()
      .where('channelId', 'is', null)
      .execute(),
    suppressed: suppressions.map(({ email }) => email),
  });
  judgePosts(chat.channels, await postsFrom(db, 0), [...stage.blows, ...lastBlows], verdict);
  for (const words of mailers.flatMap(({ crashes }) => crashes))
    verdict.violations.push(`A mailer ended by itself: ${words}`);
  return verdict;
}
