import { groupBy } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import { MINILM, unpackVector } from '@offprint/embeddings';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { type Described, describeSample } from '../taste/describe-sample.ts';

interface Example {
  kind: 'like' | 'dislike' | 'seed' | 'interest';
  title: string;
  described: Described;
}

/** What a reader has told us that they like, newest first. */
export type ReaderTaste = Example[];

/** Older votes drop out, which bounds the cost and lets a reader's taste move on. */
const MOST_VOTES = 200;

// Readers like the same papers, and a reader's items hardly change from one day to the next.
const descriptions = new LRUCache<string, Omit<Example, 'kind'>>({ max: 10_000 });

export function interestExample(title: string): Example {
  return {
    kind: 'interest',
    title,
    described: describeSample({ title, abstract: null, vector: null }),
  };
}

/** By subscriber id. Readers with no votes, seeds or interests are left out. */
export async function loadTastes(db: Database, ids: number[]): Promise<Map<number, ReaderTaste>> {
  const keyOf = sql<string>`concat(text_hash, model, categories)`.as('key');
  const items = await db
    .selectFrom('tasteItems')
    .select(['id', 'subscriberId', 'kind', keyOf])
    .where(among('subscriberId', ids))
    .where('title', 'is not', null)
    .orderBy('id', 'desc')
    .execute();
  const known = new Map(items.map(({ key }) => [key, descriptions.get(key)]));
  const missing = new Map(
    items.filter(({ key }) => !known.get(key)).map(({ key, id }) => [key, id]),
  );
  if (missing.size > 0) {
    const query = db
      .selectFrom('tasteItems')
      .select(['title', 'abstract', 'categories', 'vector', 'model', keyOf]);
    for (const row of await query.where(among('id', [...missing.values()])).execute()) {
      const title = row.title ?? '';
      const vector = row.vector && row.model === MINILM.name ? unpackVector(row.vector) : null;
      known.set(row.key, { title, described: describeSample({ ...row, title, vector }) });
      descriptions.set(row.key, known.get(row.key));
    }
  }
  const tastes = [...groupBy(items, (item) => item.subscriberId)].map(([id, own]) => {
    let votes = 0;
    const counted = own.filter(({ kind }) => !kind.endsWith('like') || ++votes <= MOST_VOTES);
    const examples = counted.flatMap(({ kind, key }) => {
      const description = known.get(key);
      return description ? { kind, ...description } : [];
    });
    return [id, examples] as const;
  });
  return new Map(tastes);
}
