import { groupBy } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import { type Follows, IS_DRAFT, sectionsOf } from '@offprint/subscribers';
import { MINUTE } from '@offprint/time';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { DescribedPaper } from './describe-paper.ts';
import { offThread } from './off-thread.ts';
import { type Example, TASTE_LIMITS, type Taste } from './taste.ts';

interface Item {
  id: number;
  /** The same for every reader's copy of one paper. */
  paper: string;
}

// Describing a reader's papers costs more than training on them, and readers like the same ones.
const descriptions = new LRUCache<string, DescribedPaper>({
  max: 15_000,
  ttl: 10 * MINUTE,
  ttlAutopurge: true,
});

/** By `Item.paper`, each with the sections that it belongs to. */
async function describeItems(
  db: Database,
  items: Item[],
): Promise<Map<string, DescribedPaper | undefined>> {
  const known = new Map(items.map(({ paper }) => [paper, descriptions.get(paper)]));
  const missing = new Map(
    items.filter(({ paper }) => !known.get(paper)).map(({ paper, id }) => [paper, id]),
  );
  if (missing.size === 0) return known;
  const { rows } = await sql<Follows & { id: number; title: string; abstract: string | null }>`
    select item.id, title, abstract, categories,
      array(select topic from paper_topics where paper_id = stored.id) as topics,
      array(select distinct source from listings where paper_id = stored.id) as sources
    from taste_items item, lateral (select coalesce(
      (select paper_id from listings where id = item.listing_id),
      (select min(paper_id) from listings where arxiv_id = item.arxiv_id)) as id) stored
    where ${among('item.id', [...missing.values()])}`.execute(db);
  const described = await offThread(
    'describe',
    rows.map((row) => ({ ...row, topics: sectionsOf(row) })),
  );
  const byId = new Map(rows.map(({ id }, place) => [id, described[place]]));
  for (const [paper, id] of missing) {
    known.set(paper, byId.get(id));
    descriptions.set(paper, byId.get(id));
  }
  return known;
}

/** What each reader's model learns from, in their order. The keys are the ids of taste items. */
export async function readTastes(
  db: Database,
  readers: (Follows & { id: number })[],
): Promise<Taste[]> {
  const rows = await db
    .selectFrom('tasteItems')
    .select([
      'id',
      'subscriberId',
      'kind',
      sql<string>`concat(text_hash, listing_id, arxiv_id)`.as('paper'),
    ])
    .select(sql<number | null>`(select paper_id from listings where id = listing_id)`.as('paperId'))
    .select(
      sql<boolean>`exists (select from library_items where id = library_item_id
        and (work is not null or upload_id is not null))`.as('isImported'),
    )
    .select(sql<string>`case when kind = 'interest' then title end`.as('text'))
    .where(
      among(
        'subscriberId',
        readers.map(({ id }) => id),
      ),
    )
    .where('title', 'is not', null)
    .where(sql<boolean>`not ${IS_DRAFT}`)
    .orderBy('id', 'desc')
    .execute();
  const byReader = groupBy(rows, ({ subscriberId }) => subscriberId);
  const chosen = readers.map((reader) => {
    const of = (...kinds: string[]): typeof rows =>
      (byReader.get(reader.id) ?? []).filter(({ kind }) => kinds.includes(kind));
    // A vote on a saved paper says more than the saving. An imported library must not crowd out the rest.
    const voted = new Set(of('like', 'dislike').map(({ paperId }) => paperId));
    const liked = of('like', 'seed', 'saved')
      .filter(({ kind, paperId }) => kind !== 'saved' || !paperId || !voted.has(paperId))
      .sort((a, b) => Number(a.isImported) - Number(b.isImported));
    return {
      topics: sectionsOf(reader),
      interests: of('interest').map(({ id, text }) => ({ key: id, text })),
      liked: liked.slice(0, TASTE_LIMITS.liked),
      disliked: of('dislike').slice(0, TASTE_LIMITS.disliked),
    };
  });
  const papers = await describeItems(
    db,
    chosen.flatMap(({ liked, disliked }) => [...liked, ...disliked]),
  );
  const examples = (items: Item[]): Example[] =>
    items.flatMap((item) => {
      const paper = papers.get(item.paper);
      return paper ? { key: item.id, paper } : [];
    });
  return chosen.map((taste) => ({
    ...taste,
    liked: examples(taste.liked),
    disliked: examples(taste.disliked),
  }));
}
