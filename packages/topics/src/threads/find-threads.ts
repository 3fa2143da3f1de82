import { batches, groupBy } from '@offprint/collections';
import { DAY } from '@offprint/time';
import { indexTerms, type TermIndex } from '@offprint/words';
import type { PaperText } from '../tagger/passage.ts';
import { timeSliced } from '../time-sliced.ts';
import { fullerName, sharedHeadings } from './fuller-names.ts';
import { type Group, settleGroups } from './groups.ts';
import { selectHeadings } from './headings.ts';
import { findMembers } from './members.ts';
import { spellName } from './names.ts';
import { findPhrases, type Phrase } from './phrases.ts';
import { profilePapers } from './profiles.ts';
import { countByAge, type Trend, trendOf } from './rising.ts';
import { findSubjects } from './subjects.ts';
import { tokenize } from './tokens.ts';

export interface ThreadPaper extends PaperText {
  id: string;
  /** YYYY-MM-DD. */
  day: string;
  /** Of unit length. All the vectors in one call come from one model. */
  vector: Float32Array | null;
  /** The thread that the last call put the paper in. */
  threadId: string | null;
}

export interface KnownThread {
  id: string;
  name: string;
  /** By default, its name. */
  phrase?: string | null;
}

export interface ThreadWindow {
  papers: readonly ThreadPaper[];
  /**
   * The last call's threads. A lapsed thread that is still listed gets its id back if it revives.
   */
  previous: readonly KnownThread[];
  today: string;
}

export interface Thread extends Trend {
  /** Null for a new thread. */
  id: string | null;
  name: string;
  /** The words by which its papers are found. The name may say more. */
  phrase: string;
  /** The most typical paper comes first. No paper is in two threads. */
  paperIds: string[];
}

/** The days of papers, today included, that the thresholds were chosen for. */
export const THREAD_WINDOW_DAYS = 28;
/** Twice four weeks of arXiv's AI categories. Past it, the oldest papers are left out. */
export const MAX_THREAD_PAPERS = 25_000;
/** Indexing all papers at once would hold up the event loop. */
const INDEX_BATCH = 2000;

function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** In a fixed order, so that ties break the same way however the rows arrived. */
function newestFirst(papers: readonly ThreadPaper[]): ThreadPaper[] {
  return papers
    .toSorted((a, b) => compareText(b.day, a.day) || compareText(a.id, b.id))
    .slice(0, MAX_THREAD_PAPERS);
}

async function groupPapers(
  papers: readonly ThreadPaper[],
  previous: readonly KnownThread[],
): Promise<{ groups: Group[]; known: Map<Phrase, KnownThread>; headings: Set<Phrase> }> {
  const names = previous.map(({ name, phrase }) => ({ title: phrase ?? name, abstract: null }));
  const { tokenized, stems } = await tokenize([...papers, ...names]);
  const tokenizedNames = tokenized.splice(papers.length);
  const profiles = await profilePapers(tokenized, papers);
  const { phrases, named } = await findPhrases(tokenized, tokenizedNames, stems);
  const known = new Map(named.map((phrase, i) => [phrase, previous[i] as KnownThread]));

  const headings = selectHeadings(phrases);
  const subjects = await findSubjects(headings, new Set(named), profiles);
  const indexes: TermIndex[] = [];
  for await (const batch of timeSliced(batches(profiles, INDEX_BATCH)))
    indexes.push(indexTerms(batch));
  const candidates: Group[] = [];
  for await (const subject of timeSliced(subjects)) {
    const id = known.get(subject.phrase)?.id;
    const wasMember = (paper: number): boolean => papers[paper]?.threadId === id;
    candidates.push({ subject, members: findMembers(subject, profiles, indexes, wasMember) });
  }
  return { groups: await settleGroups(candidates), known, headings };
}

/** A thread that a better name has displaced lives on in the one that took most of its papers. */
function inheritedId(
  members: ThreadPaper[],
  lapsed: Map<string | null, ThreadPaper[]>,
): string | null {
  // More than half of the old thread, so that only one new thread can qualify.
  const heirs = [...groupBy(members, ({ threadId }) => threadId)].filter(
    ([id, taken]) => taken.length > (lapsed.get(id)?.length ?? Infinity) / 2,
  );
  return heirs.sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? null;
}

/**
 * Groups recent papers into research threads, largest first. docs/threads.md explains the steps.
 */
export async function findThreads(window: ThreadWindow): Promise<Thread[]> {
  const papers = newestFirst(window.papers);
  const previous = window.previous.toSorted((a, b) => compareText(a.id, b.id));
  const { groups, known, headings } = await groupPapers(papers, previous);

  const continuing = new Set(groups.map(({ subject }) => known.get(subject.phrase)));
  const before = groupBy(papers, ({ threadId }) => threadId);
  const ended = previous.filter((thread) => !continuing.has(thread));
  const lapsed = new Map(ended.map(({ id }) => [id, before.get(id) ?? []]));
  const today = Date.parse(window.today);
  const ageOf = ({ day }: ThreadPaper): number => (today - Date.parse(day)) / DAY;
  const volume = countByAge(papers.map(ageOf));
  const paperAt = (index: number): ThreadPaper => papers[index] as ThreadPaper;

  const shared = await sharedHeadings(groups, headings);
  const threads: Thread[] = [];
  for await (const group of timeSliced(groups)) {
    const { subject, members } = group;
    const { phrase } = subject;
    const held = members.map(({ paper }) => paperAt(paper));
    const was = known.get(phrase);
    const spelt = was?.phrase ?? was?.name ?? spellName(phrase.words, phrase.core.map(paperAt));
    // A name that already says more is kept, so that it does not change from day to day.
    const name =
      was && was.name !== spelt ? was.name : fullerName(spelt, group, shared.get(group), paperAt);
    threads.push({
      id: was?.id ?? inheritedId(held, lapsed),
      name: threads.some((other) => other.name === name) ? spelt : name,
      phrase: spelt,
      paperIds: held.map(({ id }) => id),
      ...trendOf(countByAge(held.map(ageOf)), volume),
    });
  }
  return threads.sort(
    (a, b) => b.paperIds.length - a.paperIds.length || compareText(a.name, b.name),
  );
}
