import { batches } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import type { Subscriber } from '@offprint/subscribers';
import { after, DAY, HOUR } from '@offprint/time';
import { sql } from 'kysely';
import { draftDigests } from './draft.ts';
import type { NewDigest } from './ledger.ts';
import { LOOK_BACK, loadPool } from './pool.ts';
import { loadTastes } from './tastes.ts';

/** A paper that readers of one language are likely to see. */
export interface Prospect {
  listingId: number;
  language: string;
  /** A mail within a day would give it more than its title. */
  isPressing: boolean;
}

const BATCH_SIZE = 100;
/** A reader who is due this much later counts half, as there is more time and more will change. */
const HALF_LIFE = 4 * HOUR;
/** A paper this many places down counts half, as later arrivals push the last ones out. */
const HALF_PLACE = 10;
/** A day, and the hour that daylight saving can add. */
const SOON = DAY + HOUR;
/** The next turn of any reader who has not paused. */
const HORIZON = 7 * DAY + HOUR;

/** Changes when the papers that digests are chosen from do. */
export async function poolRevision(db: Database, now: Date): Promise<string> {
  const { revision } = await db
    .selectFrom('papers')
    .select(sql<string>`concat(count(*), ' ', sum(hashtext(text_hash)))`.as('revision'))
    .where('eligibleAt', '>', after(now, -LOOK_BACK))
    .executeTakeFirstOrThrow();
  return revision;
}

/** What each would be sent now, by the mailer's own choosing. Nothing is written. */
async function nextDigests(db: Database, readers: Subscriber[], now: Date): Promise<NewDigest[]> {
  if (readers.length === 0) return [];
  const pool = await loadPool(db, now);
  const occasion = { scheduled: true, now, unsent: [], notes: [], catchUps: new Map() };
  const drafts: NewDigest[] = [];
  for (const subscribers of batches(readers, BATCH_SIZE)) {
    const tastes = await loadTastes(db, pool, subscribers);
    drafts.push(...(await draftDigests(db, { pool, tastes, subscribers }, occasion)).values());
  }
  return drafts;
}

/**
 * The papers of the readers' next digests, the likeliest to be read soonest first. Those of the last
 * day's digests follow, for their web versions.
 */
export async function forecastPapers(
  db: Database,
  readers: Subscriber[],
  now: Date,
): Promise<Prospect[]> {
  const byId = new Map(readers.map((reader) => [reader.id, reader]));
  const waitOf = ({ awaitsFirstDigest, nextDigestAt }: Subscriber): number =>
    awaitsFirstDigest ? 0 : Math.max(0, +nextDigestAt - +now);
  const coming = await nextDigests(
    db,
    readers.filter((reader) => waitOf(reader) <= HORIZON),
    now,
  );
  const past = await db
    .selectFrom('digests')
    .select(['subscriberId', 'listingIds', 'shown', 'extras'])
    .where(among('subscriberId', [...byId.keys()]))
    .where('createdAt', '>', after(now, -DAY))
    .execute();

  const prospects = new Map<string, Prospect & { weight: number }>();
  for (const [at, { subscriberId, listingIds, shown, extras }] of [...coming, ...past].entries()) {
    const reader = byId.get(subscriberId) as Subscriber;
    const wait = at < coming.length ? waitOf(reader) : HORIZON;
    // For a reader with a taste, all but the picks are headlines.
    const withText = extras.mood ? (extras.picks ?? 0) : shown;
    for (const [place, listingId] of listingIds.slice(0, shown).entries()) {
      const { language } = reader;
      const isPressing = place < withText && wait <= SOON;
      const weight =
        ((place < withText ? 1 : 0.1) * 0.5 ** (wait / HALF_LIFE)) / (1 + place / HALF_PLACE);
      const known = prospects.get(`${listingId} ${language}`);
      prospects.set(`${listingId} ${language}`, {
        listingId,
        language,
        isPressing: isPressing || known?.isPressing === true,
        weight: weight + (known?.weight ?? 0),
      });
    }
  }
  return [...prospects.values()].sort(
    (a, b) => +b.isPressing - +a.isPressing || b.weight - a.weight,
  );
}
