import { join } from 'node:path';
import { z } from 'zod';
import { type CorpusPaper, learningPapers } from '../corpus.ts';
import { readJsonLines } from '../json-lines.ts';
import { seededIntegers } from '../statistics.ts';

/** Embedding the whole corpus takes most of an hour. */
const DRAWS = 5_000;

/** The ids that each reading list wants, whichever of its readers is asked. */
export function readWanted(sharedDir: string): Set<string>[] {
  const reader = z.object({ id: z.string(), wanted: z.array(z.string()) });
  const lists = new Map<string, Set<string>>();
  for (const { id, wanted } of readJsonLines(
    join(sharedDir, 'corpus', 'readers-dev.jsonl'),
    reader,
  )) {
    const [name = ''] = id.split('/');
    lists.set(name, new Set([...(lists.get(name) ?? []), ...wanted]));
  }
  return [...lists.values()];
}

/** Every listed paper, and those of a seeded draw that are from the corpus's first half. No method reads dates. */
export function poolAround(papers: CorpusPaper[], lists: Set<string>[]): CorpusPaper[] {
  const ids = new Set(lists.flatMap((list) => [...list]));
  const random = seededIntegers(1);
  const earlier = learningPapers(papers);
  for (let draw = 0; draw < DRAWS; draw++) {
    const paper = earlier[random(papers.length)];
    if (paper) ids.add(paper.id);
  }
  return papers.filter(({ id }) => ids.has(id));
}
