import type { Settings } from '@offprint/config';
import {
  createPaperPreparer,
  type DigestView,
  digestView,
  listingsShown,
  loadPreviewPool,
  newsletterView,
  previewDigest,
  sampleLinks,
} from '@offprint/digests';
import { hasDatabase, type Instance, openInstance } from '@offprint/instance';
import { addDays } from '@offprint/time';
import { topicNames } from '@offprint/topics';

const DAYS = 7;
const READER = { length: 20, authors: [], keywords: [], mutedWords: [], interests: [] };

async function latestDigest({ db, clock, settings }: Instance): Promise<DigestView | undefined> {
  const { day } = await db
    .selectFrom('papers')
    .select(({ fn }) => fn.max('listedOn').as('day'))
    .executeTakeFirstOrThrow();
  if (!day) return undefined;
  const pool = await loadPreviewPool(db, addDays(day, 1 - DAYS), day, clock.now());
  const usual = settings.signup.defaults.topics.filter((slug) => pool.byTopic.has(slug));
  const topics = usual.length > 0 ? usual : [...pool.byTopic.keys()];
  const digest = await previewDigest(db, pool, { ...READER, topics }, day);
  const newsletter = newsletterView(settings.newsletter);
  return digestView(digest, {
    newsletter,
    links: sampleLinks(newsletter),
    fullAbstracts: false,
    papers: await createPaperPreparer(db, clock, settings.publicUrl)(listingsShown(digest)),
    topicNames: await topicNames(db),
  });
}

/**
 * What a new reader would get from the latest stored papers. It never creates a database, and lets go
 * of one at once, so that `offprint start` need not wait for a preview.
 */
export async function loadRealDigest(settings: Settings): Promise<DigestView | undefined> {
  if (!hasDatabase(settings)) return undefined;
  const instance = await openInstance(settings, 'command');
  return latestDigest(instance).finally(instance.close);
}
