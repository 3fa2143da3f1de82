import type { Database } from '@offprint/database';
import { localDate, type Subscriber } from '@offprint/subscribers';
import type { TastePool } from '../taste/taste-pool.ts';
import { choosePapers } from './choose.ts';
import { type FollowUp, loadFollowUps } from './follow-ups.ts';
import { contentsOf, loadLedgers, type NewDigest } from './ledger.ts';
import { findMatches, type Match, type Reader } from './matches.ts';
import type { Pool } from './pool.ts';
import { loadTastes, type ReaderTaste } from './tastes.ts';

/** What a batch of readers have told us of their taste, loaded before their rows are locked. */
export interface Tastes {
  byReader: Map<number, ReaderTaste>;
  tastePool: TastePool | undefined;
}

export interface Draft {
  digest: NewDigest;
  followUps: FollowUp[];
}

export interface Occasion {
  scheduled: boolean;
  now: Date;
  /** Digests that surely did not go. */
  unsent: number[];
  /** For every reader, such as that a source is down. */
  notes: string[];
}

export async function prepareTastes(db: Database, pool: Pool, ids: number[]): Promise<Tastes> {
  const byReader = await loadTastes(db, ids);
  return { byReader, tastePool: byReader.size > 0 ? await pool.taste() : undefined };
}

export function matchesFor(pool: Pool, reader: Reader & { id: number }, tastes: Tastes): Match[] {
  const [taste, { tastePool }] = [tastes.byReader.get(reader.id), tastes];
  return findMatches(pool, reader, taste && tastePool && { taste, tastePool });
}

/** The digest that each reader is owed now, by subscriber id. Those with nothing new get none. */
export async function draftDigests(
  db: Database,
  { pool, tastes, subscribers }: { pool: Pool; tastes: Tastes; subscribers: Subscriber[] },
  { scheduled, now, unsent, notes }: Occasion,
): Promise<Map<number, Draft>> {
  const ids = subscribers.map(({ id }) => id);
  const ledgers = await loadLedgers(db, pool, ids, unsent);
  const allFollowUps = await loadFollowUps(
    db,
    ids.filter((id) => tastes.byReader.has(id)),
  );
  const drafts = new Map<number, Draft>();
  for (const reader of subscribers) {
    const ledger = ledgers.get(reader.id) ?? new Map();
    const matches = matchesFor(pool, reader, tastes);
    // Counted from now, a weekly digest would be mostly its last day's papers.
    const choice = choosePapers({ pool, reader, ledger }, matches, reader.lastScheduledAt ?? now);
    if (choice.shown === 0) continue;

    const contents = contentsOf(choice);
    const followUps = allFollowUps.get(reader.id) ?? [];
    const welcome = `${reader.addedBy} added you to this digest. You can change it, or leave, by the links at the end.`;
    const ownNotes = reader.addedBy && !ledgers.has(reader.id) ? [welcome, ...notes] : notes;
    if (ownNotes.length > 0) contents.extras.notes = ownNotes;
    if (followUps.length > 0)
      contents.extras.followUps = followUps.map(({ listingId, code, venue }) => ({
        listingId,
        code,
        venue,
      }));
    const when = { scheduled, createdAt: now, localDate: localDate(reader.timeZone, now) };
    drafts.set(reader.id, { digest: { ...contents, ...when, subscriberId: reader.id }, followUps });
  }
  return drafts;
}
