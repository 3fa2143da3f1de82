import { UserError } from '@offprint/errors';
import {
  findPaper,
  mergePapers,
  type Paper,
  requirePaper,
  searchPapers,
  splitListing,
} from '@offprint/papers';
import { checkSlugs, correctTag, listTopics } from '@offprint/topics';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';

/** `paperId` is the paper that came of it. */
type Regrouped = Done & { paperId: number };

const MATCHES_SHOWN = 20;

/** The paper that the text names, or else those with its words, best first. Refuses if there is none. */
export async function papersMeantBy(
  { db }: Needs<'db'>,
  text: string,
): Promise<{ named?: Paper; matches: Paper[] }> {
  const named = await findPaper(db, text);
  if (named) return { named, matches: [] };
  const { papers, changes } = await searchPapers(db, text, {}, { offset: 0, limit: MATCHES_SHOWN });
  // An operator is about to merge or correct one, and must not be handed a near miss.
  if (papers.length > 0 && !changes?.length) return { matches: papers };
  throw new UserError(`No stored paper is known as "${text}", or has those words`, {
    code: 'not-found',
  });
}

export async function mergeTwoPapers(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  reference: string,
  otherReference: string,
): Promise<Regrouped> {
  const one = await requirePaper(needs.db, reference);
  const other = await requirePaper(needs.db, otherReference);
  const paperId = await mergePapers(needs.db, one.id, other.id);
  const note = `“${one.title}” and “${other.title}” are now one paper`;
  const done = await recorded(needs, by, `Merged papers ${one.id} and ${other.id}`, note);
  return { ...done, paperId };
}

export async function splitOffListing(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  listingId: number,
): Promise<Regrouped> {
  const paperId = await splitListing(needs.db, listingId);
  const action = `Split off listing ${listingId}, which is now paper ${paperId}`;
  return { ...(await recorded(needs, by, action)), paperId };
}

export async function correctTopic(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  { paper, slug, applies }: { paper: Paper; slug: string; applies: boolean },
): Promise<Done & { topic: string }> {
  const [topic = slug] = checkSlugs(await listTopics(needs.db), [slug]);
  await correctTag(needs.db, paper, topic, applies);
  const action = applies
    ? `Added the topic ${topic} to paper ${paper.id}`
    : `Removed the topic ${topic} from paper ${paper.id}`;
  return { ...(await recorded(needs, by, action, 'The tagger learns from this')), topic };
}
