import type { DigestView, NewDigest } from '@offprint/digests';
import { previewDigest } from '@offprint/digests';
import { UserError } from '@offprint/errors';
import type { Paper } from '@offprint/papers';
import { papersOfListings } from '@offprint/papers';
import type { Preferences, Subscriber } from '@offprint/subscribers';
import { interestsOf } from '@offprint/subscribers';
import { MINUTE } from '@offprint/time';
import { checkSlugs, listTopics } from '@offprint/topics';
import type { Visitor } from '../actors.ts';
import { loadDigestViews } from '../digest-views.ts';
import type { Needs } from '../needs.ts';
import type { RateNeeds } from '../rates.ts';
import { enforceRate } from '../rates.ts';

export type PreviewNeeds = RateNeeds & Needs<'links' | 'settings' | 'recent'>;

type PreviewSettings = Pick<
  Preferences,
  'topics' | 'length' | 'fullAbstracts' | 'authors' | 'keywords' | 'mutedWords' | 'interests'
>;

const LONGEST_PREVIEW = 100;
const NEWCOMER_LENGTH = 10;
const PREVIEW_RATE = { most: 20, window: MINUTE };
const SAMPLE_LENGTH = 20;
const TOPICS_ONLY = {
  fullAbstracts: false,
  authors: [],
  keywords: [],
  mutedWords: [],
  interests: [],
};

/** Last week as one digest. With `id`, that reader's votes and seed papers count too. */
async function lastWeekFor(
  needs: Needs<'db' | 'recent'>,
  settings: PreviewSettings & { id?: number },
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
  settings: PreviewSettings & { id?: number },
): Promise<DigestView | undefined> {
  const digest = await lastWeekFor(needs, settings);
  const show = await loadDigestViews(needs, needs.recent.prepare, [digest]);
  return show(digest, settings.fullAbstracts);
}

/** A preview ranks a week of papers, so each client may have only so many. */
export async function previewOf(
  needs: PreviewNeeds,
  { client }: Visitor,
  settings: PreviewSettings & { id?: number },
): Promise<DigestView | undefined> {
  await enforceRate(needs, { key: `previews ${client}`, ...PREVIEW_RATE }, 'previews');
  return viewOfLastWeek(needs, settings);
}

/** A short sample, for someone who has chosen only topics so far. */
export async function previewForNewcomer(
  needs: PreviewNeeds,
  by: Visitor,
  slugs: string[],
): Promise<DigestView | undefined> {
  if (slugs.length === 0) throw new UserError('Choose at least one topic to see a preview');
  const topics = checkSlugs(await listTopics(needs.db), slugs);
  return previewOf(needs, by, { ...TOPICS_ONLY, topics, length: NEWCOMER_LENGTH });
}

/** What a new reader would get from the latest stored papers, for trying a template on. */
export async function previewForTemplate(needs: PreviewNeeds): Promise<DigestView | undefined> {
  const { byTopic } = await needs.recent.previewPool();
  const usual = needs.settings.signup.defaults.topics.filter((slug) => byTopic.has(slug));
  const topics = usual.length > 0 ? usual : [...byTopic.keys()];
  return viewOfLastWeek(needs, { ...TOPICS_ONLY, topics, length: SAMPLE_LENGTH });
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
