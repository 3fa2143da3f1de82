import { batches } from '@offprint/collections';
import { type Database, inTransaction } from '@offprint/database';
import {
  type DigestOutcomes,
  digestOutcomes,
  type NewMail,
  owedNotes,
  queueMail,
  withDigestSent,
} from '@offprint/delivery';
import {
  catchUpStarts,
  draftDigests,
  hasRunningNotes,
  LONGEST_CATCH_UP,
  loadPool,
  loadTastes,
  type NewDigest,
  type Pool,
  saveDigests,
} from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import type { Message } from '@offprint/language';
import {
  type Audience,
  audienceIds,
  finishTurns,
  lockUnchanged,
  markWelcomed,
  readAudience,
  type Subscriber,
  type TurnTaker,
} from '@offprint/subscribers';
import { after, HOUR } from '@offprint/time';
import { sql } from 'kysely';
import type { Needs } from '../needs.ts';
import { outageNotes } from './outage-notes.ts';
import { isOwedQuietNotice, mayHaveDigest, type TurnResult, turnOutcome } from './turn-outcome.ts';

export interface BuildOptions {
  signal?: AbortSignal;
  /** Choose papers and write nothing. */
  dryRun?: boolean;
  notes?: (Message | string)[];
  onDraft?(subscriber: Subscriber, digest: NewDigest): void;
  /** Called after each commit that queues digests. */
  onQueued?(): Promise<void>;
}

interface Round extends BuildOptions {
  audience: Audience;
  pool: Pool;
  notes: (Message | string)[];
  hasRelay: boolean;
  hasEditorsNotes: boolean;
}

const BATCH_SIZE = 100;
const MOST_TRIES = 5;
const BATCHES_BEFORE_ANALYSIS = 50;

/** What was read for a batch, and chosen from it, with no lock held. */
interface Drafted {
  readers: TurnTaker[];
  outcomes: DigestOutcomes;
  /** Those who may have a digest now. */
  free: Set<Subscriber>;
  catchUps: Map<number, Date>;
  drafts: Map<number, NewDigest>;
  now: Date;
}

/** `addedBy` is given only until a digest has said it. */
async function readReaders(
  db: Database,
  { audience, dryRun }: Round,
  ids: number[],
): Promise<TurnTaker[]> {
  let readers = await readAudience(db, audience, ids);
  const untold = readers.filter(({ addedBy, wasWelcomed }) => addedBy && !wasWelcomed);
  const told = await withDigestSent(
    db,
    untold.map(({ id }) => id),
  );
  if (told.length > 0 && !dryRun) {
    await markWelcomed(db, told);
    readers = await readAudience(db, audience, ids);
  }
  return readers.map((reader) =>
    reader.wasWelcomed || told.includes(reader.id) ? { ...reader, addedBy: null } : reader,
  );
}

function outcomesOf(
  db: Database,
  { pool, hasRelay }: Round,
  readers: Subscriber[],
): Promise<DigestOutcomes> {
  const mayCatchUp = readers.some(({ pausedAt }) => pausedAt !== null);
  return digestOutcomes(
    db,
    readers.map(({ id }) => id),
    after(pool.ledgerStart, mayCatchUp ? -LONGEST_CATCH_UP : 0),
    { hasRelay },
  );
}

async function draftBatch(
  { db, clock }: Needs<'db' | 'clock'>,
  round: Round,
  ids: number[],
): Promise<Drafted> {
  const { audience, pool, notes, dryRun } = round;
  const now = clock.now();
  const readers = await readReaders(db, round, ids);
  const outcomes = await outcomesOf(db, round, readers);
  const { busySubscribers, unsentDigests: unsent } = outcomes;
  const subscribers = readers.filter(
    (reader) => !busySubscribers.has(reader.id) && mayHaveDigest(reader, audience, now),
  );
  const tastes = await loadTastes(db, pool, subscribers, dryRun ? undefined : now);
  const catchUps = await catchUpStarts(db, subscribers, unsent, now);
  const editorsNotes = round.hasEditorsNotes
    ? await owedNotes(db, subscribers, { now, hasRelay: round.hasRelay })
    : undefined;
  const occasion = { scheduled: audience.occasion === 'scheduled', now, unsent, notes, catchUps };
  const drafts = await draftDigests(
    db,
    { pool, tastes, subscribers },
    { ...occasion, editorsNotes },
  );
  return { readers, outcomes, free: new Set(subscribers), catchUps, drafts, now };
}

/**
 * One transaction writes a digest, its delivery and the reader's next time, or none of them. Returns
 * how many digests it saved, and the readers for whom something changed while it was being chosen.
 */
