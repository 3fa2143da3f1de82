import { join } from 'node:path';
import {
  createListRanker,
  type DatedPaper,
  describePaper,
  isInPeriod,
  type ListRanker,
  type ListReader,
  type Ranked,
} from '@offprint/relevance';
import { createTagger, readShippedTopics } from '@offprint/topics';
import { z } from 'zod';
import { type CorpusPaper, readPapers } from '../corpus.ts';
import { readJsonLines } from '../json-lines.ts';

export interface Reader extends ListReader {
  list: string;
  kind: string;
  after: string;
  until: string;
  wanted: Set<number>;
}

export interface Lists {
  papers: CorpusPaper[];
  described: DatedPaper[];
  ranker: ListRanker;
  /** In order of `until`, so that neighbours share a pool. */
  readers: Reader[];
}

export const KINDS = ['words', 'seeds', 'votes', 'narrow'];
/** As many as `offprint rank` prints. */
const DEPTH = 2_000;

const [text, texts] = [z.string(), z.array(z.string())];
const record = z.object({
  id: text,
  topics: texts,
  interests: texts,
  likes: texts,
  dislikes: texts,
  after: text,
  until: text,
  wanted: texts,
});

export async function readLists(sharedDir: string): Promise<Lists> {
  const papers = readPapers(sharedDir);
  const positions = new Map(papers.map(({ id }, at) => [id, at]));
  const find = (ids: string[]): number[] => ids.map((id) => positions.get(id) as number);
  const readers = readJsonLines(join(sharedDir, 'corpus', 'readers-dev.jsonl'), record)
    .map(({ id, likes, dislikes, wanted, ...rest }): Reader => {
      const [list = '', kind = ''] = id.split('/');
      return {
        ...rest,
        list,
        kind,
        likes: find(likes),
        dislikes: find(dislikes),
        wanted: new Set(find(wanted)),
      };
    })
    .sort((a, b) => a.until.localeCompare(b.until));
  const followed = new Set(readers.flatMap(({ topics }) => topics));
  const tagger = createTagger((await readShippedTopics()).filter(({ slug }) => followed.has(slug)));
  const described = papers.map((paper) => {
    const topics = tagger.tag(paper).map(({ topic }) => topic);
    return { ...describePaper({ ...paper, topics }), day: paper.day };
  });
  return { papers, described, readers, ranker: createListRanker(described) };
}

export function averagePrecision(ranked: { paper: number }[], wanted: Set<number>): number {
  let [found, sum] = [0, 0];
  ranked.slice(0, DEPTH).forEach(({ paper }, at) => {
    if (wanted.has(paper)) sum += ++found / (at + 1);
  });
  return sum / wanted.size;
}

export function f1OfPicks(ranked: Ranked[], wanted: Set<number>): number {
  const picks = ranked.filter(({ tier }) => tier === 'pick');
  return (2 * picks.filter(({ paper }) => wanted.has(paper)).length) / (picks.length + wanted.size);
}

export function precisionOfBaseline(
  { papers }: Lists,
  reader: Reader,
  scoreOf: (paper: number) => number,
): number {
  const ranked = papers
    .flatMap(({ day }, paper) => (isInPeriod(day, reader) ? { paper, score: scoreOf(paper) } : []))
    .sort((a, b) => b.score - a.score);
  return averagePrecision(ranked, reader.wanted);
}
