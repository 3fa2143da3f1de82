import { groupBy } from '@offprint/collections';
import { found } from '@offprint/errors';
import { nearestDay, type PaperFilter, papersPerDay } from '@offprint/papers';
import { addDays } from '@offprint/time';
import { type DaySpan, listTopics, type Topic } from '@offprint/topics';
import type { Needs } from '../needs.ts';

const VOLUME_DAYS = 56;

export async function topicBySlug({ db }: Needs<'db'>, slug: string): Promise<Topic> {
  return found(
    (await listTopics(db)).find((topic) => topic.slug === slug),
    'topic',
  );
}

/** Papers a day over the last eight weeks, for a topic or a thread. */
export async function volumeOf(
  needs: Needs<'db' | 'recent'>,
  conditions: PaperFilter['conditions'],
): Promise<{ days: DaySpan; counts: Map<string, number> }> {
  const { to } = await needs.recent.lastWeek();
  // Days before the instance had any papers are left out, or they would look like days with none.
  const from = (await nearestDay(needs.db, addDays(to, 1 - VOLUME_DAYS), 'later')) ?? to;
  const days = { from, to };
  return { days, counts: await papersPerDay(needs.db, { ...days, conditions }) };
}

export interface TopicChoice extends Pick<Topic, 'slug' | 'name' | 'group' | 'description'> {
  papersPerWeek: number;
}

export interface TopicGroup {
  name: string;
  topics: TopicChoice[];
}

export async function topicChoices(needs: Needs<'db' | 'recent'>): Promise<TopicChoice[]> {
  const [topics, volumes] = await Promise.all([listTopics(needs.db), needs.recent.papersPerWeek()]);
  return topics.map(({ slug, name, group, description }) => ({
    slug,
    name,
    group,
    description,
    papersPerWeek: volumes.get(slug) ?? 0,
  }));
}

export async function topicGroups(needs: Needs<'db' | 'recent'>): Promise<TopicGroup[]> {
  const groups = groupBy(await topicChoices(needs), (topic) => topic.group);
  return [...groups].map(([name, topics]) => ({ name, topics }));
}
