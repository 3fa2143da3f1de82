import { type DescribedPaper, describePaper, type PaperFacts } from './describe-paper.ts';
import { indexPapers, type PaperIndex } from './paper-index.ts';
import type { Taste } from './taste.ts';
import { packTaste } from './taste-model.ts';
import { trainTaste } from './train-taste.ts';

// What off-thread.ts runs. The thread keeps no state, so it can end whenever it is idle.

/** Moves every typed array into shared memory, so that an index crosses threads without a copy. */
function shared<T>(value: T): T {
  if (value instanceof Int32Array || value instanceof Float32Array) {
    const memory = new SharedArrayBuffer(value.byteLength);
    const copy = value instanceof Int32Array ? new Int32Array(memory) : new Float32Array(memory);
    copy.set(value);
    return copy as T;
  }
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, shared(part)])) as T;
}

export async function index(papers: PaperFacts[]): Promise<PaperIndex> {
  return shared(await indexPapers(papers));
}

export function describe(papers: PaperFacts[]): DescribedPaper[] {
  return papers.map(describePaper);
}

export function train({
  tastes,
  background,
}: {
  tastes: Taste[];
  background: PaperIndex;
}): Uint8Array[] {
  return tastes.map((taste) => new Uint8Array(packTaste(trainTaste(taste, background))));
}
