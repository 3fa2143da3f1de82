import { batches } from '@offprint/collections';
import type { Database } from '@offprint/database';
import { digestOutcomes, type NewMail, queueMail, withDigestSent } from '@offprint/delivery';
import {
  draftDigests,
  ledgerStart,
  loadPool,
  type NewDigest,
  type Pool,
  prepareTastes,
  saveDigests,
  type Tastes,
} from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import {
  type Audience,
  audienceIds,
  finishTurns,
  lockAudience,
  markWelcomed,
  type Subscriber,
} from '@offprint/subscribers';
import { HOUR } from '@offprint/time';
import { sql } from 'kysely';
import { outageNotes } from './outage-notes.ts';
import { isOwedQuietNotice, mayHaveDigest, type TurnResult, turnOutcome } from './turn-outcome.ts';

export interface BuildOptions {
  signal?: AbortSignal;
  /** Choose papers and write nothing. */
  dryRun?: boolean;
  notes?: string[];
  onDraft?(subscriber: Subscriber, digest: NewDigest): void;
  /** Called after each commit that queues digests. */
  onQueued?(): Promise<void>;
}

interface Round extends BuildOptions {
  audience: Audience;
  pool: Pool;
  notes: string[];
  hasRelay: boolean;
}

const BATCH_SIZE = 200;
const BATCHES_BEFORE_ANALYSIS = 25;

/** Locks those of `ids` who still belong. `addedBy` is given only until a digest has said it. */
async function takeTurns(db: Database, audience: Audience, ids: number[]): Promise<Subscriber[]> {
  const readers = await lockAudience(db, audience, ids);
  const untold = readers.filter(({ addedBy, wasWelcomed }) => addedBy && !wasWelcomed);
  const told = await withDigestSent(
    db,
    untold.map(({ id }) => id),
  );
  await markWelcomed(db, told);
  return readers.map((reader) =>
    reader.wasWelcomed || told.includes(reader.id) ? { ...reader, addedBy: null } : reader,
  );
}

/** One transaction writes a digest, its delivery and the reader's next time, or none of them. */
async function buildBatch(
  db: Database,
  round: Round,
  ids: number[],
  tastes: Tastes,
  now: Date,
): Promise<number> {
  const { audience, pool, notes } = round;
  const readers = await takeTurns(db, audience, ids);
  const outcomes = await digestOutcomes(db, ids, ledgerStart(pool.loadedAt), round);
  const { busySubscribers, unsentDigests: unsent, expiries } = outcomes;
  const free = new Set(
    readers.filter(
      (reader) => !busySubscribers.has(reader.id) && mayHaveDigest(reader, audience, now),
    ),
  );
  const occasion = { scheduled: audience.occasion === 'scheduled', now, unsent, notes };
  const drafts = await draftDigests(db, { pool, tastes, subscribers: [...free] }, occasion);
  for (const reader of free) {
    const draft = drafts.get(reader.id);
    if (draft) round.onDraft?.(reader, draft);
  }
  if (round.dryRun) return drafts.size;

  const saved = await saveDigests(db, [...drafts.values()]);
  function resultOf(reader: Subscriber): TurnResult {
    if (saved.has(reader.id)) return 'digest';
    if (free.has(reader)) return 'nothing';
    return busySubscribers.has(reader.id) ? 'busy' : 'skipped';
  }
  const mails: NewMail[] = [];
  const turns = readers.map((reader) => {
    const turn = turnOutcome(reader, resultOf(reader), audience, now);
    const to = { recipient: reader.email, subscriberId: reader.id };
    const digestId = saved.get(reader.id);
    // When a quota is too small for the list, it must not be the same readers who miss out each day.
    const headStart = (expiries.get(reader.id) ?? 0) * HOUR;
    if (digestId) mails.push({ ...to, kind: 'digest', digestId, headStart });
    else if (isOwedQuietNotice(reader, turn)) mails.push({ ...to, kind: 'quiet' });
    return turn;
  });
  await queueMail(db, mails, now);
  await finishTurns(db, turns);
  return saved.size;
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
  const round = { ...options, audience, notes, hasRelay, pool: await loadPool(db, clock.now()) };
  let built = 0;
  for (const [index, ids] of [...batches(everyone, BATCH_SIZE)].entries()) {
    if (index === BATCHES_BEFORE_ANALYSIS && !options.dryRun) await analyse(db);
    options.signal?.throwIfAborted();
    const tastes = await prepareTastes(db, round.pool, ids);
    const queued = await db
      .transaction()
      .execute((transaction) => buildBatch(transaction, round, ids, tastes, clock.now()));
    built += queued;
    if (queued > 0) await options.onQueued?.();
  }
  return built;
}
