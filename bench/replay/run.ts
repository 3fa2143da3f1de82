import { setTimeout } from 'node:timers/promises';
import type { Environment } from '@offprint/config';
import {
  firstOpenPostId,
  hasMailWork,
  postsFrom,
  queueReminders,
  sendPost,
} from '@offprint/delivery';
import {
  addGroup,
  connectChannel,
  createPoster,
  dueAudiences,
  dueChannels,
  LONGEST_WAIT,
} from '@offprint/flows';
import { hasPendingListings } from '@offprint/papers';
import { addSource, dueSources } from '@offprint/sources';
import { MINUTE, SECOND, timeOn } from '@offprint/time';
import { type TestClock, testClock } from '../../packages/testing/src/clock.ts';
import { scratchFolder } from '../../packages/testing/src/scratch.ts';
import type { SimulatedPaper } from '../../packages/testing/src/source-simulator.ts';
import { DAY, HOUR } from './checker/evidence.ts';
import { type Install, startInstall } from './install.ts';
import { perform } from './perform.ts';
import { append, saveSetting } from './record.ts';
import { type Moment, type Script, STEP } from './script.ts';
import { openDigest } from './visits.ts';
import { startWorld, type World } from './world.ts';

export const WEEK = 7 * DAY;
/** Digests are kept for longer than the replay lasts, so it ends with jumps that only prune. */
const IDLE_WEEKS = [7, 13];
/** Kathmandu's hours are met 45 minutes late, and a turn waits half an hour for a source. */
const LATENESS = 59 * MINUTE;

export interface Replay {
  papers: SimulatedPaper[];
  script: Script;
  /** Where the database and the queues are. */
  stack: Environment;
  /** An empty folder, for `readRecord`. */
  folder: string;
  /** Called after pruning, at the end of each week and of each idle jump. */
  onWeek?(install: Install, weeks: number): Promise<void>;
}

interface Stage extends Replay {
  clock: TestClock;
  world: World;
  install: Install;
  environment: Environment;
}

async function restart(stage: Stage, at: number): Promise<void> {
  await stage.install.close();
  stage.clock.set(new Date(at));
  stage.install = await startInstall(stage.environment, stage.clock);
}

/** Does what the script has for this moment. Actions missed during downtime are done afterwards. */
async function reach(stage: Stage, step: number, moment: Moment): Promise<void> {
  const { script, clock, world, folder } = stage;
  const downtime = script.downtimes.find(({ until }) => until === step);
  const isDue = (event: { at: number; moment: Moment }): boolean =>
    event.moment === moment && (downtime?.from ?? step) <= event.at && event.at <= step;
  for (const action of script.actions.filter(isDue)) {
    const { reader } = action;
    const { votes = [], id } = await perform({ install: stage.install, world, reader }, action);
    const at = +clock.now();
    append(folder, 'actions', [{ ...action, at, id }]);
    append(
      folder,
      'votes',
      votes.map((vote) => ({ ...vote, at, reader })),
    );
  }
  clock.advance(SECOND);
  if (script.restarts.some(isDue)) await restart(stage, +clock.now());
}

async function queueDue({ install }: Stage): Promise<void> {
  if ((await dueAudiences(install.instance)).length > 0) await install.run('digest', 'due');
  if ((await dueChannels(install.instance)).length > 0) await install.run('digest', 'posts');
}

/** The mailer's own tick may take a post too, so the clock stands until none is open. */
async function sendPosts({ instance }: Install): Promise<void> {
  for (;;) {
    const [open] = await postsFrom(instance.db, await firstOpenPostId(instance.db));
    if (!open?.channelId) return;
    if (open.reply && open.state !== 'submitted')
      throw new Error(`A post did not go: ${open.reply}`);
    await sendPost(createPoster(instance), open.channelId);
    await setTimeout(2);
  }
}

async function send({ install, clock, world }: Stage): Promise<void> {
  await queueReminders(install.instance.db, clock.now());
  if (await hasMailWork(install.instance.db, undefined, clock.now()))
    await install.run('send', 'due');
  await world.openDigests((mail) => openDigest(install, mail));
  await sendPosts(install);
}

/** Whether anyone's hour has come, even if they still wait for a source. */
async function isAnyoneDue({ install: { instance } }: Stage): Promise<boolean> {
  const needs = { ...instance, settings: { ...instance.settings, offline: true } };
  return (await dueAudiences(needs)).length > 0 || (await dueChannels(needs)).length > 0;
}

/** Those who wait for a source go half an hour later. */
async function sendAll(stage: Stage): Promise<void> {
  await send(stage);
  if (!(await isAnyoneDue(stage))) return;
  stage.clock.advance(LONGEST_WAIT);
  await queueDue(stage);
  await send(stage);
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
  await queueDue(stage);
  await reach(stage, step, 'queued');
  await sendAll(stage);
  if (step % DAY === 18 * HOUR) await run('upkeep', 'prune');
  // Turns are looked for every hour, so that one at a wrong hour would show.
  for (let hour = step + HOUR; hour < step + STEP; hour += HOUR) {
    clock.set(new Date(hour));
    await queueDue(stage);
    await sendAll(stage);
  }
}

async function setUp({ install: { instance }, script, world }: Stage): Promise<void> {
  await addSource(instance.db, { kind: 'arxiv', target: 'cs.RO' }, instance.clock.now());
  for (const group of script.groups) {
    await addGroup(instance, 'command', group);
    const url = await world.startChannel(group.slug);
    await connectChannel(instance, 'command', group.slug, { kind: 'webhook', url });
  }
}

function closeRecord({ folder, script, papers }: Stage, until: number): void {
  const { span, downtimes, groups } = script;
  const published = papers.map(({ arxivId, announcedOn }) => ({
    id: arxivId,
    at: +timeOn(announcedOn, 0, 'America/New_York'),
  }));
  saveSetting(folder, {
    span: { ...span, until },
    downtimes,
    groups,
    published,
    lateness: LATENESS,
  });
}

async function play(stage: Stage): Promise<void> {
  const { span, downtimes } = stage.script;
  await setUp(stage);
  for (let step = span.from; step < span.until; step += STEP) {
    const downtime = downtimes.find(({ from, until }) => from <= step && step < until);
    if (downtime?.from === step) await restart(stage, downtime.until);
    if (!downtime) await takeStep(stage, step);
    const weeks = (step + STEP - span.from) / WEEK;
    if (!Number.isInteger(weeks)) continue;
    closeRecord(stage, step + STEP);
    await stage.onWeek?.(stage.install, weeks);
  }
  closeRecord(stage, span.until);
  for (const weeks of IDLE_WEEKS) {
    stage.clock.set(new Date(span.until + weeks * WEEK));
    await stage.install.run('upkeep', 'prune');
    await stage.onWeek?.(stage.install, (span.until - span.from) / WEEK + weeks);
  }
}

/** Plays the script against a new install, and records what could be seen from outside it. */
export async function runReplay(replay: Replay): Promise<void> {
  const { papers, script, folder } = replay;
  const clock = testClock(new Date(script.span.from));
  const world = await startWorld(clock, papers, script.outages, folder);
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
  const stage: Stage = { ...replay, clock, world, install, environment };
  try {
    await play(stage);
  } finally {
    await stage.install.close();
  }
}
