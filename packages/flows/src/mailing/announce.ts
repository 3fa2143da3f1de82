import { batches } from '@offprint/collections';
import { type Database, inTransaction } from '@offprint/database';
import { digestOutcomes, queueMail, readersToldOf } from '@offprint/delivery';
import {
  type Announcement,
  draftConferenceMails,
  finishAnnouncement,
  listAnnouncements,
  loadPool,
  loadTastes,
  type NewDigest,
  type Pool,
  poolOf,
  recordAnnounced,
  saveDigests,
} from '@offprint/digests';
import { type Conference, listConferences, MOST_IN_CONFERENCE, newestIds } from '@offprint/papers';
import {
  audienceIds,
  isPaused,
  lockUnchanged,
  markChanged,
  readAudience,
  type TurnTaker,
} from '@offprint/subscribers';
import type { Needs } from '../needs.ts';
import type { BuildOptions } from './build-digests.ts';

export type AnnounceNeeds = Needs<'db' | 'clock' | 'settings'>;
type Options = Pick<BuildOptions, 'signal' | 'dryRun' | 'onDraft' | 'onQueued'>;

interface Round extends Options {
  conference: Conference;
  pool: Pool;
  /** The digests' pool, against which tastes are learned. */
  usual: Pool;
}

const EVERYONE = { occasion: 'now' } as const;
const BATCH_SIZE = 100;

export async function conferencePool(
  { db, clock }: Needs<'db' | 'clock'>,
  { slug }: Conference,
): Promise<Pool> {
  return poolOf(db, await newestIds(db, { venue: slug }, MOST_IN_CONFERENCE), clock.now());
}

function relayOf({ settings }: AnnounceNeeds): { hasRelay: boolean } {
  return { hasRelay: settings.mail.relay !== undefined };
}

async function stillOwed(
  needs: AnnounceNeeds,
  { slug }: Conference,
  ids: number[],
): Promise<TurnTaker[]> {
  // The rows are read first, so a mail that another process saves after this shows as a change.
  const readers = await readAudience(needs.db, EVERYONE, ids);
  const told = await readersToldOf(needs.db, slug, ids, relayOf(needs));
  return readers.filter(
    (reader) =>
      reader.conferenceMail && !told.has(reader.id) && !isPaused(reader, needs.clock.now()),
  );
}

/** The ids of the readers who would get a conference's mail now, if something in it fits them. */
export async function conferenceAudience(
  needs: AnnounceNeeds,
  conference: Conference,
): Promise<number[]> {
  const owed: number[] = [];
  for (const ids of batches(await audienceIds(needs.db, EVERYONE), 10 * BATCH_SIZE))
    owed.push(...(await stillOwed(needs, conference, ids)).map(({ id }) => id));
  return owed;
}

/** One transaction writes a mail, its delivery and its record, or none. Returns whose it saved. */
async function saveBatch(
  db: Database,
  { slug }: Conference,
  { readers, drafts, now }: { readers: TurnTaker[]; drafts: Map<number, NewDigest>; now: Date },
): Promise<number[]> {
  const unchanged = await lockUnchanged(db, readers);
  const saved = await saveDigests(
    db,
    unchanged.flatMap(({ id }) => drafts.get(id) ?? []),
  );
  const mails = unchanged.map(({ id, email }) => ({
    kind: 'conference' as const,
    recipient: email,
    subscriberId: id,
    digestId: saved.get(id) ?? null,
  }));
  await queueMail(db, mails, now);
  await recordAnnounced(
    db,
    mails.map(({ subscriberId, digestId }) => ({
      subscriberId,
      digestId,
      conference: slug,
      listingIds: drafts.get(subscriberId)?.listingIds ?? [],
    })),
  );
  await markChanged(db, [...saved.keys()]);
  return [...saved.keys()];
}

/** Returns how many mails it made. It chooses again for those whose row changed while it chose. */
async function buildBatch(needs: AnnounceNeeds, round: Round, ids: number[]): Promise<number> {
  const { db, clock } = needs;
  const { conference, pool, usual, dryRun } = round;
  round.signal?.throwIfAborted();
  const now = clock.now();
  const owed = await stillOwed(needs, conference, ids);
  const { unsentDigests: unsent } = await digestOutcomes(db, ids, new Date(0), relayOf(needs));
  // On a site of conferences alone there is nothing else to learn against, and no model worth keeping.
  const tastes = await (usual.papers.length > 0
    ? loadTastes(db, usual, owed, dryRun ? undefined : now)
    : loadTastes(db, pool, owed));
  const drafts = await draftConferenceMails(
    db,
    { conference, pool, tastes, readers: owed },
    { now, unsent },
  );
  const readers = owed.filter(({ id }) => drafts.has(id));
  for (const reader of readers) round.onDraft?.(reader, drafts.get(reader.id) as NewDigest);
  if (dryRun || readers.length === 0) return readers.length;
  const saved = await inTransaction(db, (each) =>
    saveBatch(each, conference, { readers, drafts, now }),
  );
  await round.onQueued?.();
  const changed = readers.flatMap(({ id }) => (saved.includes(id) ? [] : id));
  return saved.length + (changed.length > 0 ? await buildBatch(needs, round, changed) : 0);
}

/** Chooses and queues a conference's mail for those of `audience` who are owed it. Returns how many get one. */
export async function buildConferenceMails(
  needs: AnnounceNeeds,
  conference: Conference,
  audience: number[],
  options: Options = {},
): Promise<number> {
  if (audience.length === 0) return 0;
  const pool = await conferencePool(needs, conference);
  const round = {
    ...options,
    conference,
    pool,
    usual: await loadPool(needs.db, needs.clock.now()),
  };
  let built = 0;
  for (const ids of batches(audience, BATCH_SIZE)) built += await buildBatch(needs, round, ids);
  return built;
}

export async function unfinishedAnnouncements({ db }: Needs<'db'>): Promise<Announcement[]> {
  return (await listAnnouncements(db)).filter(({ isFinished }) => !isFinished);
}

/** Queues the mails of each conference that was announced, going on from wherever a kill left it. */
export async function buildAnnouncements(
  needs: AnnounceNeeds,
  options: Options = {},
): Promise<void> {
  for (const announcement of await unfinishedAnnouncements(needs)) {
    for (const conference of await listConferences(needs.db, announcement.conference))
      await buildConferenceMails(
        needs,
        conference,
        await conferenceAudience(needs, conference),
        options,
      );
    await finishAnnouncement(needs.db, announcement);
  }
}
