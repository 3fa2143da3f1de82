import { parseArgs } from 'node:util';
import { cleanUp } from '../packages/testing/src/scratch.ts';
import { startPostgres, startRedis } from '../packages/testing/src/servers.ts';
import { RELAY_FAULTS } from './faults-relay.ts';
import { CONNECTIONS, runFaults } from './faults-run.ts';
import { markdownTable } from './table.ts';

// npm run faults -- [--seed N]

const READERS = 10_000;
const CHANNELS = 210;
const { values } = parseArgs({ options: { seed: { type: 'string', default: '1' } } });

function printEndings(endings: Map<string, number>, copies: string, whose: string): void {
  const byEnding = [...endings]
    .sort((a, b) => b[1] - a[1])
    .map(([ending, number]) => [...ending.split(/ (?=\d+$)/), number]);
  console.log(`\n${markdownTable(['Recorded as', copies, whose], byEnding)}`);
}

async function main(): Promise<void> {
  const [postgres, redis] = [await startPostgres({ durable: true }), await startRedis()];
  if (!postgres || !redis) throw new Error('This needs PostgreSQL and Redis installed');
  const relayFaults = Object.fromEntries(Object.keys(RELAY_FAULTS).map((fault) => [fault, 15]));
  const { violations, unknowns, endings, postEndings } = await runFaults(
    {
      seed: +values.seed,
      readers: READERS,
      channels: CHANNELS,
      kills: 18,
      killWhileBuilding: true,
      relayFaults,
    },
    { postgres, redis },
  );
  console.log(
    `${READERS} digests, ${CHANNELS} posts, 2 mailers of ${CONNECTIONS} connections, seed ${values.seed}.`,
  );
  const byFault = [...unknowns].map(([name, left]) => {
    const total = left.reduce((sum, each) => sum + each, 0);
    return [name, left.length, total, Math.max(...left)];
  });
  console.log(`\n${markdownTable(['Fault', 'Times', 'Unknown', 'Most from one'], byFault)}`);
  printEndings(endings, 'Copies at the relay', 'Readers');
  printEndings(postEndings, 'Copies in the channel', 'Channels');
  console.log(`\nViolations: ${violations.length}`);
  for (const violation of violations.slice(0, 50)) console.error(violation);
  if (violations.length > 0) process.exitCode = 1;
}

try {
  await main();
} finally {
  await cleanUp();
}
