import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import { z } from 'zod';
import { cleanAbstract, cleanTitle } from '../packages/papers/src/text/clean-text.ts';
import type { ThreadPaper } from '../packages/topics/src/threads/find-threads.ts';
import { readJsonLines } from './json-lines.ts';

export interface CorpusPaper extends ThreadPaper {
  authors: string[];
  categories: string[];
}

export const DEFAULT_SHARED = assetPath('..', 'shared');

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

export function corpusPath(sharedDir: string): string {
  return join(sharedDir, 'corpus', 'papers.jsonl.gz');
}

/** The corpus in order of day, cleaned as ingest would clean it. */
export function readPapers(sharedDir: string): CorpusPaper[] {
  return readJsonLines(corpusPath(sharedDir), record).map(
    ({ title, abstract, publishedAt, ...rest }) => ({
      ...rest,
      title: cleanTitle(title),
      abstract: cleanAbstract(abstract),
      day: publishedAt,
      vector: null,
      threadId: null,
    }),
  );
}

export function learningPapers(papers: CorpusPaper[]): CorpusPaper[] {
  const days = new Set([...new Set(papers.map(({ day }) => day))].slice(0, LEARNING_DAYS));
  return papers.filter(({ day }) => days.has(day));
}
