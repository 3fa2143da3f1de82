import { once } from 'node:events';
import { oneLine } from '@offprint/wording';
import { SingleBar } from 'cli-progress';

// Results go to stdout, and everything else to stderr.

export function print(line = ''): void {
  process.stdout.write(`${line}\n`);
}

/** What an operator's action did, and what follows from it. */
export function printDone({ action, note }: { action: string; note?: string }): void {
  print(note ? `${action}. ${note}` : action);
}

export function inform(line: string): void {
  process.stderr.write(`${oneLine(line, 2000)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Waits for a slow reader, so that a long output is never held in memory. */
export async function printJsonLines(values: Iterable<unknown>): Promise<void> {
  for (const value of values)
    if (!process.stdout.write(`${JSON.stringify(value)}\n`)) await once(process.stdout, 'drain');
}

/** Cells may hold other people's text, so control characters are taken out. */
export function printTable(rows: (string | number | null | undefined)[][]): void {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell ?? ''), 300)));
  const widths: number[] = [];
  for (const row of cells)
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
  for (const row of cells) {
    const padded = row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    print(padded.join('  ').trimEnd());
  }
}

export interface ProgressBar {
  advance(by: number): void;
  setTotal(total: number): void;
  stop(): void;
}

/** A bar on a terminal, and elsewhere a line every ten seconds. */
export function progressBar(label: string, total: number): ProgressBar {
  const bar = new SingleBar({
    format: `${label} [{bar}] {percentage}% of {total}, {eta_formatted} left`,
    stream: process.stderr,
    clearOnComplete: true,
  });
  const state = { done: 0, total };
  const ticker = process.stderr.isTTY
    ? undefined
    : setInterval(
        () => inform(`${label}: ${Math.floor(state.done)} of ${state.total}`),
        10_000,
      ).unref();
  bar.start(total, 0);
  return {
    advance(by): void {
      state.done += by;
      bar.update(state.done);
    },
    setTotal(to): void {
      state.total = to;
      bar.setTotal(to);
    },
    stop(): void {
      clearInterval(ticker);
      bar.stop();
    },
  };
}
