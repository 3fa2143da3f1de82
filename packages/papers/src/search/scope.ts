import type { Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import { filtered, newestIds, type PaperFilter } from '../browse.ts';

/** Ranking reads every match, so a broad query is cut to its newest. That bounds its time. */
export const MAX_RESULTS = 500;
/** A conference is searched and sorted whole. The largest have about a quarter of this. */
export const MOST_IN_CONFERENCE = 25_000;
/** A filter that passes no more is applied once, and then stands as a list of ids. */
const MOST_LISTED = 6000;

/** The papers that a search may find. */
export interface Scope {
  /** A condition on `paper_words`. */
  allowed: RawBuilder<unknown>;
  /** The allowed papers are so few that reading them is quicker than asking an index of words. */
  isNarrow: boolean;
  /** How many matches are ranked. */
  most: number;
  /** Ids by their papers' dates, the newest first. Unless it is narrow, others are among them. */
  newest(offset: number, limit: number): Promise<number[]>;
}

export function mostResults({ venue }: PaperFilter): number {
  return venue ? MOST_IN_CONFERENCE : MAX_RESULTS;
}

export async function scopeOf(db: Database, filter: PaperFilter): Promise<Scope> {
  const { conditions = [], ...fields } = filter;
  const most = mostResults(filter);
  // With a source, the days are those of its listings and not the papers' own.
  const days = filter.source ? {} : { from: filter.from, to: filter.to };
  const newest: Scope['newest'] = (offset, limit) => newestIds(db, days, limit, offset);
  if (conditions.length === 0 && !Object.values(fields).some(Boolean))
    return { allowed: sql`true`, isNarrow: false, most, newest };

  const passing = filtered(db, filter).select('papers.id');
  const { rows } = await sql<{ ids: number[] }>`
    select coalesce(json_agg(id order by listed_on desc nulls last, id desc), '[]') as ids
    from ${passing.select('papers.listedOn').limit(MOST_LISTED + 1)} as passing`.execute(db);
  const ids = rows[0]?.ids ?? [];
  if (ids.length > MOST_LISTED)
    return { allowed: sql`paper_id in ${passing}`, isNarrow: false, most, newest };
  return {
    allowed: sql`paper_id = any(${ids})`,
    isNarrow: true,
    most,
    newest: async (offset, limit) => ids.slice(offset, offset + limit),
  };
}
