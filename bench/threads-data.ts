import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import { batches } from '@offprint/collections';
import { DAY } from '@offprint/time';
import { z } from 'zod';
import { startEmbedder } from '../packages/embeddings/src/embedder.ts';
import { ensureModel, type ModelFiles } from '../packages/embeddings/src/model-files.ts';
import { packVector, unpackVector } from '../packages/embeddings/src/vectors.ts';
import { cleanAbstract, cleanTitle } from '../packages/papers/src/text/clean-text.ts';
import {
  findThreads,
  THREAD_WINDOW_DAYS,
  type Thread,
  type ThreadPaper,
} from '../packages/topics/src/threads/find-threads.ts';
import { readJsonLines } from './json-lines.ts';

export interface CorpusPaper extends ThreadPaper {
  category: string;
}

/** One day of a replay, with ids given to the new threads as the curator would. */
export interface ThreadDay {
  papers: CorpusPaper[];
  threads: (Thread & { id: string })[];
  threadOf: Map<string, string>;
  cpuSeconds: number;
}

const EMBEDDING_BATCH = 200;

export function isWithin(paper: ThreadPaper, days: number, today: string): boolean {
  return paper.day <= today && Date.parse(paper.day) > Date.parse(today) - days * DAY;
}

/** The corpus's papers of the `days` days up to `today`, cleaned as ingest would clean them. */
export function readDays(sharedDir: string, days: number, today: string): CorpusPaper[] {
  const text = z.string();
  const record = z.object({
    id: text,
    title: text,
    abstract: text,
    publishedAt: text,
    categories: z.array(text),
  });
  return readJsonLines(join(sharedDir, 'corpus', 'papers.jsonl.gz'), record)
    .map(({ publishedAt, categories, ...paper }) => ({
      ...paper,
      day: publishedAt,
      category: categories[0] ?? '',
      vector: null,
      threadId: null,
    }))
    .filter((paper) => isWithin(paper, days, today))
    .map((paper) => ({
      ...paper,
      title: cleanTitle(paper.title),
      abstract: cleanAbstract(paper.abstract),
    }));
}

/** By the corpus's id, which is the labels' own with a prefix. */
export function readLabels(): Map<string, { topics: string[]; unsure: string[] }> {
  const slugs = z.array(z.string()).default([]);
  const label = z.object({ id: z.string(), topics: slugs, unsure: slugs });
  const labels = readJsonLines(assetPath('seeds', 'labels', 'labels.jsonl'), label);
  return new Map(labels.map((label) => [`arxiv:${label.id}`, label]));
}

async function embedInto(cache: string, papers: CorpusPaper[], files: ModelFiles): Promise<void> {
  const embedder = await startEmbedder(files);
  try {
    let left = papers.length;
    for (const batch of batches(papers, EMBEDDING_BATCH)) {
      console.error(`${left} papers left to embed`);
      for (const [i, vector] of (await embedder.embed(batch)).entries()) {
        const line = JSON.stringify([batch[i]?.id, packVector(vector).toString('base64')]);
        appendFileSync(cache, `${line}\n`);
      }
      left -= batch.length;
    }
  } finally {
    await embedder.close();
  }
}

function readCache(cache: string): Map<string, string> {
  return new Map(existsSync(cache) ? readJsonLines(cache, z.tuple([z.string(), z.base64()])) : []);
}

/** Embedding six weeks takes a quarter of an hour, so the vectors are kept beside the model, by id. */
export async function withVectors(papers: CorpusPaper[], modelDir: string): Promise<CorpusPaper[]> {
  const files = await ensureModel({ folder: modelDir, offline: false, fetch });
  const cache = join(modelDir, `corpus-${files.name}.jsonl`);
  const cached = readCache(cache);
  const missing = papers.filter(({ id }) => !cached.has(id));
  if (missing.length > 0) await embedInto(cache, missing, files);
  const packed = readCache(cache);
  return papers.map((paper) => ({
    ...paper,
    vector: unpackVector(Buffer.from(packed.get(paper.id) ?? '', 'base64')),
  }));
}

/** Finds the threads on each listing day from `firstDay` on, carrying each day's into the next. */
export async function replay(corpus: CorpusPaper[], firstDay: string): Promise<ThreadDay[]> {
  const days = [...new Set(corpus.map(({ day }) => day))].filter((day) => day >= firstDay).sort();
  const replayed: ThreadDay[] = [];
  for (const today of days) {
    const yesterday = replayed.at(-1);
    const papers = corpus
      .filter((paper) => isWithin(paper, THREAD_WINDOW_DAYS, today))
      .map((paper) => ({ ...paper, threadId: yesterday?.threadOf.get(paper.id) ?? null }));
    const start = process.cpuUsage();
    const found = await findThreads({ papers, previous: yesterday?.threads ?? [], today });
    const { user, system } = process.cpuUsage(start);
    const threads = found.map((thread, i) => ({ ...thread, id: thread.id ?? `${today}/${i}` }));
    const threadOf = new Map(
      threads.flatMap(({ id, paperIds }) => paperIds.map((paper) => [paper, id] as const)),
    );
    replayed.push({ papers, threads, threadOf, cpuSeconds: (user + system) / 1e6 });
  }
  return replayed;
}
