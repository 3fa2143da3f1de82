import { createHash } from 'node:crypto';

export interface AuthoredPaper {
  authors: string[];
  day: string;
  category: string;
}

/** One researcher's papers, standing in for a reader's likes. Papers are given by their index. */
export interface StandIn {
  liked: number[];
  target: number;
  /** The papers of the target's day and primary category, the target among them. */
  candidates: number[];
}

const MAX_AUTHORS = 20;
const MIN_DAYS = 3;
const MIN_CANDIDATES = 30;

export function indexBy<T>(items: T[], keysOf: (item: T) => string[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  items.forEach((item, at) => {
    for (const key of new Set(keysOf(item))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(at);
    }
  });
  return index;
}

/** Namesakes rarely share a co-author, so each group is probably one person's work. */
function linkedGroups(name: string, own: number[], papers: AuthoredPaper[]): number[][] {
  const coAuthors = (at: number): string[] => papers[at]?.authors.filter((it) => it !== name) ?? [];
  let groups: number[][] = [];
  for (const at of own) {
    const names = new Set(coAuthors(at));
    const linked = groups.filter((group) => group.flatMap(coAuthors).some((it) => names.has(it)));
    groups = [...groups.filter((group) => !linked.includes(group)), [...linked.flat(), at]];
  }
  return groups;
}

const listOf = ({ day, category }: AuthoredPaper): string => `${day} ${category}`;
const shuffleKey = (name: string): string => createHash('sha256').update(name).digest('hex');

function standInFor(
  group: number[],
  papers: AuthoredPaper[],
  lists: Map<string, number[]>,
): StandIn | null {
  const paperAt = (at: number): AuthoredPaper => papers[at] as AuthoredPaper;
  if (new Set(group.map((at) => paperAt(at).day)).size < MIN_DAYS) return null;
  const target = Math.max(...group);
  const liked = group.filter((at) => paperAt(at).day < paperAt(target).day).sort((a, b) => a - b);
  const list = lists.get(listOf(paperAt(target))) ?? [];
  const candidates = list.filter((at) => at === target || !group.includes(at));
  return candidates.length >= MIN_CANDIDATES ? { liked, target, candidates } : null;
}

/**
 * `papers` are in order of day. Names are taken in the order of their hash, and a group that shares a
 * paper with an earlier reader is dropped. Readers then go to the two halves in turn.
 */
export function standInReaders(papers: AuthoredPaper[]): { tuning: StandIn[]; test: StandIn[] } {
  const lists = indexBy(papers, (paper) => [listOf(paper)]);
  const byName = indexBy(papers, ({ authors }) => (authors.length <= MAX_AUTHORS ? authors : []));
  const groups = [...byName]
    .filter(([, own]) => own.length >= MIN_DAYS)
    .map(([name, own]) => ({ key: shuffleKey(name), groups: linkedGroups(name, own, papers) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .flatMap((author) => author.groups);
  const taken = new Set<number>();
  const readers: StandIn[] = [];
  for (const group of groups) {
    const reader = group.some((at) => taken.has(at)) ? null : standInFor(group, papers, lists);
    if (!reader) continue;
    for (const at of group) taken.add(at);
    readers.push(reader);
  }
  return {
    tuning: readers.filter((_, at) => at % 2 === 0),
    test: readers.filter((_, at) => at % 2 === 1),
  };
}
