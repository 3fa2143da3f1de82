import type { Database, DigestReason } from '@offprint/database';
import { scorePapers } from '@offprint/relevance';
import type { Subscriber } from '@offprint/subscribers';
import { contentsOf } from './contents.ts';
import { findMatches, hasLikings } from './matches.ts';
import type { Pool } from './pool.ts';
import type { ReaderTaste } from './tastes.ts';

export interface RankedPaper {
  id: number;
  isPick: boolean;
  /** The reader has voted on it, or given it as a seed. */
  isKnown: boolean;
}

export interface Ranking {
  /** Best first. */
  papers: RankedPaper[];
  /** By paper id, for those of the papers that have one. */
  reasonsOf(ids: number[]): Promise<Map<number, DigestReason>>;
}

const PLACES = { draft: 3, author: 2, pick: 2, keyword: 1, section: 0, 'spoken-against': -1 };

/** Puts all of a pool in a digest's order, leaving nothing out. Papers of which nothing is known keep that of `ids`. */
export async function rankForReader(
  db: Database,
  pool: Pool,
  ids: number[],
  reader: Subscriber,
  taste: ReaderTaste | undefined,
): Promise<Ranking> {
  const matches = new Map(
    (await findMatches(pool, reader, taste)).map((match) => [match.paper.id, match]),
  );
  const scores =
    taste && hasLikings(taste) ? scorePapers(taste.model, await pool.index()).score : undefined;
  const ranked = ids.flatMap((id) => {
    const [paper, match] = [pool.byListing.get(id), matches.get(id)];
    const place = match?.bar?.kind === 'muted' ? -1 : PLACES[match?.claim ?? 'section'];
    return paper
      ? {
          id,
          place,
          isKnown: match?.bar?.kind === 'known',
          fit: match?.fit ?? scores?.[paper.index] ?? 0,
        }
      : [];
  });
  ranked.sort((a, b) => b.place - a.place || b.fit - a.fit);
  return {
    papers: ranked.map(({ id, place, isKnown }) => ({
      id,
      isKnown,
      isPick: place >= PLACES.pick,
    })),
    async reasonsOf(wanted): Promise<Map<number, DigestReason>> {
      const shown = wanted.flatMap((id) => matches.get(id) ?? []).filter(({ bar }) => !bar);
      const [contents] = await contentsOf(db, [{ matches: shown, picks: 0, shown: shown.length }]);
      return new Map(
        shown.flatMap(({ paper }) => {
          const reason = contents?.extras.reasons?.[paper.leadListingId];
          return typeof reason === 'object' ? [[paper.id, reason]] : [];
        }),
      );
    },
  };
}
