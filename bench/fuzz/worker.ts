import { closeSync, ftruncateSync, openSync, readFileSync, writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '@offprint/errors';
import { SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { type Mutant, mutants } from './mutate.ts';
import type { Assignment, Progress } from './supervise.ts';
import { assertPrintable } from './target.ts';
import { TARGETS } from './targets.ts';

/** An input that takes this long is tried again at four times the size. */
const NOTICEABLE_MS = 8;
/** Four times the input takes 4 times as long if the parser is linear, and 16 if quadratic. */
const STEEP_GROWTH = 8;
const SLOW_MS = SECOND;
const REPORT_INTERVAL = 200;

const assignment: Assignment = JSON.parse(process.argv[2] ?? '');
const target = await TARGETS[assignment.target](assignment.scratch);
const inputFile = openSync(assignment.inputFile, 'w');
const counts = { tried: 0, refused: 0 };
const problems = new Set<string>();

function report(find?: Progress['find']): Promise<unknown> {
  return new Promise((sent) => process.send?.({ ...counts, find } satisfies Progress, sent));
}

/** Problems whose first lines differ only in their numbers count once. */
async function reportFind(problem: string, input: Buffer): Promise<void> {
  const kind = problem.replace(/\d+|\n.*/gs, '').slice(0, 120);
  if (problems.has(kind)) return;
  problems.add(kind);
  await report({ problem, input });
}

function describeCrash(error: unknown): string {
  const frames = (error instanceof Error && error.stack?.match(/^ {4}at .*/gm)) || [];
  return [oneLine(String(error), 200), ...frames.slice(0, 3)].join('\n');
}

async function readOrRefuse(input: Buffer): Promise<void> {
  try {
    await target.read(input);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    assertPrintable(error.message, 'The refusal');
    counts.refused++;
  }
}

/** Gives the CPU time in milliseconds, which other work on the machine does not inflate. */
async function attempt(input: Buffer): Promise<number> {
  // Written first, so that it is still there if this process dies of it.
  ftruncateSync(inputFile, writeSync(inputFile, input, 0, input.length, 0));
  counts.tried++;
  const start = process.cpuUsage();
  try {
    await readOrRefuse(input);
  } catch (error) {
    await reportFind(describeCrash(error), input);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Enlarges an input for as long as its time grows much faster than its size. */
async function explore(mutant: Mutant): Promise<void> {
  let input = mutant(1);
  let time = await attempt(input);
  for (let scale = 4; time > NOTICEABLE_MS; scale *= 4) {
    const larger = mutant(scale);
    if (larger.length === input.length) return;
    const longer = await attempt(larger);
    if (longer < STEEP_GROWTH * time) return;
    // A collection of garbage can look the same, but not twice.
    if (longer > SLOW_MS && (await attempt(larger)) > STEEP_GROWTH * time) {
      const times = `${Math.round(time)} ms, then ${Math.round(longer)} ms`;
      return reportFind(`Super-linear time: ${times} for four times the repeats`, larger);
    }
    [input, time] = [larger, longer];
  }
}

async function fuzz(): Promise<void> {
  const end = performance.now() + assignment.seconds * SECOND;
  let reportedAt = 0;
  for (const mutant of mutants(target, assignment.seed)) {
    await explore(mutant);
    const now = performance.now();
    if (now > end) return;
    if (now - reportedAt < REPORT_INTERVAL) continue;
    reportedAt = now;
    await report();
    await setImmediate();
  }
}

// Nothing may go on fuzzing once the parent has gone.
process.on('disconnect', () => process.exit(1));
await report();
await (assignment.input ? attempt(readFileSync(assignment.input)) : fuzz());
closeSync(inputFile);
await report();
process.exit(0);
