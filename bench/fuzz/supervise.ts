import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TargetName } from './targets.ts';

export interface Run {
  target: TargetName;
  seconds: number;
  seed: number;
  /** A saved input to try alone, in place of mutations. */
  input: string | undefined;
}

export interface Assignment extends Run {
  scratch: string;
  /** Holds whichever input the worker is reading. */
  inputFile: string;
}

export interface Progress {
  tried: number;
  refused: number;
  find?: { problem: string; input: Uint8Array };
}

export interface Outcome extends Omit<Progress, 'find'> {
  finds: { problem: string; file: string }[];
  peakMegabytes: number;
}

const HEAP_MEGABYTES = 512;
const RESIDENT_MEGABYTES = 1024;
/** A worker hangs if it says nothing for this long, on the processor or by the clock. */
const SILENT_CPU_SECONDS = 15;
const SILENT_SECONDS = 120;
const WATCH_INTERVAL = 100;
const TICKS_PER_SECOND = 100;

/** Read from outside, as a worker that spins cannot answer. Zeros once it has gone. */
function usageOf(pid: number | undefined): { cpuSeconds: number; peakMegabytes: number } {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /, '')
      .split(' ');
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
    return {
      cpuSeconds: (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND,
      peakMegabytes: Math.round(Number(peak) / 1024),
    };
  } catch {
    return { cpuSeconds: 0, peakMegabytes: 0 };
  }
}

/** Outside the checkout, since an input may be made of other people's data. */
function save(target: string, input: Uint8Array): string {
  const file = join(mkdtempSync(join(tmpdir(), 'offprint-find-')), target);
  writeFileSync(file, input);
  return file;
}

async function watch(assignment: Assignment): Promise<Outcome> {
  const { target, inputFile } = assignment;
  const outcome: Outcome = { tried: 0, refused: 0, finds: [], peakMegabytes: 0 };
  const worker = fork(join(import.meta.dirname, 'worker.ts'), [JSON.stringify(assignment)], {
    execArgv: [...process.execArgv, `--max-old-space-size=${HEAP_MEGABYTES}`],
    serialization: 'advanced',
  });
  let heard = { at: performance.now(), cpuSeconds: 0 };
  worker.on('message', ({ tried, refused, find }: Progress) => {
    heard = { at: performance.now(), cpuSeconds: usageOf(worker.pid).cpuSeconds };
    Object.assign(outcome, { tried, refused });
    if (find) outcome.finds.push({ problem: find.problem, file: save(target, find.input) });
  });

  let offence: string | undefined;
  const watchdog = setInterval(() => {
    const { cpuSeconds, peakMegabytes } = usageOf(worker.pid);
    outcome.peakMegabytes = Math.max(outcome.peakMegabytes, peakMegabytes);
    const isSpinning = cpuSeconds - heard.cpuSeconds > SILENT_CPU_SECONDS;
    const isStuck = performance.now() - heard.at > SILENT_SECONDS * 1000;
    if (isSpinning || isStuck) offence ??= 'It hangs';
    if (peakMegabytes > RESIDENT_MEGABYTES) offence ??= `It takes over ${RESIDENT_MEGABYTES} MB`;
    if (offence) worker.kill('SIGKILL');
  }, WATCH_INTERVAL);
  const [code, signal] = await once(worker, 'close');
  clearInterval(watchdog);

  if (code === 0) return outcome;
  if (!existsSync(inputFile)) throw new Error(`The target ${target} did not start`);
  const problem = offence ?? `The process died (${signal ?? `exit code ${code}`})`;
  outcome.finds.push({ problem, file: save(target, readFileSync(inputFile)) });
  return outcome;
}

/** Fuzzes one target in a child process, and ends that if it hangs or outgrows its memory. */
export async function supervise(run: Run): Promise<Outcome> {
  if (!existsSync('/proc/self/stat')) throw new Error('The watchdog needs Linux');
  const scratch = mkdtempSync(join(tmpdir(), 'offprint-fuzz-'));
  try {
    return await watch({ ...run, scratch, inputFile: join(scratch, 'input') });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
