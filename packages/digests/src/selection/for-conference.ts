import { setImmediate } from 'node:timers/promises';
import type { Database } from '@offprint/database';
import type { Conference } from '@offprint/papers';
import { localDate, type Subscriber } from '@offprint/subscribers';
import { candidatesAmong, choosePapers } from './choose.ts';
import { type Contents, contentsOf } from './contents.ts';
import { MOST_PICKS } from './draft.ts';
import { loadLedgers, type NewDigest } from './ledger.ts';
import { findMatches, hasLikings, type SelectionPreferences } from './matches.ts';
import type { Pool } from './pool.ts';
import type { Tastes } from './tastes.ts';

export type ConferenceReader = SelectionPreferences & Pick<Subscriber, 'id' | 'timeZone'>;

export interface ConferenceBatch {
  conference: Conference;
  /** All of its papers. */
  pool: Pool;
  tastes: Tastes;
  readers: ConferenceReader[];
}

/** No paper of a conference is fresher than another, nor was any sent too long ago to count as seen. */
const EVER = new Date(0);

/**
 * Each reader's best papers of a conference, by subscriber id. Those whom nothing fits get none.
 * `unsent` are digests that surely did not go. It writes nothing, and is not for a transaction.
 */
export async function draftConferenceMails(
  db: Database,
  { conference: { slug, name, paperCount }, pool, tastes, readers }: ConferenceBatch,
  { now, unsent }: { now: Date; unsent: number[] },
): Promise<Map<number, NewDigest>> {
  const ids = readers.map(({ id }) => id);
  const ledgers = await loadLedgers(db, { ...pool, ledgerStart: EVER }, ids, unsent);
  const drafts = new Map<number, NewDigest>();
  for (const reader of readers) {
    await setImmediate();
    const taste = tastes(reader.id);
    const terms = { freshFrom: EVER, hasLikings: hasLikings(taste) };
    const candidates = candidatesAmong(await findMatches(pool, reader, taste), terms);
    const length = Math.min(reader.length ?? MOST_PICKS, MOST_PICKS);
    const { matches: ranked, shown } = choosePapers(candidates, length, length);
    if (shown === 0) continue;
    const matches = ranked.slice(0, shown);
    const [contents] = (await contentsOf(db, [{ matches, shown, picks: shown }])) as [Contents];
    const ledger = ledgers.get(reader.id)?.ledger;
    const seen = matches.flatMap(({ paper }) =>
      ledger?.get(paper) === 'sent' ? paper.leadListingId : [],
    );
    drafts.set(reader.id, {
      ...contents,
      subscriberId: reader.id,
      scheduled: false,
      createdAt: now,
      localDate: localDate(reader.timeZone, now),
      extras: { ...contents.extras, conference: { slug, name, paperCount }, seen },
    });
  }
  return drafts;
}
