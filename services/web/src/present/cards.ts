import { hash } from 'node:crypto';
import { byline, keySentence } from '@offprint/digests';
import { type PersonalPage, summariesFor } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { say, sayList } from '@offprint/language';
import {
  type Appearance,
  appearancesOf,
  type Paper,
  type SearchPage,
  type Span,
  spellAppearance,
} from '@offprint/papers';
import type { Reading } from '@offprint/subscribers';
import type { MachineSummary } from '@offprint/summaries';
import { type PaperTag, type StoredThread, tagsOf, threadsOf } from '@offprint/topics';
import { LRUCache } from 'lru-cache';

/** A paper as lists show it. */
export interface Card extends Paper {
  tags: PaperTag[];
  thread: StoredThread | undefined;
  conferences: (Appearance & { label: string })[];
  /** Set only in a list that is sorted for a reader. */
  isPick?: boolean;
  reason?: string;
  byline: string;
  excerpt: string | null;
  machineSummary: MachineSummary | null;
  marks: Record<'title' | 'byline' | 'excerpt' | 'abstract', Span[]>;
}

const BEFORE_MATCH = 80;
const SNIPPET_LENGTH = 260;

/** Choosing excerpts is a quarter of a list's time, and most lists show the same recent papers. */
const excerpts = new LRUCache<string, string, Paper>({
  max: 5000,
  memoMethod: (_key, _stale, { context }) => keySentence(context.abstract ?? '', context.title),
});

function excerptOf(paper: Paper): string | null {
  const key = hash('sha1', `${paper.title}\n${paper.abstract}`);
  return paper.abstract && excerpts.memo(key, { context: paper });
}

/** The words around the first match, for when the key sentence does not show why a paper was found. */
function snippet(abstract: string, { start }: Span): string {
  const wordStart = abstract.indexOf(' ', start - BEFORE_MATCH) + 1 || start;
  const from = start <= BEFORE_MATCH ? 0 : Math.min(start, wordStart);
  const space = abstract.indexOf(' ', from + SNIPPET_LENGTH);
  const to = space < 0 ? abstract.length : space;
  return `${from > 0 ? '… ' : ''}${abstract.slice(from, to)}${to < abstract.length ? ' …' : ''}`;
}

function textOf(
  paper: Paper,
  matchesIn: SearchPage['matchesIn'],
  language: string,
): Pick<Card, 'byline' | 'excerpt' | 'marks'> {
  const { title, authors } = paper;
  const abstract = matchesIn(paper.abstract ?? '');
  let excerpt = excerptOf(paper);
  if (abstract[0] && matchesIn(`${title} ${excerpt}`).length === 0)
    excerpt = snippet(paper.abstract ?? '', abstract[0]);
  const usual = byline(authors, language);
  const sought = authors.filter((name) => !usual.includes(name) && matchesIn(name).length > 0);
  const names =
    sought.length > 0
      ? say('{authors}, among them {names}', {
          authors: usual,
          names: sayList(sought.slice(0, 2)),
        }).in(language)
      : usual;
  const marks = {
    abstract,
    title: matchesIn(title),
    byline: matchesIn(names),
    excerpt: matchesIn(excerpt ?? ''),
  };
  return { byline: names, excerpt, marks };
}

export async function cardsOf(
  site: Pick<Instance, 'db' | 'settings'>,
  reader: Reading,
  papers: Paper[],
  { matchesIn = () => [], picks, reasons }: Partial<PersonalPage> = {},
): Promise<Card[]> {
  const { db } = site;
  const summaries = await summariesFor(site, reader, papers);
  const ids = papers.map((paper) => paper.id);
  const [tags, threads] = await Promise.all([tagsOf(db, ids), threadsOf(db, ids)]);
  const conferences = await appearancesOf(db, ids);
  return papers.map((paper) => ({
    ...paper,
    ...textOf(paper, matchesIn, reader.language),
    machineSummary: summaries.get(paper.id) ?? null,
    tags: tags.get(paper.id) ?? [],
    thread: threads.get(paper.id),
    conferences: (conferences.get(paper.id) ?? []).map((each) => ({
      ...each,
      label: spellAppearance(each),
    })),
    isPick: picks?.has(paper.id),
    reason: reasons?.get(paper.id),
  }));
}
