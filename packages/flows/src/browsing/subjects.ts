import { groupBy } from '@offprint/collections';
import { found } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import { nearestDay, type PaperFilter, papersPerDay } from '@offprint/papers';
import { addDays } from '@offprint/time';
import {
  type ActiveThread,
  activeThreads,
  type DaySpan,
  glanceAtThreads,
  inTopics,
  listTopics,
  type ThreadGlance,
  type Topic,
  translated,
} from '@offprint/topics';
import type { Needs } from '../needs.ts';

const VOLUME_DAYS = 56;
const GLANCE_DAYS = 28;

export async function topicBySlug({ db }: Needs<'db'>, slug: string): Promise<Topic> {
  return found(
    (await listTopics(db)).find((topic) => topic.slug === slug),
    say('topic'),
  );
}

/** Days before the instance had any papers are left out, or they would look like days with none. */
async function lastDays(needs: Needs<'db' | 'recent'>, count: number): Promise<DaySpan> {
  const { to } = await needs.recent.lastWeek();
  return { from: (await nearestDay(needs.db, addDays(to, 1 - count), 'later')) ?? to, to };
}

/** Last week's threads, the rising ones first and then the largest. With a topic, only its papers count. */
export async function threadsOfWeek(
  needs: Needs<'db' | 'recent'>,
  topic?: Topic,
): Promise<ActiveThread[]> {
  const { db, recent } = needs;
  return topic
    ? activeThreads(db, await recent.lastWeek(), inTopics([topic.slug]))
    : recent.threads();
}

/** Adds each thread's last four weeks and its top paper. */
export async function glancesAt(
  needs: Needs<'db' | 'recent'>,
  threads: ActiveThread[],
  topic?: Topic,
): Promise<{ days: DaySpan; glances: ThreadGlance[] }> {
  const [days, week] = [await lastDays(needs, GLANCE_DAYS), await needs.recent.lastWeek()];
  return {
    days,
    glances: await glanceAtThreads(
      needs.db,
      threads,
      { days, week },
      topic && inTopics([topic.slug]),
    ),
  };
}

/** Papers a day over the last eight weeks, for a topic or a thread. */
export async function volumeOf(
  needs: Needs<'db' | 'recent'>,
  conditions: PaperFilter['conditions'],
): Promise<{ days: DaySpan; counts: Map<string, number> }> {
  const days = await lastDays(needs, VOLUME_DAYS);
  return { days, counts: await papersPerDay(needs.db, { ...days, conditions }) };
}

export interface TopicChoice
  extends Pick<Topic, 'slug' | 'name' | 'group' | 'description' | 'translations'> {
  papersPerWeek: number;
}

export interface TopicGroup {
  name: Message;
  topics: TopicChoice[];
}

export async function topicChoices(needs: Needs<'db' | 'recent'>): Promise<TopicChoice[]> {
  const [topics, volumes] = await Promise.all([listTopics(needs.db), needs.recent.papersPerWeek()]);
  return topics.map(({ slug, name, group, description, translations }) => ({
    slug,
    name,
    group,
    description,
    translations,
    papersPerWeek: volumes.get(slug) ?? 0,
  }));
}

export async function topicGroups(needs: Needs<'db' | 'recent'>): Promise<TopicGroup[]> {
  const groups = groupBy(await topicChoices(needs), (topic) => topic.group);
  return [...groups].map(([name, topics]) => {
    // An operator's topic may share a heading with shipped ones, and have no translation of it.
    const named = topics.map((topic) => topic.translations ?? {});
    const translations = Object.assign(
      {},
      ...named.map((each) =>
        Object.fromEntries(Object.entries(each).filter(([, words]) => words.group)),
      ),
    );
    return { name: translated({ group: name, translations }, 'group'), topics };
  });
}