async function saveBatch(
  db: Database,
  round: Round,
  drafted: Drafted,
): Promise<{ saved: number; changed: number[] }> {
  const { audience } = round;
  const { outcomes, free, catchUps, drafts, now } = drafted;
  const unchanged = await lockUnchanged(db, drafted.readers);
  // An operator may have sent a failed digest again, whose papers were taken to be still owed.
  const isAsBefore =
    outcomes.unsentDigests.length === 0 || (await areStillUnsent(db, round, drafted));
  const readers = isAsBefore ? unchanged : [];
  const saved = await saveDigests(
    db,
    readers.flatMap(({ id }) => drafts.get(id) ?? []),
  );
  function resultOf(reader: Subscriber): TurnResult {
    if (saved.has(reader.id)) return 'digest';
    if (free.has(reader)) return 'nothing';
    return outcomes.busySubscribers.has(reader.id) ? 'busy' : 'skipped';
  }
  const mails: NewMail[] = [];
  const turns = readers.map((reader) => {
    const result = resultOf(reader);
    const turn = turnOutcome(reader, result, audience, now);
    // It is kept until a later turn finds that the catch-up really went.
    if (result === 'nothing' || (result === 'digest' && !catchUps.has(reader.id)))
      turn.pausedAt = null;
    const to = { recipient: reader.email, subscriberId: reader.id };
    const digestId = saved.get(reader.id);
    // When a quota is too small for the list, it must not be the same readers who miss out each day.
    const headStart = (outcomes.expiries.get(reader.id) ?? 0) * HOUR;
    if (digestId) mails.push({ ...to, kind: 'digest', digestId, headStart });
    else if (isOwedQuietNotice(reader, turn)) mails.push({ ...to, kind: 'quiet' });
    return turn;
  });
  await queueMail(db, mails, now);
  await finishTurns(db, turns);
  const done = new Set(readers);
  return {
    saved: saved.size,
    changed: drafted.readers.flatMap((reader) => (done.has(reader) ? [] : reader.id)),
  };
}

async function areStillUnsent(
  db: Database,
  round: Round,
  { readers, outcomes }: Drafted,
): Promise<boolean> {
  const unsent = new Set((await outcomesOf(db, round, readers)).unsentDigests);
  return outcomes.unsentDigests.every((id) => unsent.has(id));
}

/** Returns how many digests it made. A reader who is still changing at the last try stays due. */
async function buildBatch(
  needs: Needs<'db' | 'clock'>,
  round: Round,
  everyone: number[],
): Promise<number> {
  let [ids, built] = [everyone, 0];
  for (let attempt = 0; attempt < MOST_TRIES && ids.length > 0; attempt++) {
    const drafted = await draftBatch(needs, round, ids);
    for (const reader of drafted.free) {
      const draft = drafted.drafts.get(reader.id);
      if (draft) round.onDraft?.(reader, draft);
    }
    if (round.dryRun) return drafted.drafts.size;
    const { saved, changed } = await inTransaction(needs.db, (db) => saveBatch(db, round, drafted));
    [ids, built] = [changed, built + saved];
  }
  return built;
}

/** A first large send outruns autovacuum, and with no statistics each batch would read whole tables. */
async function analyse(db: Database): Promise<void> {
  await sql`analyze (skip_locked) deliveries (subscriber_id), digests (subscriber_id)`.execute(db);
}

/** Chooses and queues the digest of everyone in the audience. Returns how many got one. */
export async function buildDigests(
  instance: Pick<Instance, 'db' | 'clock' | 'settings'>,
  audience: Audience,
  options: BuildOptions = {},
): Promise<number> {
  const { db, clock } = instance;
  const everyone = await audienceIds(db, audience);
  if (everyone.length === 0) return 0;
  const notes = [...(options.notes ?? []), ...(await outageNotes(instance))];
  const hasRelay = instance.settings.mail.relay !== undefined;
  const hasEditorsNotes = await hasRunningNotes(db, clock.now());
  const round = {
    ...options,
    audience,
    notes,
    hasRelay,
    hasEditorsNotes,
    pool: await loadPool(db, clock.now()),
  };
  let built = 0;
  const waiting = [...batches(everyone, BATCH_SIZE)].entries();
  async function takeBatches(): Promise<void> {
    for (const [index, ids] of waiting) {
      if (index === BATCHES_BEFORE_ANALYSIS && !options.dryRun) await analyse(db);
      options.signal?.throwIfAborted();
      const queued = await buildBatch(instance, round, ids);
      built += queued;
      if (queued > 0) await options.onQueued?.();
    }
  }
  // Two at once, so that one is scored while the other waits for training or the database.
  for (const result of await Promise.allSettled([takeBatches(), takeBatches()]))
    if (result.status === 'rejected') throw result.reason;
  return built;
}
