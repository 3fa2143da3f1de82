import { count, MINUTE, oneLine } from '@offprint/config';
import type { Database } from '@offprint/database';
import { type Paper, papersOfListings } from '@offprint/papers';
import { type PaperTag, type StoredThread, tagsOf, threadsOf } from '@offprint/topics';
import { LRUCache } from 'lru-cache';
import { keySentence } from '../excerpt/key-sentence.ts';
import type { PaperView } from './contract.ts';

/** All that is worked out once for a paper, however many readers get it. */
export interface PreparedPaper {
  brief: PaperView;
  full: PaperView;
  /** Why it is in each of its topics. */
  reasons: Map<string, string>;
  thread: StoredThread | undefined;
}

/** By listing id. */
export type PaperPreparer = (listingIds: number[]) => Promise<Map<number, PreparedPaper>>;

const NAMES_SHOWN = 3;
/** Above arXiv's limit. A feed may put a whole article where the abstract should be. */
const LONGEST_ABSTRACT = 3000;

export function byline(authors: string[]): string {
  if (authors.length <= NAMES_SHOWN + 1) return authors.join(', ');
  return `${authors.slice(0, NAMES_SHOWN).join(', ')} and ${count(authors.length - NAMES_SHOWN, 'other')}`;
}

function reasonFor({ name, phrases }: PaperTag): string {
  const quoted = phrases.slice(0, 2).map((phrase) => `“${phrase}”`);
  return quoted.length > 0 ? `Mentions ${quoted.join(' and ')}` : `Filed under ${name}`;
}

export function preparePaper(
  paper: Paper,
  siteUrl: string,
  tags: PaperTag[],
  thread?: StoredThread,
): PreparedPaper {
  const { id, title, authors, pdfUrl, codeUrl, projectUrl, organisation, venue } = paper;
  const pageUrl = `${siteUrl}/papers/${id}`;
  const abstract = paper.abstract && oneLine(paper.abstract, LONGEST_ABSTRACT);
  const excerpt = abstract && keySentence(abstract, title);
  const view = {
    ...{ id, title, authors, pdfUrl, codeUrl, projectUrl, organisation, venue, abstract, excerpt },
    ...{ pageUrl, url: paper.url ?? pageUrl, byline: byline(authors), upvotes: paper.upvotes ?? 0 },
  };
  return {
    brief: { ...view, summary: excerpt },
    full: { ...view, summary: abstract },
    reasons: new Map(tags.map((tag) => [tag.topic, reasonFor(tag)])),
    thread,
  };
}

/** Keeps papers for a few minutes, which spans a send and leaves upvotes fresh. */
export function createPaperPreparer(db: Database, siteUrl: string): PaperPreparer {
  const cache = new LRUCache<number, PreparedPaper>({ max: 4000, ttl: 5 * MINUTE });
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
    const [tags, threads] = [await tagsOf(db, ids), await threadsOf(db, ids)];
    for (const [id, paper] of papers) {
      found.set(id, preparePaper(paper, siteUrl, tags.get(paper.id) ?? [], threads.get(paper.id)));
      cache.set(id, found.get(id));
    }
    return found;
  };
}
