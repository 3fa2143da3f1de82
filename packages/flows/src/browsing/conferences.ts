import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { atVenue, type Conference, listConferences } from '@offprint/papers';
import { countByTopic, type TopicCount } from '@offprint/topics';
import type { Needs } from '../needs.ts';

/** By its slug or its name. */
export async function conferenceKnownAs({ db }: Needs<'db'>, name: string): Promise<Conference> {
  const [conference] = await listConferences(db, name);
  if (conference) return conference;
  throw new UserError(say('There is no conference “{name}” here', { name }), { code: 'not-found' });
}

/** The track's own spelling. An unknown one is an error, so that a mistake is not "no papers". */
export function trackNamed({ name, tracks }: Conference, track: string): string {
  const known = tracks.find((each) => each.name.toLowerCase() === track.toLowerCase());
  if (known) return known.name;
  throw new UserError(say('{name} has no track “{track}”', { name, track }), { code: 'not-found' });
}

export function conferenceTopics(
  { db }: Needs<'db'>,
  { slug }: Conference,
  track?: string,
): Promise<TopicCount[]> {
  return countByTopic(db, atVenue(slug, track));
}
