import { batches } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import type { Follows, Subscriber } from '@offprint/subscribers';
import { after, HOUR } from '@offprint/time';
import { sql } from 'kysely';
import { offThread } from './off-thread.ts';
import type { PaperIndex } from './paper-index.ts';
import { readTastes } from './read-tastes.ts';
import type { Taste } from './taste.ts';
import { TASTE_FORMAT, type TasteModel, unpackTaste } from './taste-model.ts';

export type Learner = Follows & Pick<Subscriber, 'id' | 'tasteVersion'>;

/** A model also learns from the pool's best matches, so new papers are a reason to train it, though not each one. */
const FRESH_FOR = 12 * HOUR;
/** Few enough that a page's training never waits long behind a send's. */
const TRAINED_AT_ONCE = 10;

export async function trainModels(tastes: Taste[], background: PaperIndex): Promise<TasteModel[]> {
  const packed = await offThread('train', { tastes, background });
  return packed.flatMap((bytes) => unpackTaste(bytes) ?? []);
}

/** Trains the readers' models anew. With `now`, it also stores them. */
export async function retrain(
  db: Database,
  readers: Learner[],
  background: PaperIndex,
  now?: Date,
): Promise<Map<number, Uint8Array>> {
  const trained = new Map<number, Uint8Array>();
  for (const batch of batches(readers, TRAINED_AT_ONCE)) {
    // The versions were read before the items, so a vote in between leaves a model marked stale.
    const models = await offThread('train', { tastes: await readTastes(db, batch), background });
    for (const [place, { id }] of batch.entries()) trained.set(id, models[place] as Uint8Array);
    if (now) await storeModels(db, batch, models, background.size, now);
  }
  return trained;
}

async function storeModels(
  db: Database,
  readers: Learner[],
  models: Uint8Array[],
  background: number,
  now: Date,
): Promise<void> {
  await sql`
    insert into taste_models (subscriber_id, taste_version, model, background, trained_at)
    select id, trained.version, model, ${background}, ${now} from unnest(
      ${readers.map(({ id }) => id)}::integer[], ${readers.map((reader) => reader.tasteVersion)}::integer[],
      ${models.map((model) => Buffer.from(model))}::bytea[]
    ) as trained (id, version, model) join subscribers using (id)
    order by id for key share of subscribers
    on conflict (subscriber_id) do update set taste_version = excluded.taste_version, model = excluded.model,
      background = excluded.background, trained_at = excluded.trained_at
    where taste_models.taste_version <= excluded.taste_version`.execute(db);
}

/**
 * Packed models by subscriber id, for those who have a taste. One that is stale is trained now, and
 * stored if `now` is given. So is one from a new instance's first days, when there was little to learn from.
 */
export async function loadModels(
  db: Database,
  readers: Learner[],
  background: { size: number; index(): Promise<PaperIndex> },
  now?: Date,
): Promise<Map<number, Uint8Array>> {
  const learners = readers.filter(({ tasteVersion }) => tasteVersion > 0);
  if (learners.length === 0) return new Map();
  const rows = await db
    .selectFrom('tasteModels')
    .select(['subscriberId', 'tasteVersion', 'model'])
    .where(
      among(
        'subscriberId',
        learners.map(({ id }) => id),
      ),
    )
    .where('background', '>=', Math.floor(background.size / 2))
    .execute();
  const versions = new Map(learners.map(({ id, tasteVersion }) => [id, tasteVersion]));
  const current = rows.filter(
    (row) => row.tasteVersion === versions.get(row.subscriberId) && row.model[0] === TASTE_FORMAT,
  );
  const models = new Map(current.map(({ subscriberId, model }) => [subscriberId, model]));
  const stale = learners.filter(({ id }) => !models.has(id));
  if (stale.length === 0) return models;
  return new Map([...models, ...(await retrain(db, stale, await background.index(), now))]);
}

/** Active readers whose taste has changed since their model was trained, or whose model has not seen the latest papers. */
export function readersToTrain(db: Database, now: Date, limit: number): Promise<Learner[]> {
  return db
    .selectFrom('subscribers')
    .leftJoin('tasteModels', 'subscriberId', 'subscribers.id')
    .select(['id', 'topics', 'sources', 'categories', 'subscribers.tasteVersion'])
    .where('status', '=', 'active')
    .where('subscribers.tasteVersion', '>', 0)
    .where(sql<boolean>`coalesce(taste_models.taste_version <> subscribers.taste_version
      or trained_at < least(${after(now, -FRESH_FOR)}, coalesce((select max(eligible_at) from papers), '-infinity')), true)`)
    .limit(limit)
    .execute();
}
