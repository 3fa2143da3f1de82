import {
  loadTastes,
  poolOf,
  type RankedPaper,
  type Ranking,
  rankForReader,
  spellReason,
} from '@offprint/digests';
import { inLanguage, say } from '@offprint/language';
import { MOST_IN_CONFERENCE, newestIds, papersById, type SearchPage } from '@offprint/papers';
import type { Subscriber } from '@offprint/subscribers';
import { MINUTE } from '@offprint/time';
import type { SignedIn } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { enforceRate, type RateNeeds } from '../rates.ts';
import { datedFilterOf, findPapers, PAGE_SIZE, type PaperQuery } from './papers.ts';

export interface PersonalPage extends SearchPage {
  /** The ids of the picks among the page's papers. */
  picks: Set<number>;
  /** By paper id. */
  reasons: Map<number, string>;
}

/** More than a week's. Of a longer list, the newest are sorted. */
export const MOST_SORTED = 4000;
const SORT_RATE = { most: 60, window: MINUTE };

/** Each sorted list may train a model, be it the reader's or a group's. */
export function enforceSortRate(needs: RateNeeds, { id }: Subscriber): Promise<void> {
  return enforceRate(needs, { key: `sorts ${id}`, ...SORT_RATE }, say('sorted pages'));
}

async function pageOfRanking(
  { db }: Needs<'db'>,
  reader: Subscriber,
  { reasonsOf }: Ranking,
  ranked: RankedPaper[],
): Promise<Pick<PersonalPage, 'papers' | 'picks' | 'reasons'>> {
  const ids = ranked.map(({ id }) => id);
  return {
    papers: await papersById(db, ids),
    picks: new Set(ranked.flatMap(({ id, isPick }) => (isPick ? id : []))),
    reasons: new Map(
      [...(await reasonsOf(ids))].map(([id, reason]) => [
        id,
        inLanguage(reader.language, spellReason(reason)),
      ]),
    ),
  };
}

/** Any list of papers, in the order that a digest would give it for the reader. */
export async function findPapersFor(
  needs: RateNeeds & Needs<'recent'>,
  { reader }: SignedIn,
  query: PaperQuery,
  pageSize = PAGE_SIZE,
): Promise<PersonalPage> {
  const { db, clock, recent } = needs;
  await enforceSortRate(needs, reader);
  const most = query.venue ? MOST_IN_CONFERENCE : MOST_SORTED;
  const found = query.q?.trim() ? await findPapers(needs, { ...query, page: 1 }, most) : undefined;
  const filter = await datedFilterOf(needs, query);
  const all = found?.papers.map(({ id }) => id) ?? (await newestIds(db, filter, most + 1));
  const ids = all.slice(0, most);
  const taste = (await loadTastes(db, await recent.previewPool(), [reader]))(reader.id);
  const pool = await (query.venue && !found
    ? recent.sharedPool(ids)
    : poolOf(db, ids, clock.now()));
  const ranking = await rankForReader(db, pool, ids, reader, taste);
  const start = (query.page - 1) * pageSize;
  return {
    ...(await pageOfRanking(needs, reader, ranking, ranking.papers.slice(start, start + pageSize))),
    total: ranking.papers.length,
    isCut: found?.isCut ?? all.length > most,
    matchesIn: found?.matchesIn ?? (() => []),
    changes: found?.changes,
    authors: found?.authors,
  };
}

/** The reader's picks of the last week that they have not voted on, best first. */
export async function recentPicks(
  needs: Needs<'db' | 'recent'>,
  reader: Subscriber,
  limit: number,
): Promise<PersonalPage> {
  const { db, recent } = needs;
  const pool = await recent.previewPool();
  const taste = (await loadTastes(db, pool, [reader]))(reader.id);
  const ranking = await rankForReader(
    db,
    pool,
    pool.papers.map(({ id }) => id),
    reader,
    taste,
  );
  const picks = ranking.papers.filter(({ isPick, isKnown }) => isPick && !isKnown);
  const page = await pageOfRanking(needs, reader, ranking, picks.slice(0, limit));
  return { ...page, total: picks.length, isCut: false, matchesIn: () => [] };
}
