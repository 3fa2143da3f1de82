import { assetPath } from '@offprint/assets';
import { DAY } from '@offprint/time';
import { z } from 'zod';
import {
  findThreads,
  THREAD_WINDOW_DAYS,
  type Thread,
  type ThreadPaper,
} from '../../packages/topics/src/threads/find-threads.ts';
import type { CorpusPaper } from '../corpus.ts';
import { readJsonLines } from '../json-lines.ts';

/** One day of a replay, with ids given to the new threads as the curator would. */
export interface ThreadDay {
  papers: CorpusPaper[];
  threads: (Thread & { id: string })[];
  threadOf: Map<string, string>;
  cpuSeconds: number;
}

export function isWithin(paper: ThreadPaper, days: number, today: string): boolean {
  return paper.day <= today && Date.parse(paper.day) > Date.parse(today) - days * DAY;
}

/** By the corpus's id, which is the labels' own with a prefix. */
export function readLabels(): Map<string, { topics: string[]; unsure: string[] }> {
  const slugs = z.array(z.string()).default([]);
  const label = z.object({ id: z.string(), topics: slugs, unsure: slugs });
  const labels = readJsonLines(assetPath('seeds', 'labels', 'labels.jsonl'), label);
  return new Map(labels.map((label) => [`arxiv:${label.id}`, label]));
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
