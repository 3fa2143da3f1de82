import { UserError } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import {
  countLibraryItems,
  interestsOf,
  isPaused,
  type Preferences,
  preferencesOf,
  type Subscriber,
  type Suppression,
  savePreferences,
  sectionsOf,
  suppressionOf,
  tasteItemsOf,
} from '@offprint/subscribers';
import { checkSlugs, listTopics } from '@offprint/topics';
import type { SignedIn } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { feedPapers, type Preview, type PreviewNeeds, previewOf } from './previews.ts';
import { checkSourcesAndCategories, languageWarning } from './wishes.ts';

export async function currentPreferences(
  { db }: Needs<'db'>,
  reader: Subscriber,
): Promise<Preferences> {
  return preferencesOf(reader, await interestsOf(db, reader.id));
}

/** Refuses a topic or template that does not exist. A retired topic is kept, in case it returns. */
async function checkChoices<T extends Partial<Preferences>>(
  needs: Needs<'db' | 'templates'>,
  reader: Subscriber,
  changes: T,
): Promise<T> {
  const { template, topics } = changes;
  if (
    template &&
    template !== reader.template &&
    !(await needs.templates()).choices().some(({ slug }) => slug === template)
  )
    throw new UserError(say('There is no template "{template}"', { template }));
  await checkSourcesAndCategories(needs, changes, reader);
  if (!topics) return changes;
  const known = await listTopics(needs.db);
  const retired = reader.topics.filter((slug) => !known.some((topic) => topic.slug === slug));
  const current = checkSlugs(
    known,
    topics.filter((slug) => !retired.includes(slug)),
  );
  return { ...changes, topics: [...current, ...retired] };
}

export async function changePreferences(
  needs: Needs<'db' | 'clock' | 'templates'>,
  { reader }: SignedIn,
  changes: Partial<Preferences>,
): Promise<Subscriber> {
  return savePreferences(
    needs.db,
    reader.id,
    await checkChoices(needs, reader, changes),
    needs.clock.now(),
  );
}

/** Last week as it would be under changes that are not saved. */
export async function previewPreferences(
  needs: PreviewNeeds & Needs<'templates'>,
  by: SignedIn,
  changes: Partial<Preferences>,
): Promise<Preview> {
  const { reader } = by;
  const values = {
    ...(await currentPreferences(needs, reader)),
    ...(await checkChoices(needs, reader, changes)),
  };
  return previewOf(needs, by, { ...values, id: reader.id });
}

/** Whether digests come, and when. Every page and answer that promises one asks here. */
export type NextDigest =
  | { state: 'unsubscribed' }
  | { state: 'suppressed'; reason: Suppression['reason'] }
  | { state: 'paused' | 'due'; at: Date };

export async function nextDigestOf(
  { db, clock }: Needs<'db' | 'clock'>,
  reader: Subscriber,
): Promise<NextDigest> {
  const suppression = await suppressionOf(db, reader.email);
  if (suppression) return { state: 'suppressed', reason: suppression.reason };
  if (reader.status !== 'active') return { state: 'unsubscribed' };
  return { state: isPaused(reader, clock.now()) ? 'paused' : 'due', at: reader.nextDigestAt };
}

/** Why the reader's settings would not bring them what they expect, if so. */
export async function emptinessWarning(
  needs: Needs<'db' | 'recent'>,
  reader: Subscriber,
): Promise<Message | undefined> {
  const { authors, keywords } = reader;
  const wanted = (await tasteItemsOf(needs.db, reader.id)).filter(({ kind }) => kind !== 'dislike');
  const saved = await countLibraryItems(needs.db, reader.id);
  if (sectionsOf(reader).length + authors.length + keywords.length + wanted.length + saved === 0)
    return say(
      'No paper can match, as you have no topic, interest, author, keyword or liked paper',
    );
  const unread = languageWarning(await interestsOf(needs.db, reader.id));
  if (unread) return unread;
  const hadPapers = (await needs.recent.previewPool()).papers.length > 0;
  return hadPapers && (await feedPapers(needs, reader, 1)).length === 0
    ? say('No paper of the last week matches these settings, so you may get no digest')
    : undefined;
}
