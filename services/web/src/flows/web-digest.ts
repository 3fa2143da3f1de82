import { groupBy } from '@offprint/collections';
import {
  type Digest,
  type DigestView,
  digestsById,
  digestView,
  listingsShown,
  type NewDigest,
  newsletterView,
  type PaperView,
  previewDigest,
} from '@offprint/digests';
import { UserError } from '@offprint/errors';
import { papersOfListings } from '@offprint/papers';
import {
  castVote,
  type Preferences,
  subscriberById,
  type Vote,
  votesOf,
} from '@offprint/subscribers';
import { MINUTE } from '@offprint/time';
import { checkSlugs, listTopics, topicNames } from '@offprint/topics';
import { found } from '../http/errors.ts';
import { enforceRate } from '../http/rates.ts';
import type { Site } from '../site.ts';

type PreviewSettings = Pick<
  Preferences,
  'topics' | 'length' | 'fullAbstracts' | 'authors' | 'keywords' | 'mutedWords' | 'interests'
>;

interface WebDigest {
  view: DigestView;
  /** By section. */
  passedOver: Record<string, PaperView[]>;
  /** By paper id. */
  votes: Record<number, Vote>;
}

/** A first digest can pass over two weeks of papers. Its sections share this many. */
const MOST_PASSED_OVER = 600;
const LONGEST_PREVIEW = 100;
const NEWCOMER_LENGTH = 10;
const PREVIEW_RATE = { most: 20, window: MINUTE };

export async function digestByToken({ db, tokens }: Site, token: string): Promise<Digest> {
  const [id = 0] = tokens.verify('digest', token) ?? [];
  return found((await digestsById(db, [id])).get(id), 'digest, or it is too old to be kept');
}

async function viewOf(
  site: Site,
  digest: NewDigest & { id?: number },
  fullAbstracts: boolean,
): Promise<DigestView | undefined> {
  const { db, links, settings } = site;
  return digestView(digest, {
    newsletter: newsletterView(settings.newsletter),
    papers: await site.preparePapers(listingsShown(digest)),
    topicNames: await topicNames(db),
    fullAbstracts,
    links: {
      web: digest.id ? links.digest(digest.id) : '',
      preferences: links.preferences,
      unsubscribe: digest.id ? links.unsubscribe(digest.subscriberId) : '',
    },
  });
}

/** The papers behind each "N more", by section and best first. */
async function passedOverIn(
  site: Site,
  { listingIds, sections, shown }: Digest,
): Promise<Record<string, PaperView[]>> {
  const entries = listingIds
    .map((id, place) => ({ id, section: sections[place] ?? '' }))
    .slice(shown);
  const bySection = groupBy(entries, (entry) => entry.section);
  const share = Math.ceil(MOST_PASSED_OVER / bySection.size);
  const groups = [...bySection].map(
    ([section, own]) => [section, own.slice(0, share).map(({ id }) => id)] as const,
  );
  const papers = await site.preparePapers(groups.flatMap(([, ids]) => ids));
  return Object.fromEntries(
    groups.map(([section, ids]) => [section, ids.flatMap((id) => papers.get(id)?.brief ?? [])]),
  );
}

/** All that a digest's link shows. Of the reader's votes, that is only those on its own papers. */
export async function openDigest(site: Site, token: string): Promise<WebDigest> {
  const digest = await digestByToken(site, token);
  const reader = found(await subscriberById(site.db, digest.subscriberId), 'digest');
  const view = found(await viewOf(site, digest, reader.fullAbstracts), 'digest');
  const passedOver = await passedOverIn(site, digest);
  const papers = [...view.items.map(({ paper }) => paper), ...Object.values(passedOver).flat()];
  const ids = new Set(papers.map(({ id }) => id));
  const votes = [...(await votesOf(site.db, reader.id))].filter(([id]) => ids.has(id));
  return { view, passedOver, votes: Object.fromEntries(votes) };
}

/** A digest's link may have been forwarded, so it can vote only on that digest's own papers. */
export async function voteInDigest(
  { db, clock }: Site,
  digest: Digest,
  paperId: number,
  vote: Vote | null,
): Promise<void> {
  const papers = [...(await papersOfListings(db, digest.listingIds)).values()];
  const paper = found(
    papers.find(({ id }) => id === paperId),
    'paper in this digest',
  );
  await castVote(db, { subscriberId: digest.subscriberId, paper, vote }, clock.now());
}

/** Last week as one digest. With `id`, that reader's votes and seed papers count too. */
export async function lastWeekFor(
  site: Site,
  settings: PreviewSettings & { id?: number },
): Promise<NewDigest> {
  const digest = await previewDigest(
    site.db,
    await site.previewPool(),
    settings,
    (await site.lastWeek()).to,
  );
  return { ...digest, shown: Math.min(digest.shown, LONGEST_PREVIEW) };
}

/** A preview ranks a week of papers, so each client may have only so many. */
export async function previewOf(
  site: Site,
  client: string,
  settings: PreviewSettings & { id?: number },
): Promise<DigestView | undefined> {
  await enforceRate(site, { key: `previews ${client}`, ...PREVIEW_RATE }, 'previews');
  return viewOf(site, await lastWeekFor(site, settings), settings.fullAbstracts);
}

/** A short taste, for someone who has chosen only topics so far. */
export async function previewForNewcomer(
  site: Site,
  client: string,
  topics: string[],
): Promise<DigestView | undefined> {
  if (topics.length === 0) throw new UserError('Choose at least one topic to see a preview');
  return previewOf(site, client, {
    topics: checkSlugs(await listTopics(site.db), topics),
    length: NEWCOMER_LENGTH,
    fullAbstracts: false,
    authors: [],
    keywords: [],
    mutedWords: [],
    interests: [],
  });
}
