import type { Paper } from '@offprint/papers';
import { mergePapers, requirePaper, splitListing } from '@offprint/papers';
import { checkSlugs, correctTag, listTopics } from '@offprint/topics';
import type { Done, Operator } from '../actors.ts';
import { recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';

/** `paperId` is the paper that came of it. */
type Regrouped = Done & { paperId: number };

export async function mergeTwoPapers(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  reference: string,
  otherReference: string,
): Promise<Regrouped> {
  const one = await requirePaper(needs.db, reference);
  const other = await requirePaper(needs.db, otherReference);
  const paperId = await mergePapers(needs.db, one.id, other.id);
  return { ...(await recorded(needs, by, `Merged papers ${one.id} and ${other.id}`)), paperId };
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
