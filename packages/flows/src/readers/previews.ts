import {
  type DigestView,
  type InterestReach,
  isTopicSection,
  type NewDigest,
  type PreviewChoices,
  papersToVoteOn,
  previewDigest,
  reachOfInterests,
  TOPICS_ONLY,
} from '@offprint/digests';
import { ENGLISH, say } from '@offprint/language';
import { findPaper, type Paper, papersById, papersOfListings } from '@offprint/papers';
import { interestsOf, type Reading, type Subscriber } from '@offprint/subscribers';
import { MINUTE } from '@offprint/time';
import type { Visitor } from '../actors.ts';
import { loadDigestViews } from '../digest-views.ts';
import type { Needs } from '../needs.ts';
import { enforceRate, type RateNeeds } from '../rates.ts';
import { checkWishes, type Wishes } from './wishes.ts';

export type PreviewNeeds = RateNeeds & Needs<'links' | 'settings' | 'recent'>;

type PreviewSettings = PreviewChoices & Reading;

export interface Preview {
  /** Undefined when nothing matches. */
  view: DigestView | undefined;
  interests: InterestReach[];
  /** The arXiv ids of seed papers that are not stored here, and so had no say. */
  unknownPapers: string[];
}

const LONGEST_PREVIEW = 100;
const NEWCOMER_LENGTH = 10;
const PREVIEW_RATE = { most: 20, window: MINUTE };
const SAMPLE_LENGTH = 20;
const NOTHING_MORE = {
  fullAbstracts: false,
  summaries: true,
  language: ENGLISH,
  ...TOPICS_ONLY,
  interests: [],
};

/** Last week as one digest. With `id`, that reader's votes and seed papers count too. */
async function lastWeekFor(
  needs: Needs<'db' | 'recent'>,
  settings: PreviewSettings,
): Promise<NewDigest> {
  const digest = await previewDigest(
    needs.db,
    await needs.recent.previewPool(),
    settings,
    (await needs.recent.lastWeek()).to,
  );
  return { ...digest, shown: Math.min(digest.shown, LONGEST_PREVIEW) };
}

async function viewOfLastWeek(
  needs: PreviewNeeds,
  settings: PreviewSettings,
): Promise<DigestView | undefined> {
  const digest = await lastWeekFor(needs, settings);
  const show = await loadDigestViews(needs, needs.recent.prepare, [digest]);
  return show(digest, settings);
}

/** A preview ranks a week of papers, so each client may have only so many. */
export function enforcePreviewRate(needs: RateNeeds, { client }: Visitor): Promise<void> {
  return enforceRate(needs, { key: `previews ${client}`, ...PREVIEW_RATE }, say('previews'));
}

export async function previewOf(
  needs: PreviewNeeds,
  by: Visitor,
  settings: PreviewSettings,
): Promise<Preview> {
  await enforcePreviewRate(needs, by);
  const view = await viewOfLastWeek(needs, settings);
  return { view, interests: await weeklyReach(needs, settings.interests), unknownPapers: [] };
}

/** What each interest finds, or keeps out, in the last week. Empty while there are no papers to count. */
export async function weeklyReach(
  { recent }: Needs<'recent'>,
  interests: string[],
): Promise<InterestReach[]> {
  if (interests.length === 0) return [];
  const pool = await recent.previewPool();
  return pool.papers.length > 0 ? reachOfInterests(pool, interests) : [];
}

/** A short sample, for someone who has given no address yet. Nothing of it is kept. */
export async function previewForNewcomer(
  needs: PreviewNeeds,
  by: Visitor,
  wishes: Wishes,
): Promise<Preview> {
  const { seedPapers: ids, ...checked } = await checkWishes(needs, wishes);
  const stored = await Promise.all(ids.map((id) => findPaper(needs.db, id)));
  const seedPapers = stored.flatMap((paper) => paper ?? []);
  const preview = await previewOf(needs, by, {
    ...NOTHING_MORE,
    ...checked,
    seedPapers,
    language: by.language,
    length: NEWCOMER_LENGTH,
  });
  return { ...preview, unknownPapers: ids.filter((_, place) => !stored[place]) };
}

/** What a new reader would get from the latest stored papers, for trying a template on. `muted` keeps a title out. */
export async function previewForTemplate(
  needs: PreviewNeeds,
  muted?: string,
  language = ENGLISH,
): Promise<DigestView | undefined> {
  const { bySection } = await needs.recent.previewPool();
  const usual = needs.settings.signup.defaults.topics.filter((slug) => bySection.has(slug));
  const topics = usual.length > 0 ? usual : [...bySection.keys()].filter(isTopicSection);
  return viewOfLastWeek(needs, {
    ...NOTHING_MORE,
    topics,
    language,
    mutedWords: muted ? [muted] : [],
    length: SAMPLE_LENGTH,
  });
}

/** From the reader's settings and not from their digests, so that it goes on while mail is paused. */
export async function feedPapers(
  needs: Needs<'db' | 'recent'>,
  reader: Subscriber,
  length: number,
): Promise<Paper[]> {
  const interests = await interestsOf(needs.db, reader.id);
  const { listingIds, shown } = await lastWeekFor(needs, { ...reader, interests, length });
  const papers = await papersOfListings(needs.db, listingIds.slice(0, shown));
  return listingIds.flatMap((id) => papers.get(id) ?? []);
}

/** Ten papers of the last week, on which a few votes say most about a new reader. */
export async function quickVotePapers(
  { db, recent }: Needs<'db' | 'recent'>,
  reader: Subscriber,
): Promise<Paper[]> {
  const choices = { ...reader, interests: await interestsOf(db, reader.id) };
  return papersById(db, await papersToVoteOn(db, await recent.previewPool(), choices));
}
