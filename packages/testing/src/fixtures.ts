import type { SubscribersTable } from '@offprint/database';
import type { Instance } from '@offprint/instance';
import { mergeListings, type Paper, papersOfListings } from '@offprint/papers';
import { storeTerms } from '@offprint/relevance';
import { type Entry, storeDocument } from '@offprint/sources';
import {
  confirmSignup,
  createSignup,
  nextDigestTime,
  type Subscriber,
} from '@offprint/subscribers';
import { createTaggerLoader, tagPapers } from '@offprint/topics';
import type { Updateable } from 'kysely';

type Needs = Pick<Instance, 'db' | 'clock'>;

/** Invented abstracts that the shipped tagger files under one named topic each, or under none. */
export const ABOUT = {
  rlvr: 'We train language models by reinforcement learning with verifiable rewards (RLVR). A rule-based checker scores each answer, and GRPO updates the policy.',
  'multimodal-agents':
    'We present a multimodal GUI agent for computer use. It reads screenshots, then clicks and types over many steps to finish desktop and web tasks.',
  speech:
    'We propose a text-to-speech model and a speech recognition system. Both work on audio from many speakers, and lower the word error rate.',
  nothing:
    'We count the lichens on dry-stone walls in three valleys. Older walls carry more kinds.',
};

let invented = 0;

/** An invented arXiv entry, unlike any other that this makes. */
export function inventEntry(given: Partial<Entry> = {}): Entry {
  const number = String(++invented).padStart(5, '0');
  const arxivId = given.arxivId === undefined ? `2607.${number}` : given.arxivId;
  return {
    externalId: arxivId ?? `entry-${number}`,
    arxivId,
    title: `Invented paper ${number}`,
    abstract: ABOUT.rlvr,
    authors: [`Author ${number}`],
    categories: [],
    doi: null,
    url: null,
    pdfUrl: null,
    codeUrl: null,
    projectUrl: null,
    version: null,
    announce: null,
    publishedOn: null,
    listedOn: null,
    venue: null,
    subjectArea: null,
    organisation: null,
    upvotes: null,
    commentCount: null,
    ...given,
  };
}

/** Stores and curates invented entries, and returns the paper that each one ends up in. */
export async function addPapers(
  { db, clock }: Needs,
  given: Partial<Entry>[],
  { source = 'arxiv-cs.AI', backfill = false } = {},
): Promise<Paper[]> {
  const entries = given.map(inventEntry);
  const document = {
    format: 'papers-file' as const,
    entries,
    setAside: [],
    day: null,
    total: null,
  };
  await storeDocument(db, document, { source, backfill, day: null, now: clock.now() });
  while (await mergeListings(db));
  const tagger = await createTaggerLoader(db)();
  while (await tagPapers(db, tagger, clock, storeTerms));
  const query = db.selectFrom('listings').select(['id', 'externalId']).where('source', '=', source);
  const ids = new Map((await query.execute()).map(({ id, externalId }) => [externalId, id]));
  const papers = await papersOfListings(db, [...ids.values()]);
  return entries.flatMap((entry) => papers.get(ids.get(entry.externalId) ?? 0) ?? []);
}

/** A confirmed reader of `rlvr` at 07:00 UTC, who is not waiting for a first mail. */
export async function addSubscriber(
  { db, clock }: Needs,
  email: string,
  changes: Updateable<SubscribersTable> = {},
): Promise<Subscriber> {
  const now = clock.now();
  const wishes = { email, topics: ['rlvr'], hour: 7, timeZone: 'UTC' };
  const signup = await createSignup(db, { ...wishes, invited: false, createdAt: now });
  const confirmation = await confirmSignup(db, signup.id, now);
  if (!('subscriber' in confirmation)) throw new Error(`${email} could not be subscribed`);
  const nextDigestAt = nextDigestTime({ ...confirmation.subscriber, ...changes }, now);
  return db
    .updateTable('subscribers')
    .set({ awaitsFirstDigest: false, nextDigestAt, ...changes })
    .where('id', '=', confirmation.subscriber.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
