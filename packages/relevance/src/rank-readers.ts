import type { DescribedPaper } from './describe-paper.ts';
import { indexPapers, type PaperIndex } from './paper-index.ts';
import { scorePapers, type Tier, tierOf } from './score-papers.ts';
import type { Taste } from './taste.ts';
import { packTaste, type TasteModel, unpackTaste } from './taste-model.ts';
import { trainTaste } from './train-taste.ts';
import { TUNING, type Tuning } from './tuning.ts';

export interface DatedPaper extends DescribedPaper {
  /** As YYYY-MM-DD. */
  day: string | null;
}

/** A reader of a list of papers, whose votes are positions in it. */
export interface ListReader {
  topics: readonly string[];
  interests: readonly string[];
  likes: readonly number[];
  dislikes: readonly number[];
  after?: string | null;
  until?: string | null;
}

export interface Ranked {
  paper: number;
  score: number;
  tier: Tier;
}

export interface ListRanker {
  tasteOf(reader: ListReader): Taste;
  /** The pool that an instance would have on that day: the latest papers up to it. */
  poolOn(day: string | null | undefined): { papers: number[]; index: PaperIndex };
  /** The papers of the reader's period that they have not voted on, best first. */
  rank(reader: ListReader, tuning?: Tuning): Ranked[];
}

/** About two weeks of arXiv's AI categories. */
const POOL_SIZE = 7_000;

/** A paper without a day is only in a period without ends. */
export function isInPeriod(
  day: string | null,
  { after, until }: Pick<ListReader, 'after' | 'until'>,
): boolean {
  if (day === null) return !after && !until;
  return (!after || day > after) && (!until || day <= until);
}

/** Trains, stores and scores as for a digest, with a list of papers in place of the database. */
export function createListRanker(papers: readonly DatedPaper[]): ListRanker {
  const paperAt = (at: number): DatedPaper => papers[at] as DatedPaper;
  const dayAt = (at: number): string => paperAt(at).day ?? '';
  const byDay = (a: number, b: number): number =>
    Number(dayAt(a) > dayAt(b)) - Number(dayAt(a) < dayAt(b));
  const oldestFirst = [...papers.keys()].sort(byDay);
  const everything = indexPapers(papers);
  let latest: { day: unknown; papers: number[]; index: PaperIndex } | undefined;

  const examplesOf = (votes: readonly number[]): Taste['liked'] =>
    [...new Set(votes)]
      .sort((a, b) => byDay(b, a) || b - a)
      .map((key) => ({ key, paper: paperAt(key) }));
  const tasteOf: ListRanker['tasteOf'] = ({ topics, interests, likes, dislikes }) => ({
    topics,
    interests: interests.map((text, key) => ({ key, text })),
    liked: examplesOf(likes),
    disliked: examplesOf(dislikes),
  });
  const poolOn: ListRanker['poolOn'] = (day) => {
    if (latest && latest.day === day) return latest;
    const pool = oldestFirst.filter((at) => !day || dayAt(at) <= day).slice(-POOL_SIZE);
    latest = { day, papers: pool, index: indexPapers(pool.map(paperAt)) };
    return latest;
  };
  return {
    tasteOf,
    poolOn,
    rank(reader, tuning = TUNING): Ranked[] {
      const { index } = poolOn(reader.until);
      const stored = packTaste(trainTaste(tasteOf(reader), index, tuning));
      const scores = scorePapers(unpackTaste(stored) as TasteModel, everything);
      const voted = new Set([...reader.likes, ...reader.dislikes]);
      return oldestFirst
        .filter((paper) => isInPeriod(paperAt(paper).day, reader) && !voted.has(paper))
        .map((paper) => ({
          paper,
          score: scores.score[paper] as number,
          tier: tierOf(scores, paper),
        }))
        .sort((a, b) => b.score - a.score);
    },
  };
}
