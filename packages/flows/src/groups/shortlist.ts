import { groupBy } from '@offprint/collections';
import { fitsForGroup, type Pool } from '@offprint/digests';
import { type Paper, papersById } from '@offprint/papers';
import { PICK_SCORE } from '@offprint/relevance';
import {
  findMeetings,
  type Group,
  type Recommendation,
  recommendationsOf,
  recommendedIds,
} from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import type { Needs } from '../needs.ts';

export interface RecommendedPaper {
  paper: Paper;
  /** Oldest first, one for each person. */
  recommendations: Recommendation[];
}

const SHORTLIST_LENGTH = 10;
const MOST_CONSIDERED = 200;
/** A recommendation counts in full for a week, and then loses half in this time. */
const HALF_LIFE = 21 * DAY;
/** The most that taste can add: less than one more colleague's word. */
const TASTE_WEIGHT = 0.8;
const BEST_FIT = 3 * PICK_SCORE;

/** In the order of `ids`. */
export async function withRecommendations(
  { db }: Needs<'db'>,
  group: Group,
  ids: number[],
): Promise<RecommendedPaper[]> {
  const byPaper = groupBy(await recommendationsOf(db, group.id, ids), ({ paperId }) => paperId);
  const papers = await papersById(db, ids);
  return papers.map((paper) => ({ paper, recommendations: byPaper.get(paper.id) ?? [] }));
}

function weightOf({ createdAt }: Recommendation, now: Date): number {
  return 0.5 ** (Math.max(0, +now - +createdAt - 7 * DAY) / HALF_LIFE);
}

/**
 * What present members have recommended and no meeting has taken up, best first. `pool` is that of
 * digests. It writes nothing, and is not for a transaction.
 */
export async function shortlistOf(
  needs: Needs<'db' | 'clock'>,
  group: Group,
  pool: Pool,
): Promise<RecommendedPaper[]> {
  const { db, clock } = needs;
  const meetings = await findMeetings(db, { groupId: group.id });
  const taken = new Set(
    meetings.flatMap(({ paperId, isCancelled }) => (isCancelled ? [] : paperId)),
  );
  const ids = (await recommendedIds(db, group.id))
    .filter((id) => !taken.has(id))
    .slice(0, MOST_CONSIDERED);
  if (ids.length === 0) return [];
  const fits = await fitsForGroup(db, pool, group, ids);
  const ranked = (await withRecommendations(needs, group, ids)).flatMap((entry) => {
    const recommendations = entry.recommendations.filter(({ name }) => name !== null);
    const support = recommendations.reduce((sum, each) => sum + weightOf(each, clock.now()), 0);
    const fit = Math.min(1, Math.max(0, fits.get(entry.paper.id) ?? 0) / BEST_FIT);
    const value = support + TASTE_WEIGHT * fit;
    return recommendations.length > 0 ? { paper: entry.paper, recommendations, value } : [];
  });
  return ranked
    .sort((a, b) => b.value - a.value)
    .slice(0, SHORTLIST_LENGTH)
    .map(({ paper, recommendations }) => ({ paper, recommendations }));
}
