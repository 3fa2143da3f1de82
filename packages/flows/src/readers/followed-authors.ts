import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { soughtKeys } from '@offprint/papers';
import { MAX_FOLLOWED_AUTHORS, type Subscriber, savePreferences } from '@offprint/subscribers';
import { oneLine } from '@offprint/wording';
import type { SignedIn } from '../actors.ts';
import type { Needs } from '../needs.ts';

/** The names that a reader follows which find the same papers as this one, such as "Cho, K." for "K. Cho". */
export function followedAs({ authors }: Subscriber, name: string): string[] {
  const keysOf = (each: string): string => soughtKeys(each).sort().join();
  return authors.filter((each) => keysOf(each) === keysOf(name));
}

/** Doing either twice changes nothing. */
export async function followAuthor(
  { db, clock }: Needs<'db' | 'clock'>,
  { reader }: SignedIn,
  name: string,
  follows: boolean,
): Promise<void> {
  if (soughtKeys(name).length === 0)
    throw new UserError(say('“{name}” is not an author’s name', { name }));
  const held = followedAs(reader, name);
  if (follows === held.length > 0) return;
  const others = reader.authors.filter((each) => !held.includes(each));
  if (follows && others.length >= MAX_FOLLOWED_AUTHORS)
    throw new UserError(
      say('You can follow up to {most, number} authors. Remove one in your preferences first', {
        most: MAX_FOLLOWED_AUTHORS,
      }),
    );
  const authors = follows ? [...others, oneLine(name)] : others;
  await savePreferences(db, reader.id, { authors }, clock.now());
}
