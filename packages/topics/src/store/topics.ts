import { isDeepStrictEqual } from 'node:util';
import { assetPath } from '@offprint/assets';
import { among, type Database, fromExcluded } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import { readTopicFolders, type TopicProblem } from '../definitions/topic-folders.ts';
import { translated } from '../translated.ts';

// Files are where topics are written. The table holds each one's last good definition, so that a bad
// edit changes nothing, and so that services on other machines need no folder.

export interface Topic extends TopicDefinition {
  /** What is wrong with its file, while this earlier definition stays in force. */
  problem: string | null;
}

/** The operator's folder comes last, so a file in it overrides a shipped one. */
export function topicFolders(topicsDir: string): string[] {
  return [assetPath('seeds', 'topics'), topicsDir];
}

/** By group, then by name. */
export async function listTopics(db: Database): Promise<Topic[]> {
  const rows = await db.selectFrom('topics').selectAll().where('retired', '=', false).execute();
  return rows
    .map(({ groupName, retired: _retired, ...topic }) => ({ ...topic, group: groupName }))
    .sort((a, b) => a.group.localeCompare(b.group, 'en') || a.name.localeCompare(b.name, 'en'));
}

/** The slugs in their proper form, without repeats. Throws a `UserError` at an unknown one. */
export function checkSlugs(topics: TopicDefinition[], given: string[]): string[] {
  const slugs = [...new Set(given.map((slug) => slug.trim().toLowerCase()))];
  const unknown = slugs.find((slug) => !topics.some((topic) => topic.slug === slug));
  if (unknown === undefined) return slugs;
  const known = topics.map((topic) => topic.slug).sort();
  throw new UserError(
    say('Unknown topic "{unknown}". The topics are {known}', { unknown, known: known.join(', ') }),
  );
}

async function saveTopics(
  db: Database,
  topics: TopicDefinition[],
  replace: boolean,
): Promise<void> {
  const rows = topics.map(({ group, ...topic }) => ({
    ...topic,
    groupName: group,
    translations: topic.translations ?? {},
    problem: null,
    retired: false,
  }));
  if (!rows[0]) return;
  const columns = fromExcluded(Object.keys(rows[0]));
  await db
    .insertInto('topics')
    .values(rows)
    .onConflict((conflict) =>
      replace ? conflict.column('slug').doUpdateSet(columns) : conflict.doNothing(),
    )
    .execute();
}

/** Adds shipped topics that the database lacks, and changes none that it has. */
export async function addShippedTopics(db: Database): Promise<void> {
  const { topics } = await readTopicFolders([assetPath('seeds', 'topics')]);
  await saveTopics(db, topics, false);
}

/** Makes the stored topics equal to the files, and returns what is wrong with any file. */
export async function syncTopics(db: Database, topicsDir: string): Promise<TopicProblem[]> {
  const { topics, problems } = await readTopicFolders(topicFolders(topicsDir));
  const stored = new Map((await listTopics(db)).map((topic) => [topic.slug, topic]));
  const changed = topics.filter(
    (topic) =>
      !isDeepStrictEqual(
        { ...topic, translations: topic.translations ?? {}, problem: null },
        stored.get(topic.slug),
      ),
  );
  await saveTopics(db, changed, true);
  for (const { slug, message } of problems)
    if (stored.has(slug) && stored.get(slug)?.problem !== message)
      await db.updateTable('topics').set({ problem: message }).where('slug', '=', slug).execute();
  const present = new Set([...topics, ...problems].map(({ slug }) => slug));
  const gone = [...stored.keys()].filter((slug) => !present.has(slug));
  if (gone.length > 0)
    await db.updateTable('topics').set({ retired: true }).where(among('slug', gone)).execute();
  return problems;
}

/** By slug, with retired topics too, since old digests still have sections for them. */
export async function topicNames(db: Database): Promise<Map<string, Message>> {
  const rows = await db.selectFrom('topics').select(['slug', 'name', 'translations']).execute();
  return new Map(rows.map((topic) => [topic.slug, translated(topic, 'name')]));
}
