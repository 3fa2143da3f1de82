import { join } from 'node:path';
import { z } from 'zod';
import type { Comparable } from '../../packages/papers/src/matching/comparable.ts';
import { cleanAbstract, cleanName, cleanTitle } from '../../packages/papers/src/text/clean-text.ts';
import { corpusPath } from '../corpus.ts';
import { readJsonLines } from '../json-lines.ts';

export interface Pair {
  same: boolean;
  a: Comparable;
  b: Comparable;
}

/** Cleaned as ingest would clean it, and with its identifiers hidden. */
const paper = z
  .object({ title: z.string(), abstract: z.string(), authors: z.array(z.string()) })
  .transform(
    ({ title, abstract, authors }): Comparable => ({
      title: cleanTitle(title),
      abstract: cleanAbstract(abstract),
      authors: authors.map(cleanName),
      arxivId: null,
      doi: null,
    }),
  );

const pair = z.object({ same: z.boolean(), a: paper, b: paper });

export function readPairs(sharedDir: string): Pair[] {
  return readJsonLines(join(sharedDir, 'corpus', 'duplicates-dev.jsonl'), pair);
}

/** Each has its own arXiv id, so any two that get merged count as a mistake. */
export function readCorpus(sharedDir: string): Comparable[] {
  return readJsonLines(corpusPath(sharedDir), paper);
}
