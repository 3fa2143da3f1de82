import { type Delivery, listDeliveries } from '@offprint/delivery';
import { type Digest, digestsOf, type Explanation, explainPaper } from '@offprint/digests';
import { UserError } from '@offprint/errors';
import { findPaper, type Paper, papersOfListings } from '@offprint/papers';
import {
  addSeedPapers,
  consentHistory,
  interestsOf,
  type Preferences,
  preferencesOf,
  readSeedPapers,
  resolveSeedPapers,
  type Subscriber,
  suppressionOf,
  type TasteItem,
  tasteItemsOf,
  type Vote,
} from '@offprint/subscribers';
import { checkSlugs, listTopics } from '@offprint/topics';
import type { Site } from '../site.ts';

export interface PastDigest extends Digest {
  url: string;
  /** Undefined once its delivery has been pruned. */
  state: Delivery['state'] | undefined;
  best: Paper | undefined;
}

type SeedOrVote = TasteItem & { kind: 'seed' | Vote };

/** More than are kept for any reader. */
const ALL = { limit: 10_000 };

export async function currentPreferences({ db }: Site, reader: Subscriber): Promise<Preferences> {
  return preferencesOf(reader, await interestsOf(db, reader.id));
}

/** Refuses a topic or template that does not exist. A retired topic is kept, in case it returns. */
export async function checkChoices<T extends Partial<Preferences>>(
  site: Site,
  reader: Subscriber,
  changes: T,
): Promise<T> {
  const { template, topics } = changes;
  if (
    template &&
    template !== reader.template &&
    !(await site.templates()).choices().some(({ slug }) => slug === template)
  )
    throw new UserError(`There is no template "${template}"`);
  if (!topics) return changes;
  const known = await listTopics(site.db);
  const retired = reader.topics.filter((slug) => !known.some((topic) => topic.slug === slug));
  const current = checkSlugs(
    known,
    topics.filter((slug) => !retired.includes(slug)),
  );
  return { ...changes, topics: [...current, ...retired] };
}

/** Newest first. */
export async function pastDigests({ db, links }: Site, reader: Subscriber): Promise<PastDigest[]> {
  const digests = await digestsOf(db, reader.id);
  const deliveries = await listDeliveries(db, { subscriberId: reader.id, kind: 'digest' }, ALL);
  const best = await papersOfListings(
    db,
    digests.flatMap(({ listingIds }) => listingIds.slice(0, 1)),
  );
  return digests.map((digest) => ({
    ...digest,
    url: links.digest(digest.id),
    state: deliveries.find(({ digestId }) => digestId === digest.id)?.state,
    best: best.get(digest.listingIds[0] ?? 0),
  }));
}

export async function explainFor(
  site: Site,
  reader: Subscriber,
  reference: string,
): Promise<Explanation & { paper: Paper | undefined }> {
  const paper = await findPaper(site.db, reference);
  const digests = (await pastDigests(site, reader))
    .filter(({ state }) => state !== 'failed' && state !== 'expired' && state !== 'cancelled')
    .map((digest) => ({
      ...digest,
      isQueued: digest.state === 'queued' || digest.state === 'sending',
    }));
  return {
    paper,
    ...(await explainPaper(site.db, paper, { pool: await site.digestPool(), reader, digests })),
  };
}

/** Newest first. Interests are stored with them, but are among the preferences. */
export async function seedsAndVotesOf({ db }: Site, reader: Subscriber): Promise<SeedOrVote[]> {
  const items = await tasteItemsOf(db, reader.id);
  return items.filter((item): item is SeedOrVote => item.kind !== 'interest');
}

/** Takes arXiv ids, links or BibTeX. Ids that are not stored here are looked up in the background. */
export async function importSeeds(
  { db, clock }: Site,
  reader: Subscriber,
  inputs: (string | Uint8Array)[],
): Promise<{ addedCount: number; skipped: string[] }> {
  if (inputs.length === 0) throw new UserError('Paste some arXiv ids, or choose a BibTeX file');
  const read = inputs.map((input) => readSeedPapers(input));
  const addedCount = await addSeedPapers(
    db,
    reader.id,
    read.flatMap(({ seeds }) => seeds),
    clock.now(),
  );
  await resolveSeedPapers(db);
  return { addedCount, skipped: read.flatMap(({ skipped }) => skipped) };
}

/** Everything that is kept about a reader, for them to take away. */
export async function exportOf(site: Site, reader: Subscriber): Promise<Record<string, unknown>> {
  const { db } = site;
  const { id, email, status, createdAt, addedBy } = reader;
  const digests = await digestsOf(db, id);
  const papers = await papersOfListings(
    db,
    digests.flatMap(({ listingIds, shown }) => listingIds.slice(0, shown)),
  );
  const paperOf = (listingId: number): object => ({
    title: papers.get(listingId)?.title,
    url: papers.get(listingId)?.url,
  });
  return {
    email,
    status,
    createdAt,
    addedBy,
    preferences: await currentPreferences(site, reader),
    consent: (await consentHistory(db, id)).map(({ action, means, at }) => ({ action, means, at })),
    suppression: (await suppressionOf(db, email)) ?? null,
    taste: (await seedsAndVotesOf(site, reader)).map(
      ({ kind, title, abstract, arxivId, createdAt }) => ({
        kind,
        title,
        abstract,
        arxivId,
        createdAt,
      }),
    ),
    digests: digests.map(({ localDate, listingIds, shown }) => ({
      date: localDate,
      papers: listingIds.slice(0, shown).map(paperOf),
    })),
    deliveries: (await listDeliveries(db, { subscriberId: id }, ALL)).map(
      ({ kind, recipient, state, createdAt, reply }) => ({
        kind,
        recipient,
        state,
        createdAt,
        reply,
      }),
    ),
  };
}
