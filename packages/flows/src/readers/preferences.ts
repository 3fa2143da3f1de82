import type { DigestView } from '@offprint/digests';
import { UserError } from '@offprint/errors';
import type { Preferences, Subscriber } from '@offprint/subscribers';
import { interestsOf, preferencesOf, savePreferences } from '@offprint/subscribers';
import { checkSlugs, listTopics } from '@offprint/topics';
import type { SignedIn } from '../actors.ts';
import type { Needs } from '../needs.ts';
import type { PreviewNeeds } from './previews.ts';
import { previewOf } from './previews.ts';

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
    throw new UserError(`There is no template "${template}"`);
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
): Promise<DigestView | undefined> {
  const { reader } = by;
  const values = {
    ...(await currentPreferences(needs, reader)),
    ...(await checkChoices(needs, reader, changes)),
  };
  return previewOf(needs, by, { ...values, id: reader.id });
}
