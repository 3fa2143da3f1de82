import type { Database } from '@offprint/database';
import { localDate, type Subscriber } from '@offprint/subscribers';
import type { TastePool } from '../taste/taste-pool.ts';
import { choosePapers } from './choose.ts';
import { loadFollowUps } from './follow-ups.ts';
import { contentsOf, loadLedgers, type NewDigest } from './ledger.ts';
import { findMatches, type Match, type SelectionPreferences } from './matches.ts';
import type { Pool } from './pool.ts';
import { loadTastes, type ReaderTaste } from './tastes.ts';

/** What a batch of readers have told us of their taste, loaded before their rows are locked. */
export interface Tastes {
  byReader: Map<number, ReaderTaste>;
  tastePool: TastePool | undefined;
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

export function matchesFor(
  pool: Pool,
  reader: SelectionPreferences & { id: number },
  tastes: Tastes,
): Match[] {
  const [taste, { tastePool }] = [tastes.byReader.get(reader.id), tastes];
  return findMatches(pool, reader, taste && tastePool && { taste, tastePool });
}

function welcomeNote(addedBy: string): string {
  return `${addedBy} added you to this digest. You can change it, or leave, by the links at the end.`;
}

/** The digest that each reader is owed now, by subscriber id. Those with nothing new get none. */
export async function draftDigests(
  db: Database,
  { pool, tastes, subscribers }: { pool: Pool; tastes: Tastes; subscribers: Subscriber[] },
  { scheduled, now, unsent, notes }: Occasion,
): Promise<Map<number, NewDigest>> {
  const ids = subscribers.map(({ id }) => id);
  const ledgers = await loadLedgers(db, pool, ids, unsent);
  const withTaste = ids.filter((id) => tastes.byReader.has(id));
  const followUps = await loadFollowUps(db, withTaste, unsent);
  const drafts = new Map<number, NewDigest>();
  for (const reader of subscribers) {
    const ledger = ledgers.get(reader.id) ?? new Map();
    const matches = matchesFor(pool, reader, tastes);
    // Counted from now, a weekly digest would be mostly its last day's papers.
    const choice = choosePapers({ pool, reader, ledger }, matches, reader.lastScheduledAt ?? now);
    if (choice.shown === 0) continue;

    const contents = contentsOf(choice);
    const ownNotes = reader.addedBy ? [welcomeNote(reader.addedBy), ...notes] : notes;
    if (ownNotes.length > 0) contents.extras.notes = ownNotes;
    if (followUps.has(reader.id)) contents.extras.followUps = followUps.get(reader.id);
    drafts.set(reader.id, {
      ...contents,
      subscriberId: reader.id,
      scheduled,
      createdAt: now,
      localDate: localDate(reader.timeZone, now),
    });
  }
  return drafts;
}
