import { parseArgs } from 'node:util';
import { UserError } from '@offprint/errors';
import { cleanUp } from '../packages/testing/src/scratch.ts';
import { startPostgres, startRedis } from '../packages/testing/src/servers.ts';
import type { Toll } from './faults/judge.ts';
import { RELAY_FAULTS } from './faults/relay.ts';
import { CONNECTIONS, FEWEST_MAILS_APART, type Plan, runFaults } from './faults/run.ts';
import { listingDays } from './send-workload.ts';
import { markdownTable } from './table.ts';

// npm run faults -- [--readers N] [--channels N] [--rounds N] [--seed N] [--verbose]

/** The blows of one round. */
const ROUND: Required<Plan['blows']> = {
  'Mailer killed': 5,
  'PostgreSQL crashed': 1,
  'PostgreSQL frozen': 1,
  'Redis emptied': 1,
  'Clock set forward': 1,
  'Clock set back': 1,
};
/** Of each kind, in one round. */
const RELAY_FAULTS_A_ROUND = 3;

function readPlan(): Plan {
  const { values } = parseArgs({
    options: {
      readers: { type: 'string', default: '100000' },
      channels: { type: 'string', default: '1000' },
      rounds: { type: 'string', default: '7' },
      seed: { type: 'string', default: '1' },
      verbose: { type: 'boolean' },
    },
  });
  function number(name: Exclude<keyof typeof values, 'verbose'>, least = 1): number {
    const value = Number(values[name]);
    if (Number.isInteger(value) && value >= least) return value;
    throw new UserError(`--${name} must be a whole number, and at least ${least}`);
  }
  const rounds = number('rounds');
  const blows = Object.entries(ROUND).map(([name, times]) => [name, times * rounds] as const);
  const blowCount = blows.reduce((sum, [, times]) => sum + times, 0);
  return {
    seed: number('seed', 0),
    readers: number('readers', (blowCount * FEWEST_MAILS_APART) / 0.8),
    channels: number('channels'),
    papers: listingDays(1).flat(),
    blows: Object.fromEntries(blows),
    relayFaults: Object.fromEntries(
      Object.keys(RELAY_FAULTS).map((fault) => [fault, RELAY_FAULTS_A_ROUND * rounds]),
    ),
    isThorough: true,
    log: values.verbose
      ? (text) => console.error(`${Math.round(process.uptime())}s ${text}`)
      : undefined,
  };
}

function printTolls(tolls: Map<string, Toll>): void {
  const columns = ['times', 'unknownMails', 'unknownPosts', 'failed'] as const;
  const rows = [...tolls].map(([name, toll]) => [name, ...columns.map((column) => toll[column])]);
  const totals = columns.map((column) =>
    [...tolls.values()].reduce((sum, toll) => sum + toll[column], 0),
  );
  const head = ['Fault', 'Times', 'Unknown mails', 'Unknown posts', 'Failed'];
  console.log(`\n${markdownTable(head, [...rows, ['All', ...totals]])}`);
}

function printEndings(endings: Map<string, number>, copies: string, whose: string): void {
  const byEnding = [...endings]
    .sort((a, b) => b[1] - a[1])
    .map(([ending, number]) => [...ending.split(/ (?=\d+$)/), number]);
  console.log(`\n${markdownTable(['Recorded as', copies, whose], byEnding)}`);
}

async function main(): Promise<void> {
  const plan = readPlan();
  const [postgres, redis] = [await startPostgres({ durable: true }), await startRedis()];
  if (!postgres || !redis) throw new UserError('This needs PostgreSQL and Redis installed');
  const { violations, tolls, endings, postEndings, variety } = await runFaults(plan, {
    postgres,
    redis,
  });
  console.log(
    `${plan.readers} digests from ${plan.papers.length} papers, ${plan.channels} posts, 2 mailers of ${CONNECTIONS} connections, seed ${plan.seed}.`,
  );
  console.log(
    `${variety.withInterest} readers have an interest, and ${variety.withVotes} votes. ${variety.withPicks} digests have picks, and there are ${variety.different} different lists of papers.`,
  );
  printTolls(tolls);
  printEndings(endings, 'Copies at the relay', 'Readers');
  printEndings(postEndings, 'Copies in the channel', 'Channels');
  console.log(`\nViolations: ${violations.length}`);
  for (const violation of violations.slice(0, 50)) console.error(violation);
  if (violations.length > 0) process.exitCode = 1;
}

try {
  await main();
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
} finally {
  await cleanUp();
}
