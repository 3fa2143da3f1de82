import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { cleanAbstract, cleanTitle } from '../packages/papers/src/text/clean-text.ts';
import { type CorpusPaper, withVectors } from './threads-data.ts';

export interface RankedPaper extends CorpusPaper {
  authors: string[];
  categories: string[];
}

const text = z.string();
const record = z.object({
  id: text,
  title: text,
  abstract: text,
  authors: z.array(text),
  publishedAt: text,
  categories: z.array(text),
});

/** The shipped model and the baselines count words in the text of the corpus's first days. */
const LEARNING_DAYS = 25;

/** The corpus in order of day, cleaned as ingest would clean it, and embedded if there is a model. */
export async function readPapers(sharedDir: string, modelDir?: string): Promise<RankedPaper[]> {
  const content = gunzipSync(readFileSync(join(sharedDir, 'corpus', 'papers.jsonl.gz')));
  const lines = content.toString().split('\n').filter(Boolean);
  const papers = lines
    .map((line) => record.parse(JSON.parse(line)))
    .map(({ id, title, abstract, authors, publishedAt, categories }) => ({
      id,
      title: cleanTitle(title),
      abstract: cleanAbstract(abstract),
      authors,
      categories,
      day: publishedAt,
      category: categories[0] ?? '',
      vector: null,
      threadId: null,
    }));
  if (modelDir === undefined) return papers;
  const embedded = await withVectors(papers, modelDir);
  return papers.map((paper, at) => ({ ...paper, vector: embedded[at]?.vector ?? null }));
}

export function learningPapers(papers: RankedPaper[]): RankedPaper[] {
  const days = new Set([...new Set(papers.map(({ day }) => day))].slice(0, LEARNING_DAYS));
  return papers.filter(({ day }) => days.has(day));
}

export function meanVector(vectors: Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  return mean;
}

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] as number) + scale * (vector[i] as number);
}

/** Mulberry32: numbers from 0 up to `limit`, the same on every run. */
export function seededIntegers(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
}
