import {
  type DigestView,
  digestView,
  listingsShown,
  type NewDigest,
  newsletterView,
  type PaperPreparer,
} from '@offprint/digests';
import type { Reading } from '@offprint/subscribers';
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
  const shared = {
    newsletter: newsletterView(settings.newsletter),
    papers: await prepare(digests.flatMap(listingsShown)),
    topicNames: await topicNames(db),
  };
  return (digest, reading) =>
    digestView(digest, {
      ...shared,
      reading,
      links: {
        web: digest.id ? links.digest(digest.id) : '',
        preferences: links.preferences,
        unsubscribe: digest.id ? links.unsubscribe(digest.subscriberId) : '',
      },
    });
}
