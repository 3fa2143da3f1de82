import type { Database } from '@offprint/database';
import { sql } from 'kysely';
import type { Subscriber } from './subscribers.ts';

// A followed topic, source or category is one section of a digest. A topic's is its slug, which
// never holds a colon.

export type Follows = Pick<Subscriber, 'topics' | 'sources' | 'categories'>;

/** Of what a reader follows, or of what a paper belongs to. */
export function sectionsOf({ topics, sources, categories }: Follows): string[] {
  return [
    ...topics,
    ...sources.map((name) => `source:${name}`),
    ...categories.map((name) => `category:${name}`),
  ];
}

export function readSection(section: string): { kind: string; name: string } {
  const [, kind = 'topic', name = section] = section.match(/^(source|category):(.*)/s) ?? [];
  return { kind, name };
}

export async function renameFollowedSource(db: Database, from: string, to: string): Promise<void> {
  await sql`
    update subscribers set sources = array_replace(sources, ${from}, ${to})
    where ${from} = any(sources)`.execute(db);
}
