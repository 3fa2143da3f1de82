import {
  type DigestView,
  digestView,
  listingsShown,
  loadShownNotes,
  type NewDigest,
  newsletterView,
  type PaperPreparer,
  recommendationIdsIn,
} from '@offprint/digests';
import { copiesOf, type Reading } from '@offprint/subscribers';
import { topicNames } from '@offprint/topics';
import type { Needs } from './needs.ts';

export type ShowDigest = (
  digest: NewDigest & { id?: number },
  reading: Reading,
) => DigestView | undefined;

/**
 * Loads what the digests need, in a few queries for all, for mails, pages and previews alike. A digest
 * that is not saved has no links of its own.
 */
export async function loadDigestViews(
  { db, links, settings }: Needs<'db' | 'links' | 'settings'>,
  prepare: PaperPreparer,
  digests: NewDigest[],
): Promise<ShowDigest> {
  const [ids, readers] = [
    digests.flatMap(recommendationIdsIn),
    digests.map((each) => each.subscriberId),
  ];
  const notesIn = await loadShownNotes(db, digests);
  const shared = {
    newsletter: newsletterView(settings.newsletter),
    papers: await prepare(digests.flatMap(listingsShown)),
    topicNames: await topicNames(db),
    copies: ids.length > 0 ? await copiesOf(db, readers, { ids }) : [],
  };
  return (digest, reading) =>
    digestView(digest, {
      ...shared,
      reading,
      editorsNotes: notesIn(digest),
      links: {
        web: digest.id ? links.digest(digest.id) : '',
        preferences: links.preferences,
        unsubscribe: digest.id ? links.unsubscribe(digest.subscriberId) : '',
      },
    });
}
