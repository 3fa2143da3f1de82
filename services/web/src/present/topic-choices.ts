import { groupBy } from '@offprint/collections';
import { listTopics, type Topic } from '@offprint/topics';
import type { Site } from '../site.ts';

export interface TopicChoice extends Pick<Topic, 'slug' | 'name' | 'group' | 'description'> {
  papersPerWeek: number;
}

export async function topicChoices(site: Site): Promise<TopicChoice[]> {
  const [topics, volumes] = await Promise.all([listTopics(site.db), site.papersPerWeek()]);
  return topics.map(({ slug, name, group, description }) => ({
    slug,
    name,
    group,
    description,
    papersPerWeek: volumes.get(slug) ?? 0,
  }));
}

export async function topicGroups(site: Site): Promise<{ name: string; topics: TopicChoice[] }[]> {
  const groups = groupBy(await topicChoices(site), (topic) => topic.group);
  return [...groups].map(([name, topics]) => ({ name, topics }));
}

export const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  hour,
  label: `${String(hour).padStart(2, '0')}:00`,
}));

/** `current` is included even if this runtime knows the zone by another name. */
export function timeZones(current: string): string[] {
  return [...new Set(['UTC', current, ...Intl.supportedValuesOf('timeZone')])].sort();
}
