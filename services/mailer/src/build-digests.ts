import { after, batches, HOUR, isWeekend, MINUTE } from '@offprint/config';
import type { Database } from '@offprint/database';
import { digestOutcomes, type NewMail, queueMail } from '@offprint/delivery';
import {
  type Draft,
  draftDigests,
  ledgerStart,
  loadPool,
  markFollowUpsTold,
  type Pool,
  prepareTastes,
  saveDigests,
  type Tastes,
} from '@offprint/digests';
import type { Instance } from '@offprint/operations';
import {
  type Audience,
  audienceIds,
  finishTurns,
  localDate,
  nextDigestTime,
  type Subscriber,
  type TurnOutcome,
  takeTurns,
} from '@offprint/subscribers';
import { sql } from 'kysely';
import { outageNotes } from './outage-notes.ts';

export interface BuildOptions {
  signal?: AbortSignal;
  /** Choose papers and write nothing. */
  dryRun?: boolean;
  notes?: string[];
  onDraft?(subscriber: Subscriber, draft: Draft): void;
  /** Called after each commit that queues digests. */
  onQueued?(): Promise<void>;
}

interface Round extends BuildOptions {
  audience: Audience;
  pool: Pool;
  notes: string[];
}

const BATCH_SIZE = 200;
const BATCHES_BEFORE_ANALYSIS = 25;
const SILENT_DAYS_BEFORE_NOTICE = 3;

function mayHaveDigest(reader: Subscriber, { occasion }: Audience, now: Date): boolean {
  const today = localDate(reader.timeZone, now);
  if (reader.pausedUntil !== null && today < reader.pausedUntil) return false;
  if (occasion !== 'scheduled' || !reader.lastScheduledAt) return true;
  // `nextDigestAt` allows for both, unless the time zone was changed while the digest was due.
  return today > (reader.lastScheduledOn ?? '') && after(reader.lastScheduledAt, 12 * HOUR) <= now;
}

function turnOutcome(
  reader: Subscriber,
  result: 'digest' | 'nothing' | 'busy' | 'skipped',
  { occasion }: Audience,
  now: Date,
): TurnOutcome {
  const turn = { ...reader, silentDays: result === 'digest' ? 0 : reader.silentDays };
  if (occasion !== 'scheduled') return turn;
  if (result === 'busy') return { ...turn, nextDigestAt: after(now, 10 * MINUTE) };
  const today = localDate(reader.timeZone, now);
  if (result === 'digest') Object.assign(turn, { lastScheduledAt: now, lastScheduledOn: today });
  if (result === 'nothing' && !isWeekend(today)) turn.silentDays++;
  return { ...turn, nextDigestAt: nextDigestTime(turn, now) };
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
  const outcomes = await digestOutcomes(db, ids, ledgerStart(pool.loadedAt));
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

  const saved = await saveDigests(
    db,
    [...drafts.values()].map((draft) => draft.digest),
  );
  const mails: NewMail[] = [];
  const turns = readers.flatMap((reader) => {
    const to = { recipient: reader.email, subscriberId: reader.id };
    const digestId = saved.get(reader.id);
    const idle = busySubscribers.has(reader.id) ? 'busy' : 'skipped';
    const turn = turnOutcome(
      reader,
      digestId ? 'digest' : free.has(reader) ? 'nothing' : idle,
      audience,
      now,
    );
    // When a quota is too small for the list, it must not be the same readers who miss out each day.
    const headStart = (expiries.get(reader.id) ?? 0) * HOUR;
    if (digestId) mails.push({ ...to, kind: 'digest', digestId, headStart });
    else if (turn.silentDays === SILENT_DAYS_BEFORE_NOTICE && reader.silentDays < turn.silentDays)
      mails.push({ ...to, kind: 'quiet' });
    return turn;
  });
  await queueMail(db, mails, now);
  await markFollowUpsTold(
    db,
    [...saved.keys()].flatMap((id) => drafts.get(id)?.followUps ?? []),
  );
  await finishTurns(db, turns);
  return saved.size;
}

/** A first large send outruns autovacuum, and with no statistics each batch would read whole tables. */
async function analyse(db: Database): Promise<void> {
  await sql`analyze (skip_locked) deliveries (subscriber_id), digests (subscriber_id)`.execute(db);
}

/** Chooses and queues the digest of everyone in the audience. Returns how many got one. */
export async function buildDigests(
  instance: Pick<Instance, 'db' | 'clock'>,
  audience: Audience,
  options: BuildOptions = {},
): Promise<number> {
  const { db, clock } = instance;
  const everyone = await audienceIds(db, audience);
  if (everyone.length === 0) return 0;
  const notes = [...(options.notes ?? []), ...(await outageNotes(instance))];
  const round = { ...options, audience, notes, pool: await loadPool(db, clock.now()) };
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
