import { type Delivery, digestOutcomes, listDeliveries } from '@offprint/delivery';
import {
  catchUpStarts,
  type Digest,
  digestsOf,
  type Explanation,
  explainPaper,
} from '@offprint/digests';
import { guessPaper, type Paper, papersOfListings } from '@offprint/papers';
import type { Subscriber } from '@offprint/subscribers';
import type { Needs } from '../needs.ts';
import { nextDigestOf } from './preferences.ts';

export interface PastDigest extends Digest {
  url: string;
  /** Undefined once its delivery has been pruned. */
  state: Delivery['state'] | undefined;
  inOutbox: boolean;
  best: Paper | undefined;
}

/** More than are kept for any reader. */
export const ALL_DELIVERIES = { limit: 10_000 };

/** Newest first. */
export async function pastDigests(
  { db, links }: Needs<'db' | 'links'>,
  reader: Subscriber,
): Promise<PastDigest[]> {
  const digests = await digestsOf(db, reader.id);
  const deliveries = await listDeliveries(db, { subscriberId: reader.id }, ALL_DELIVERIES);
  const best = await papersOfListings(
    db,
    digests.flatMap(({ listingIds }) => listingIds.slice(0, 1)),
  );
  const deliveryOf = new Map(deliveries.map((delivery) => [delivery.digestId, delivery]));
  return digests.map((digest) => ({
    ...digest,
    url: links.digest(digest.id),
    state: deliveryOf.get(digest.id)?.state,
    inOutbox: deliveryOf.get(digest.id)?.inOutbox ?? false,
    best: best.get(digest.listingIds[0] ?? 0),
  }));
}

/** A conference's mail does not count. */
export async function lastDigestOf(
  needs: Needs<'db' | 'links'>,
  reader: Subscriber,
): Promise<PastDigest | undefined> {
  return (await pastDigests(needs, reader)).find(({ extras }) => !extras.conference);
}

function doubtAbout({ state, inOutbox }: PastDigest): 'unknown' | 'outbox' | undefined {
  if (state === 'unknown') return 'unknown';
  return inOutbox ? 'outbox' : undefined;
}

export async function explainFor(
  needs: Needs<'db' | 'clock' | 'links' | 'recent' | 'settings'>,
  reader: Subscriber,
  reference: string,
): Promise<Explanation & { paper: Paper | undefined }> {
  const { db } = needs;
  const [paper, pool] = [await guessPaper(db, reference), await needs.recent.digestPool()];
  const { unsentDigests: unsent } = await digestOutcomes(db, [reader.id], new Date(0), {
    hasRelay: needs.settings.mail.relay !== undefined,
  });
  const digests = (await pastDigests(needs, reader))
    .filter(({ id }) => !unsent.includes(id))
    .map((digest) => ({
      ...digest,
      isQueued: digest.state === 'queued' || digest.state === 'sending',
      doubt: doubtAbout(digest),
    }));
  const { state } = await nextDigestOf(needs, reader);
  const obstacle = state === 'due' ? undefined : state;
  const catchUpFrom = (await catchUpStarts(db, [reader], unsent, needs.clock.now())).get(reader.id);
  return {
    paper,
    ...(await explainPaper(db, paper, { pool, reader, digests, obstacle, catchUpFrom })),
  };
}
