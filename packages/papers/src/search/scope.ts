import type { Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import { filtered, newestIds, type PaperFilter } from '../browse.ts';

/** A filter that passes no more is applied once, and then stands as a list of ids. */
const MOST_LISTED = 6000;

/** The papers that a search may find. */
export interface Scope {
  /** A condition on `paper_words`. */
  allowed: RawBuilder<unknown>;
  /** The allowed papers are so few that reading them is quicker than asking an index of words. */
  isNarrow: boolean;
  /** Ids by their papers' dates, the newest first. Unless it is narrow, others are among them. */
  newest(offset: number, limit: number): Promise<number[]>;
}

export async function scopeOf(db: Database, filter: PaperFilter): Promise<Scope> {
  const { conditions = [], ...fields } = filter;
  // With a source, the days are those of its listings and not the papers' own.
  const days = filter.source ? {} : { from: filter.from, to: filter.to };
  const newest: Scope['newest'] = (offset, limit) => newestIds(db, days, limit, offset);
  if (conditions.length === 0 && !Object.values(fields).some(Boolean))
    return { allowed: sql`true`, isNarrow: false, newest };

  const passing = filtered(db, filter).select('papers.id');
  const { rows } = await sql<{ ids: number[] }>`
    select coalesce(json_agg(id order by listed_on desc nulls last, id desc), '[]') as ids
    from ${passing.select('papers.listedOn').limit(MOST_LISTED + 1)} as passing`.execute(db);
  const ids = rows[0]?.ids ?? [];
  if (ids.length > MOST_LISTED)
    return { allowed: sql`paper_id in ${passing}`, isNarrow: false, newest };
  return {
    allowed: sql`paper_id = any(${ids})`,
    isNarrow: true,
    newest: async (offset, limit) => ids.slice(offset, offset + limit),
  };
}
