import type { Database, DigestReason } from '@offprint/database';
import { scorePapers, TASTE_LIMITS } from '@offprint/relevance';
import { type Group, recommendedIds } from '@offprint/subscribers';
import { candidatesAmong, choosePapers } from './choose.ts';
import { type Contents, contentsOf } from './contents.ts';
import { MOST_PICKS } from './draft.ts';
import { findMatches, hasLikings, TOPICS_ONLY } from './matches.ts';
import { type Pool, poolOf } from './pool.ts';
import { type PreviewChoices, tasteUnder } from './preview.ts';

export interface GroupPick {
  paperId: number;
  /** The paper's lead listing, by which a ledger should name it. */
  listingId: number;
  /** A topic's slug, or `PERSONAL_SECTION`. */
  section: string;
  /** The group's taste singles it out. Otherwise it is only in one of its topics. */
  isPick: boolean;
  /** A `seed` is a paper that was recommended. */
  reason: DigestReason | undefined;
}

/** A group is a reader whose seed papers are its recommendations. Nothing of a member's own is read. */
async function asReader(db: Database, pool: Pool, group: Group): Promise<PreviewChoices> {
  const ids = (await recommendedIds(db, group.id)).slice(0, TASTE_LIMITS.liked);
  const { byListing } = await poolOf(db, ids, pool.loadedAt);
  const { topics, interests, length } = group;
  const seedPapers = ids.flatMap((id) => byListing.get(id) ?? []);
  return { ...TOPICS_ONLY, topics, interests, length, seedPapers };
}

/**
 * The group's best papers of the pool, best first, and at most `group.length`. It leaves out those that
 * were recommended, and those of the listings in `sent`. It writes nothing, and is not for a transaction.
 */
export async function picksForGroup(
  db: Database,
  pool: Pool,
  group: Group,
  sent: Iterable<number> = [],
): Promise<GroupPick[]> {
  const reader = await asReader(db, pool, group);
  const { taste, unsaved } = await tasteUnder(db, pool, reader);
  const spent = new Set([...sent].map((listingId) => pool.byListing.get(listingId)));
  const matches = await findMatches(pool, reader, taste, (paper) => spent.has(paper));
  const terms = { freshFrom: pool.loadedAt, hasLikings: hasLikings(taste) };
  const choice = choosePapers(candidatesAmong(matches, terms), group.length, MOST_PICKS);
  const [{ extras }] = (await contentsOf(db, [choice], unsaved)) as [Contents];
  return choice.matches.slice(0, choice.shown).map(({ paper, section }, place) => ({
    paperId: paper.id,
    listingId: paper.leadListingId,
    section,
    isPick: place < choice.picks,
    reason: extras.reasons?.[paper.leadListingId] as DigestReason | undefined,
  }));
}

/** How well any papers fit the group's taste, by id. `pool` shows the model what is usual. */
export async function fitsForGroup(
  db: Database,
  pool: Pool,
  group: Group,
  paperIds: number[],
): Promise<Map<number, number>> {
  const { taste } = await tasteUnder(db, pool, await asReader(db, pool, group));
  if (!taste) return new Map();
  const judged = await poolOf(db, paperIds, pool.loadedAt);
  const { score } = scorePapers(taste.model, await judged.index());
  return new Map(judged.papers.map(({ id, index }) => [id, score[index] ?? 0]));
}
