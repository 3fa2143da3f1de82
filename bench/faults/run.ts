import { setTimeout } from 'node:timers/promises';
import type { Database } from '@offprint/database';
import { after, HOUR, MINUTE } from '@offprint/time';
import { CLAIM_TIME } from '../../packages/delivery/src/sending/claims.ts';
import { atEnd, scratchFolder } from '../../packages/testing/src/scratch.ts';
import { seededRandom, shuffled } from '../../packages/topics/src/tagger/logistic.ts';
import {
  fillInstance,
  isSendOver,
  makeEveryoneDue,
  openQuietly,
  type WorkloadPaper,
} from '../send-workload.ts';
import { type BlowName, type Stage, strike } from './blows.ts';
import { type FaultyChat, startFaultyChat } from './chat.ts';
import { createMailersClock, FARTHEST } from './clock.ts';
import { judge, type Verdict } from './judge.ts';
import { supervise } from './mailers.ts';
import { makePersonal, measureVariety, type Variety } from './readers.ts';
import { type RelayFault, startFaultyRelay } from './relay.ts';

export interface Plan {
  /** Fixes the faults, their order and their victims. The timing of processes is the machine's. */
  seed: number;
  papers: WorkloadPaper[];
  readers: number;
  /** Each is owed one post. */
  channels: number;
  /** Each falls while mail is being sent. Both mailers are killed once more, during the last posts. */
  blows: Partial<Record<BlowName, number>>;
  relayFaults: Partial<Record<RelayFault, number>>;
  /** Also kills both mailers as the first digests are chosen, and makes each blow wait for a post. */
  isThorough: boolean;
  claimTime?: number;
  /** Is told of each blow, and given the mailers' logs. */
  log?(text: string): void;
}

interface Run extends Stage {
  plan: Plan;
  db: Database;
  chat: FaultyChat;
}

export const CONNECTIONS = 4;
/** Between blows, so that each finds mail that set out after the last. */
export const FEWEST_MAILS_APART = 40;
const LONGEST_STANDSTILL = 5 * MINUTE;

class Standstill extends Error {}

/** However slow the machine, it gives up only when the receivers have long heard nothing. */
async function waitFor(run: Run, what: string, ask: () => unknown, pause = 25): Promise<void> {
  let [heard, heardAt] = [0, Date.now()];
  for (; !(await ask()); await setTimeout(pause)) {
    const count = run.relay.lastOffers.size + run.chat.channels.filter((c) => c.calledAt).length;
    if (count > heard) [heard, heardAt] = [count, Date.now()];
    if (Date.now() > heardAt + LONGEST_STANDSTILL)
      throw new Standstill(`Still waiting for ${what}`);
  }
}

function killBoth(run: Run): Promise<unknown> {
  return Promise.all([0, 1].map((mailer) => strike(run, 'Mailer killed', mailer)));
}

async function releaseWave(run: Run, size: number): Promise<void> {
  const wave = new Set(run.chat.held.slice(0, size));
  const channels = run.chat.channels.filter(({ id }) => wave.has(id));
  await run.chat.release(size);
  if (run.plan.isThorough && size > 0)
    await waitFor(run, 'a post', () => channels.some(({ calledAt }) => calledAt));
}

/**
 * Spreads the blows evenly over the first four fifths of the send. At each one's mark the relay holds
 * its answers until the last blow is over and more posts are released, so that mail cannot run out.
 */
async function strikeDuringSend(run: Run): Promise<void> {
  const { plan, relay, random } = run;
  const planned = Object.entries(plan.blows).flatMap(([name, times]) => Array(times).fill(name));
  const names: BlowName[] = shuffled(planned, random);
  const apart = (0.8 * plan.readers) / names.length;
  let [holdFrom, moment] = [0, Number.POSITIVE_INFINITY];
  let fall: ((mailer: number) => void) | undefined;
  relay.onDot = async (mailer): Promise<void> => {
    while (relay.takenCount() >= holdFrom) await setTimeout(25);
    if (relay.takenCount() >= moment) fall?.(mailer);
  };
  try {
    for (const [index, name] of names.entries()) {
      await waitFor(run, 'more mail', () => relay.takenCount() >= holdFrom);
      await releaseWave(run, Math.floor(plan.channels / (names.length + 1)));
      let blow: Promise<void> | undefined;
      fall = (mailer): void => {
        blow ??= strike(run, name, mailer);
        blow.catch(() => undefined);
      };
      moment = holdFrom + Math.min(apart, 100) * (0.5 + 0.3 * random());
      holdFrom += apart;
      await waitFor(run, `the moment for "${name}"`, () => blow !== undefined);
      await blow;
      plan.log?.(`Blow ${index + 1} of ${names.length}, at ${relay.takenCount()} mails: ${name}`);
    }
  } finally {
    holdFrom = Number.POSITIVE_INFINITY;
  }
}

