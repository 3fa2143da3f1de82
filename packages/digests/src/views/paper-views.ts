import type { Settings } from '@offprint/config';
import type { Database } from '@offprint/database';
import { ENGLISH, say } from '@offprint/language';
import { appearancesOf, type Paper, papersOfListings, spellAppearance } from '@offprint/papers';
import { type Reading, wantsSummaries } from '@offprint/subscribers';
import { loadSummaries, type MachineSummary } from '@offprint/summaries';
import { type Clock, MINUTE } from '@offprint/time';
import { type StoredThread, threadsOf } from '@offprint/topics';
import { oneLine } from '@offprint/wording';
import { LRUCache } from 'lru-cache';
import { keySentence } from '../excerpt/key-sentence.ts';
import type { PaperView } from './contract.ts';

/** All that is worked out once for a paper, however many readers get it. */
export interface PreparedPaper {
  brief: PaperView;
  full: PaperView;
  /** By language: the brief view, with a model's summary too. */
  summarised: Map<string, PaperView>;
  thread: Pick<StoredThread, 'id' | 'name' | 'rising'> | undefined;
}

/** By listing id. */
export type PaperPreparer = (listingIds: number[]) => Promise<Map<number, PreparedPaper>>;

const NAMES_SHOWN = 3;
/** Above arXiv's limit. A feed may put a whole article where the abstract should be. */
const LONGEST_ABSTRACT = 3000;
const LONGEST_TITLE = 400;
/** For an author, an organisation or a venue. */
const LONGEST_NAME = 120;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/;

type Shown = keyof PaperView & keyof Paper;

function shortName(name: string): string {
  return oneLine(name, LONGEST_NAME);
}

/** As HTML decides it: by the first letter. */
function directionOf(text: string): PaperView['direction'] {
  return RIGHT_TO_LEFT.test(text.match(/\p{L}/u)?.[0] ?? '') ? 'rtl' : 'ltr';
}

export function byline(authors: string[], language: string): string {
  if (authors.length <= NAMES_SHOWN + 1) return authors.map(shortName).join(', ');
  return say('{names} and {n, plural, one {# other} other {# others}}', {
    names: authors.slice(0, NAMES_SHOWN).map(shortName).join(', '),
    n: authors.length - NAMES_SHOWN,
  }).in(language);
}

export function preparePaper(
  paper: Pick<Paper, Shown>,
  siteUrl: string,
  thread?: PreparedPaper['thread'],
  summaries: MachineSummary[] = [],
): PreparedPaper {
  const { id, authors, pdfUrl, codeUrl, projectUrl } = paper;
  const title = oneLine(paper.title, LONGEST_TITLE);
  const organisation = paper.organisation && shortName(paper.organisation);
  const venue = paper.venue && shortName(paper.venue);
  const pageUrl = `${siteUrl}/papers/${id}`;
  const abstract = paper.abstract && oneLine(paper.abstract, LONGEST_ABSTRACT);
  const excerpt = abstract && keySentence(abstract, title);
  const view = {
    id,
    title,
    authors,
    pdfUrl,
    codeUrl,
    projectUrl,
    organisation,
    venue,
    abstract,
    excerpt,
    machineSummary: null,
    pageUrl,
    relatedUrl: `${pageUrl}#related`,
    url: paper.url ?? pageUrl,
    byline: byline(authors, ENGLISH),
    upvotes: paper.upvotes ?? 0,
    direction: directionOf(title),
  };
  const brief = { ...view, summary: excerpt };
  return {
    brief,
    summarised: new Map(
      summaries.map((machineSummary) => [machineSummary.language, { ...brief, machineSummary }]),
    ),
    full: { ...view, summary: abstract },
    thread,
  };
}

const translations = new WeakMap<PaperView, Map<string, PaperView>>();

/** Readers of one language get the same object, so that what is rendered from it is made once. */
export function paperIn(language: string, paper: PaperView): PaperView {
  if (language === ENGLISH) return paper;
  const known = translations.get(paper) ?? new Map<string, PaperView>();
  const view = known.get(language) ?? { ...paper, byline: byline(paper.authors, language) };
  translations.set(paper, known.set(language, view));
  return view;
}

/** With a summary if the reader wants one and there is one. Readers who are alike get the same object. */
export function briefFor({ brief, summarised }: PreparedPaper, reading: Reading): PaperView {
  const { language } = reading;
  return paperIn(language, (wantsSummaries(reading) && summarised.get(language)) || brief);
}

/** Keeps papers for a few minutes, which spans a send and leaves upvotes fresh. */
export function createPaperPreparer(
  db: Database,
  clock: Clock,
  { publicUrl, llm }: Settings,
): PaperPreparer {
  const cache = new LRUCache<number, PreparedPaper>({
    max: 4000,
    ttl: 5 * MINUTE,
    ttlResolution: 0,
    perf: { now: () => clock.elapsed() },
  });
  return async (listingIds) => {
    const found = new Map<number, PreparedPaper>();
    const missing: number[] = [];
    for (const id of new Set(listingIds)) {
      const prepared = cache.get(id);
      if (prepared) found.set(id, prepared);
      else missing.push(id);
    }
    if (missing.length === 0) return found;
    const papers = await papersOfListings(db, missing);
    const ids = [...papers.values()].map((paper) => paper.id);
    const threads = await threadsOf(db, ids);
    const summariesOf = await loadSummaries(db, llm ? [...papers.values()] : []);
    const appearances = await appearancesOf(db, ids);
    for (const [id, paper] of papers) {
      const venue = appearances.get(paper.id)?.map(spellAppearance).join(', ') ?? paper.venue;
      found.set(
        id,
        preparePaper({ ...paper, venue }, publicUrl, threads.get(paper.id), summariesOf(paper)),
      );
      cache.set(id, found.get(id));
    }
    return found;
  };
}
