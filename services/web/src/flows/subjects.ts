import { nearestDay, type PaperFilter, papersPerDay } from '@offprint/papers';
import { addDays } from '@offprint/time';
import { type DaySpan, listTopics, type Topic } from '@offprint/topics';
import { found } from '../http/errors.ts';
import type { Site } from '../site.ts';

const VOLUME_DAYS = 56;

export async function topicBySlug({ db }: Site, slug: string): Promise<Topic> {
  return found(
    (await listTopics(db)).find((topic) => topic.slug === slug),
    'topic',
  );
}

/** Papers a day over the last eight weeks, for a topic or a thread. */
export async function volumeOf(
  site: Site,
  conditions: PaperFilter['conditions'],
): Promise<{ days: DaySpan; counts: Map<string, number> }> {
  const { to } = await site.lastWeek();
  // Days before the instance had any papers are left out, or they would look like days with none.
  const from = (await nearestDay(site.db, addDays(to, 1 - VOLUME_DAYS), 'later')) ?? to;
  const days = { from, to };
  return { days, counts: await papersPerDay(site.db, { ...days, conditions }) };
}
