import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { assetPath } from '../packages/config/src/index.ts';
import { cleanAbstract, cleanTitle } from '../packages/papers/src/text/clean-text.ts';
import { startEmbedder } from '../packages/topics/src/meaning/embedder.ts';
import { ensureModel } from '../packages/topics/src/meaning/model-files.ts';
import { packVector, unpackVector } from '../packages/topics/src/meaning/vectors.ts';
import {
  findThreads,
  THREAD_WINDOW_DAYS,
  type Thread,
  type ThreadPaper,
} from '../packages/topics/src/threads/find-threads.ts';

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

const DAY_MS = 86_400_000;
const EMBEDDING_BATCH = 200;

function readLines<T>(content: Buffer, schema: z.ZodType<T>): T[] {
  const lines = content.toString().split('\n').filter(Boolean);
  return lines.map((line) => schema.parse(JSON.parse(line)));
}

export function isWithin(paper: ThreadPaper, days: number, today: string): boolean {
  return paper.day <= today && Date.parse(paper.day) > Date.parse(today) - days * DAY_MS;
}

/** The corpus's papers of the `days` days up to `today`, cleaned as ingest would clean them. */
export function readDays(sharedDir: string, days: number, today: string): CorpusPaper[] {
  const text = z.string();
  const record = z.object({
    arxivId: text,
    title: text,
    abstract: text,
    publishedAt: text,
    categories: z.array(text),
  });
  return readLines(gunzipSync(readFileSync(join(sharedDir, 'corpus', 'papers.jsonl.gz'))), record)
    .map(({ arxivId, publishedAt, categories, ...paper }) => ({
      id: arxivId,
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

export function readLabels(): Map<string, { topics: string[]; unsure: string[] }> {
  const slugs = z.array(z.string()).default([]);
  const label = z.object({ id: z.string(), topics: slugs, unsure: slugs });
  const labels = readLines(readFileSync(assetPath('seeds', 'labels', 'labels.jsonl')), label);
  return new Map(labels.map((label) => [label.id, label]));
}

/** Embedding six weeks takes a quarter of an hour, so the vectors are kept beside the model. */
export async function withVectors(papers: CorpusPaper[], modelDir: string): Promise<CorpusPaper[]> {
  const files = await ensureModel({ folder: modelDir, offline: false, fetch });
  const cache = join(modelDir, `corpus-${files.name}.jsonl`);
  const entry = z.tuple([z.string(), z.base64()]);
  const packed = new Map(existsSync(cache) ? readLines(readFileSync(cache), entry) : []);
  const missing = papers.filter(({ id }) => !packed.has(id));
  const embedder = await startEmbedder(files);
  try {
    while (missing.length > 0) {
      console.error(`${missing.length} papers left to embed`);
      const batch = missing.splice(0, EMBEDDING_BATCH);
      for (const [i, vector] of (await embedder.embed(batch)).entries()) {
        const [id, bytes] = [batch[i]?.id ?? '', packVector(vector).toString('base64')];
        packed.set(id, bytes);
        appendFileSync(cache, `${JSON.stringify([id, bytes])}\n`);
      }
    }
  } finally {
    await embedder.close();
  }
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