async function arePostsOver({ db, chat }: Run): Promise<boolean> {
  const unfinished = db
    .selectFrom('deliveries')
    .select('id')
    .where('channelId', 'is not', null)
    .where('channelId', 'not in', [0, ...chat.held])
    .where('state', 'in', ['queued', 'sending']);
  return !(await unfinished.limit(1).executeTakeFirst());
}

/** Once the mail has gone, kills both mailers while the last channels' posts await their answers. */
async function killWhilePosting(run: Run): Promise<void> {
  const isQuiet = async (): Promise<boolean> => (await isSendOver(run.db)) && arePostsOver(run);
  await waitFor(run, 'the mail and the earlier posts to end', isQuiet, 500);
  let kills: Promise<unknown> | undefined;
  run.chat.onPost = (): Promise<unknown> => {
    kills ??= killBoth(run);
    return kills;
  };
  await run.chat.release(Number.POSITIVE_INFINITY);
  await waitFor(run, 'a last post', () => kills !== undefined);
  await kills;
}

async function play(run: Run): Promise<void> {
  if (run.plan.isThorough) {
    const anyDigest = run.db.selectFrom('digests').select('id').limit(1);
    await waitFor(run, 'the first digests', () => anyDigest.executeTakeFirst());
    await killBoth(run);
  }
  await strikeDuringSend(run);
  await killWhilePosting(run);
  await waitFor(run, 'every post to end', () => arePostsOver(run), 250);
}

/** One scheduled send by two `offprint run mailer` processes, under the plan's faults. */
export async function runFaults(
  plan: Plan,
  { postgres, redis }: Pick<Stage, 'postgres' | 'redis'>,
): Promise<Verdict & { variety: Variety }> {
  const { claimTime = CLAIM_TIME, log } = plan;
  const environment = {
    DATABASE_URL: await postgres.newDatabase(),
    REDIS_URL: redis.url,
    SMTP_CONNECTIONS: String(CONNECTIONS),
    OFFPRINT_DATA_DIR: scratchFolder(),
    OFFPRINT_TEST_CLAIM_MS: plan.claimTime?.toString(),
  };
  const instance = await openQuietly(environment);
  const { db } = instance;
  atEnd(instance.close);
  await fillInstance(instance, [plan.papers], plan.readers);
  await makePersonal(instance);
  const readers = await db.selectFrom('subscribers').select('email').orderBy('id').execute();
  const [recipients, random] = [readers.map(({ email }) => email), seededRandom(plan.seed)];
  // Everyone's hour has come, wherever the clock is set.
  const since = after(new Date(), -FARTHEST - HOUR);
  const relay = await startFaultyRelay(recipients, plan.relayFaults, random);
  const chat = await startFaultyChat(instance, plan.channels, since, random);
  await makeEveryoneDue(db, since);

  const clock = createMailersClock(random);
  const mailers = relay.urls.map((SMTP_URL, index) =>
    supervise({ ...environment, ...clock.environment, SMTP_URL }, (text) =>
      log?.(`Mailer ${index}: ${text}`),
    ),
  );
  const stage: Stage = { postgres, redis, clock, relay, mailers, claimTime, random, blows: [] };
  const troubles: string[] = [];
  await play({ ...stage, plan, db, chat }).catch((error) => {
    if (!(error instanceof Standstill)) throw error;
    troubles.push(error.message);
  });
  for (const words of mailers.flatMap(({ crashes }) => crashes))
    troubles.push(`A mailer ended by itself: ${words}`);

  const suppressions = await db.selectFrom('suppressions').select('email').execute();
  const verdict = judge({
    ...stage,
    recipients,
    channels: chat.channels,
    connections: CONNECTIONS,
    rows: await db
      .selectFrom('deliveries')
      .select(['recipient', 'channelId', 'state', 'reply', 'sentAt'])
      .execute(),
    suppressed: suppressions.map(({ email }) => email),
  });
  const violations = [...troubles, ...verdict.violations];
  return { ...verdict, violations, variety: await measureVariety(db) };
}
