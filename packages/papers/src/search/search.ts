import { type Database, indexedTransaction } from '@offprint/database';
import { sql } from 'kysely';
import { filtered, type Paging, type PaperFilter, type PaperPage } from '../browse.ts';
import { papersById, papersKnownAs } from '../find-papers.ts';
import { authorsCalled } from './by-author.ts';
import { type Found, findForgivingly } from './forgive.ts';
import { highlighter, type Span } from './highlight.ts';
import { identifiersIn, proseIn } from './pasted.ts';
import { MAX_QUERY_LENGTH, parseQuery, type QueryChange, termOf } from './query.ts';
import { headingMatches } from './ranked-ids.ts';
import { mostResults, type Scope, scopeOf } from './scope.ts';

/** More are a reference's, whose reader wants the paper. */
const MOST_NAMES_SOUGHT = 2;

export interface SearchPage extends PaperPage {
  /** There are more matches than `total`. */
  isCut: boolean;
  /** Finds the query in the title, abstract or an author of a paper on this page. */
  matchesIn(text: string): Span[];
  /** With any, these are the nearest papers, and not just those that match as typed. */
  changes?: QueryChange[];
  /** The authors whom a name in the query may mean, such as each Y. Wang in full. */
  authors?: string[];
}

/** The papers whose title holds the text as it stands. There, a minus is a dash and excludes nothing. */
async function findTitle(db: Database, scope: Scope, text: string): Promise<Found | undefined> {
  const query = { wanted: [[termOf(text, true)]], unwanted: [] };
  const ids = await headingMatches(db, scope, query, text);
  return ids.length > 0 ? { query, changes: [], ids } : undefined;
}

async function findByWords(db: Database, filter: PaperFilter, text: string): Promise<Found> {
  const { query, changes } = parseQuery(text);
  if (query.wanted.length === 0) return { query, changes: [], ids: [] };
  await sql`set local max_parallel_workers_per_gather = 0`.execute(db);
  const scope = await scopeOf(db, filter);
  const titled = query.unwanted.length > 0 ? await findTitle(db, scope, text) : undefined;
  if (titled) return titled;
  const found = await findForgivingly(db, scope, query, text);
  return { ...found, changes: found.ids.length > 0 ? [...found.changes, ...changes] : [] };
}

async function find(db: Database, filter: PaperFilter, text: string): Promise<Found> {
  const named = await papersKnownAs(db, identifiersIn(text));
  if (named.length === 0)
    return indexedTransaction(db, (within) => findByWords(within, filter, proseIn(text)));
  const passing = filtered(db, filter).select('papers.id').where('papers.id', 'in', named);
  const ids = (await passing.orderBy('papers.id').execute()).map(({ id }) => id);
  return { query: { wanted: [], unwanted: [] }, changes: [], ids };
}

/** Text that holds a stored paper's arXiv id, DOI or link finds that paper alone, if it passes the filter. */
export async function searchPapers(
  db: Database,
  text: string,
  filter: PaperFilter,
  { offset, limit }: Paging,
): Promise<SearchPage> {
  const { ids, query, changes } = await find(db, filter, text.slice(0, MAX_QUERY_LENGTH));
  const most = mostResults(filter);
  const papers = await papersById(db, ids.slice(0, most).slice(offset, offset + limit));
  const names = query.wanted.flat().flatMap(({ name }) => name ?? []);
  return {
    papers,
    total: Math.min(ids.length, most),
    isCut: ids.length > most,
    matchesIn: await highlighter(db, query, papers),
    changes,
    authors: names.length > MOST_NAMES_SOUGHT ? [] : await authorsCalled(db, names, ids),
  };
}
