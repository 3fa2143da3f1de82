import type { Environment } from '@offprint/config';
import { hasMailWork } from '@offprint/delivery';
import { hasPendingListings } from '@offprint/papers';
import { addSource, dueSources } from '@offprint/sources';
import { audienceIds } from '@offprint/subscribers';
import { MINUTE, SECOND, timeOn } from '@offprint/time';
import { type TestClock, testClock } from '../../packages/testing/src/clock.ts';
import { scratchFolder } from '../../packages/testing/src/scratch.ts';
import type { SimulatedPaper } from '../../packages/testing/src/source-simulator.ts';
import { type Action, DAY, type Evidence, HOUR, type Vote } from './checker/evidence.ts';
import { type Install, startInstall } from './install.ts';
import { type Moment, type Script, STEP } from './script.ts';
import { openDigest, perform } from './visits.ts';
import { startWorld, type World } from './world.ts';

export const WEEK = 7 * DAY;
/** Digests are kept for longer than the replay lasts, so it ends with jumps that only prune. */
const IDLE_WEEKS = [7, 13];
/** A due digest waits half an hour for a source that is down. */
const SOURCE_WAIT = 31 * MINUTE;

export interface Replay {
  papers: SimulatedPaper[];
  script: Script;
  /** Where the database and the queues are. */
  stack: Environment;
  /** Called after pruning, at the end of each week and of each idle jump. */
  onWeek?(install: Install, weeks: number): Promise<void>;
}

interface Stage {
  script: Script;
  clock: TestClock;
  world: World;
  install: Install;
  environment: Environment;
  /** The actions so far, with the times at which they took effect. */
  done: Action[];
  votes: Vote[];
}

async function restart(stage: Stage, at: number): Promise<void> {
  await stage.install.close();
  stage.clock.set(new Date(at));
  stage.install = await startInstall(stage.environment, stage.clock);
}

/** Does what the script has for this moment. Actions missed during downtime are done afterwards. */
async function reach(stage: Stage, step: number, moment: Moment): Promise<void> {
  const { script, clock, world, done, votes } = stage;
  const downtime = script.downtimes.find(({ until }) => until === step);
  const isDue = (event: { at: number; moment: Moment }): boolean =>
    event.moment === moment && (downtime?.from ?? step) <= event.at && event.at <= step;
  for (const action of script.actions.filter(isDue)) {
    const cast = await perform(stage.install, world, action);
    const [at, { reader }] = [+clock.now(), action];
    done.push({ ...action, at });
    votes.push(...cast.map((vote) => ({ ...vote, at, reader })));
  }
  clock.advance(SECOND);
  if (script.restarts.some(isDue)) await restart(stage, +clock.now());
}

async function sendMail({ install, clock, world }: Stage): Promise<void> {
  if (await hasMailWork(install.instance.db, undefined, clock.now()))
    await install.run('send', 'due');
  await world.openDigests((mail) => openDigest(install, mail));
}

/** Adds the jobs that the services' ticks would, in the order in which papers move. */
async function takeStep(stage: Stage, step: number): Promise<void> {
  const { clock, script } = stage;
  const run: Install['run'] = (queue, key) => stage.install.run(queue, key);
  const db = (): Install['instance']['db'] => stage.install.instance.db;
  clock.set(new Date(step));
  for (const { name } of await dueSources(db(), clock.now())) await run('ingest', name);
  await reach(stage, step, 'fetched');
  if (await hasPendingListings(db())) await run('curate', 'papers');
  // Threads cost seconds and change no promise, so they are found on Fridays alone.
  if ((step - script.span.from) % WEEK === 4 * DAY) await run('curate', 'threads');
  await reach(stage, step, 'curated');
  await run('digest', 'due');
  if ((await audienceIds(db(), { occasion: 'scheduled', dueBy: new Date(step) }, 1)).length > 0) {
    clock.advance(SOURCE_WAIT);
    await run('digest', 'due');
  }
  await reach(stage, step, 'queued');
  await sendMail(stage);
  if (step % DAY === 18 * HOUR) await run('upkeep', 'prune');
}

async function play(stage: Stage, onWeek: Replay['onWeek']): Promise<void> {
  const { span, downtimes } = stage.script;
  await addSource(stage.install.instance.db, { kind: 'arxiv', target: 'cs.RO' }, stage.clock.now());
  for (let step = span.from; step < span.until; step += STEP) {
    const downtime = downtimes.find(({ from, until }) => from <= step && step < until);
    if (downtime?.from === step) await restart(stage, downtime.until);
    if (!downtime) await takeStep(stage, step);
    const weeks = (step + STEP - span.from) / WEEK;
    if (Number.isInteger(weeks)) await onWeek?.(stage.install, weeks);
  }
  for (const weeks of IDLE_WEEKS) {
    stage.clock.set(new Date(span.until + weeks * WEEK));
    await stage.install.run('upkeep', 'prune');
    await onWeek?.(stage.install, (span.until - span.from) / WEEK + weeks);
  }
}

/** Plays the script against a new install, and returns what could be seen from outside it. */
export async function runReplay(replay: Replay): Promise<Omit<Evidence, 'tags'>> {
  const { papers, script } = replay;
  const clock = testClock(new Date(script.span.from));
  const world = await startWorld(clock, papers, script.outages);
  const environment = {
    OFFPRINT_EMBEDDINGS: '0',
    OFFPRINT_LOG_LEVEL: 'error',
    MAIL_FROM: 'papers@example.org',
    PUBLIC_URL: 'https://papers.example.org',
    OFFPRINT_DATA_DIR: scratchFolder(),
    ...world.settings,
    ...replay.stack,
  };
  const install = await startInstall(environment, clock);
  const stage: Stage = { script, clock, world, install, environment, done: [], votes: [] };
  try {
    await play(stage, replay.onWeek);
  } finally {
    await stage.install.close();
  }
  return {
    span: script.span,
    downtimes: script.downtimes,
    lateness: 2 * HOUR,
    actions: stage.done,
    votes: stage.votes,
    mails: world.mails(),
    sightings: world.sightings(),
    published: papers.map(({ arxivId, announcedOn }) => ({
      id: arxivId,
      at: +timeOn(announcedOn, 0, 'America/New_York'),
    })),
  };
}
