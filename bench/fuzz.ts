import { parseArgs } from 'node:util';
import { supervise } from './fuzz/supervise.ts';
import { isTargetName, TARGETS } from './fuzz/targets.ts';
import { markdownTable } from './table.ts';

// npm run fuzz -- [--seconds N] [--seed N] [--input FILE] [TARGET...]

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '20' },
    seed: { type: 'string', default: '1' },
    input: { type: 'string' },
  },
});
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);
if (!names.every(isTargetName) || !(seconds > 0) || !Number.isInteger(seed)) {
  console.error('Usage: npm run fuzz -- [--seconds N] [--seed N] [--input FILE] [TARGET...]');
  console.error(`The targets are ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}

const rows = [];
for (const target of names) {
  const outcome = await supervise({ target, seconds, seed, input: values.input });
  const { tried, refused, finds, peakMegabytes } = outcome;
  for (const { problem, file } of finds) console.error(`${target}: ${problem}\n  Input: ${file}`);
  if (finds.length > 0) process.exitCode = 1;
  rows.push([target, tried, refused, finds.length, peakMegabytes]);
}
console.log(values.input ?? `Seed ${seed}, ${seconds} seconds for each target.`);
console.log(`\n${markdownTable(['Target', 'Inputs tried', 'Refused', 'Finds', 'Peak MB'], rows)}`);
