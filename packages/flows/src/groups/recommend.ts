import { picksForGroup } from '@offprint/digests';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { type Paper, papersById } from '@offprint/papers';
import {
  deleteRecommendations,
  membersOf,
  recommendedIds,
  saveRecommendation,
} from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { enforceSortRate } from '../browsing/for-me.ts';
import { paperKnownAs } from '../browsing/papers.ts';
import type { Needs } from '../needs.ts';
import { enforceRate, type RateNeeds } from '../rates.ts';
import { withGroupLocked } from './invite.ts';
import { type InGroup, memberAmong, requireOrganiser } from './members.ts';
import { type RecommendedPaper, shortlistOf, withRecommendations } from './shortlist.ts';

const LONGEST_COMMENT = 280;
const RECOMMEND_RATE = { most: 100, window: DAY };

/** `reference` is a paper's id, or an arXiv id or link. Doing it again changes the comment. */
export async function recommend(
  needs: RateNeeds,
  { group, member }: InGroup,
  reference: string | number,
  typed: string,
): Promise<Paper> {
  const paper = await paperKnownAs(needs, reference);
  const comment = oneLine(typed);
  if (comment.length > LONGEST_COMMENT)
    throw new UserError(
      say('A comment may have {most, number} characters', { most: LONGEST_COMMENT }),
    );
  const rate = { key: `recommendations ${member.subscriberId}`, ...RECOMMEND_RATE };
  await enforceRate(needs, rate, say('recommendations'));
  await withGroupLocked(needs.db, group, async (db) => {
    // They may have been removed since the request began, and their words with them.
    const present = memberAmong(await membersOf(db, group.id), member.id);
    await saveRecommendation(db, present, { paper, comment }, needs.clock.now());
  });
  return paper;
}

/** A member takes back their own. An organiser can take back everyone's, which takes the paper off the group's list. */
export async function withdrawRecommendation(
  needs: Needs<'db'>,
  by: InGroup,
  paperId: number,
  whose: 'mine' | 'everyones',
): Promise<void> {
  const everyones = whose === 'everyones';
  if (everyones) requireOrganiser(by);
  const { groupId, subscriberId } = by.member;
  const { id } = await paperKnownAs(needs, paperId);
  await deleteRecommendations(needs.db, everyones ? { groupId } : { groupId, subscriberId }, id);
}

/** The last recommended first. */
export async function recommendedPapers(
  needs: Needs<'db'>,
  { group }: InGroup,
  { page, perPage }: { page: number; perPage: number },
): Promise<{ papers: RecommendedPaper[]; total: number }> {
  const ids = await recommendedIds(needs.db, group.id);
  const shown = ids.slice((page - 1) * perPage, page * perPage);
  return { papers: await withRecommendations(needs, group, shown), total: ids.length };
}

export async function shortlistFor(
  needs: RateNeeds & Needs<'recent'>,
  by: InGroup,
): Promise<RecommendedPaper[]> {
  await enforceSortRate(needs, by.reader);
  return shortlistOf(needs, by.group, await needs.recent.digestPool());
}

/** The best of the last week's papers for the group's taste, which nobody has recommended. */
export async function groupPicksFor(
  needs: RateNeeds & Needs<'recent'>,
  by: InGroup,
): Promise<Paper[]> {
  await enforceSortRate(needs, by.reader);
  const picks = await picksForGroup(needs.db, await needs.recent.previewPool(), by.group);
  return papersById(
    needs.db,
    picks.map(({ paperId }) => paperId),
  );
}
