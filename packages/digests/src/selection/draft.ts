import { setImmediate } from 'node:timers/promises';
import type { Database } from '@offprint/database';
import { inLanguage, type Message, say } from '@offprint/language';
import { localDate, type Subscriber } from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import {
  type Candidate,
  candidatesAmong,
  choosePapers,
  isLateAndFaint,
  isSpent,
} from './choose.ts';
import { type Contents, contentsOf } from './contents.ts';
import { loadFollowUps } from './follow-ups.ts';
import { loadLedgers, type NewDigest } from './ledger.ts';
import { findMatches, hasLikings } from './matches.ts';
import { type HeldNote, withoutPinned } from './pinned.ts';
import { earlierPools, type Pool } from './pool.ts';
import { loadRecommended, withRecommended } from './recommended.ts';
import type { Tastes } from './tastes.ts';

export interface Occasion {
  scheduled: boolean;
  now: Date;
  /** Digests that surely did not go. */
  unsent: number[];
  /** For every reader, such as that a source is down. */
  notes: (Message | string)[];
  /** By subscriber id, those that are owed. */
  editorsNotes?: Map<number, HeldNote[]>;
  /** From `catchUpStarts`. */
  catchUps: Map<number, Date>;
}

interface Batch {
  pool: Pool;
  tastes: Tastes;
  subscribers: Subscriber[];
}

/** What has been found for one reader so far. */
interface Gathered {
  reader: Subscriber;
  hasLikings: boolean;
  candidates: Candidate[];
  /** How many picks a digest of theirs has had of late. With none to go by, no day is great. */
  usualPicks: number;
}

/** "A few": any more are headlines. A digest of a week or more may have twice as many. */
export const MOST_PICKS = 10;
/** A shorter pause leaves an ordinary digest. */
const LEAST_CATCH_UP = 3 * DAY;
const READERS_PER_TURN = 10;
/** More than a digest can show. */
const REASONS_KEPT = 100;

function welcomeNote(addedBy: string): Message {
  return say(
    '{name} added you to this digest. You can change it, or leave, by the links at the end.',
    { name: addedBy },
  );
}

async function gather(
  db: Database,
  { pool, tastes, subscribers }: Batch,
  { now, unsent, catchUps }: Occasion,
): Promise<Gathered[]> {
  const ledgers = await loadLedgers(
    db,
    pool,
    subscribers.map(({ id }) => id),
    unsent,
  );
  const gathered: Gathered[] = [];
  for (const [place, reader] of subscribers.entries()) {
    if (place % READERS_PER_TURN === 0) await setImmediate();
    const [taste, had] = [tastes(reader.id), ledgers.get(reader.id)];
    const matches = await findMatches(pool, reader, taste, (paper) => isSpent(had?.ledger, paper));
    // Counted from now, a weekly digest would be mostly its last day's papers.
    const freshFrom = catchUps.get(reader.id) ?? reader.lastScheduledAt ?? now;
    const terms = { ledger: had?.ledger, freshFrom, hasLikings: hasLikings(taste) };
    gathered.push({
      reader,
      hasLikings: terms.hasLikings,
      candidates: candidatesAmong(
        matches.filter((match) => !isLateAndFaint(match, had?.lastAt)),
        terms,
      ),
      usualPicks: had?.usualPicks ?? Number.POSITIVE_INFINITY,
    });
  }
  return gathered;
}

/** Adds what came during a pause and has since left the look-back. */
async function gatherEarlier(
  db: Database,
  { pool: latest, tastes }: Batch,
  occasion: Occasion,
  gathered: Gathered[],
): Promise<void> {
  const { catchUps } = occasion;
  const since = new Date(Math.min(+latest.loadedAt, ...[...catchUps.values()].map(Number)));
  const returning = gathered.filter(({ reader }) => catchUps.has(reader.id));
  const subscribers = returning.map(({ reader }) => reader);
  for await (const pool of earlierPools(db, latest.loadedAt, since))
    for (const [place, { reader, candidates }] of (
      await gather(db, { pool, tastes, subscribers }, occasion)
    ).entries()) {
      const missed = candidates.filter(
        ({ match }) => (match.paper.eligibleAt ?? since) > (catchUps.get(reader.id) ?? since),
      );
      // A reason that waited to be worked out would keep every pool in memory.
      for (const [rank, { match }] of missed.sort((a, b) => b.value - a.value).entries()) {
        const reason = rank < REASONS_KEPT ? match.reason?.() : undefined;
        match.reason = always(reason);
      }
      returning[place]?.candidates.push(...missed);
    }
}

function always<T>(value: T): () => T {
  return () => value;
}

/** A great day has several picks, and twice as many as the reader is used to. */
function moodOf(picks: number, usualPicks: number): NewDigest['extras']['mood'] {
  if (picks === 0) return 'quiet';
  return picks >= Math.max(4, 2 * usualPicks) ? 'great' : 'usual';
}

/**
 * The digest that each reader is owed now, by subscriber id. Those with nothing new get none. It writes
 * nothing, and is not for a transaction.
 */
export async function draftDigests(
  db: Database,
  batch: Batch,
  occasion: Occasion,
): Promise<Map<number, NewDigest>> {
  const { scheduled, now, unsent, notes, catchUps } = occasion;
  const gathered = await gather(db, batch, occasion);
  await gatherEarlier(db, batch, occasion, gathered);
  for (const own of gathered)
    own.candidates = withoutPinned(own.candidates, occasion.editorsNotes?.get(own.reader.id));
  const recommended = await loadRecommended(
    db,
    batch.subscribers.map(({ id }) => id),
    unsent,
  );
  const chosen = gathered.flatMap(({ reader, candidates, hasLikings, usualPicks }) => {
    const start = catchUps.get(reader.id) ?? now;
    const extras: NewDigest['extras'] = {};
    if (+now - +start >= LEAST_CATCH_UP) extras.catchUpFrom = localDate(reader.timeZone, start);
    else if (reader.weekdays.length === 1) extras.isWeekly = true;
    const taken = recommended.get(reader.id)?.map(({ listingId }) => listingId);
    const choice = choosePapers(
      taken
        ? candidates.filter(({ match }) => !taken.includes(match.paper.leadListingId))
        : candidates,
      reader.length,
      (extras.catchUpFrom || extras.isWeekly ? 2 : 1) * MOST_PICKS,
    );
    if (hasLikings)
      extras.mood = moodOf(
        choice.picks,
        extras.catchUpFrom ? Number.POSITIVE_INFINITY : usualPicks,
      );
    return choice.shown > 0 || taken ? { reader, choice, extras } : [];
  });
  const contents = await contentsOf(
    db,
    chosen.map(({ choice }) => choice),
  );
  const followUps = await loadFollowUps(
    db,
    chosen.flatMap(({ reader }) => (reader.tasteVersion > 0 ? reader.id : [])),
    unsent,
  );
  return new Map(
    chosen.map(({ reader, extras }, place) => {
      const own = withRecommended(contents[place] as Contents, recommended.get(reader.id));
      const ownNotes = reader.addedBy ? [welcomeNote(reader.addedBy), ...notes] : notes;
      if (ownNotes.length > 0)
        extras.notes = ownNotes.map((note) => inLanguage(reader.language, note));
      if (followUps.has(reader.id)) extras.followUps = followUps.get(reader.id);
      if (occasion.editorsNotes?.has(reader.id))
        extras.editorsNotes = occasion.editorsNotes.get(reader.id);
      const made = {
        subscriberId: reader.id,
        scheduled,
        createdAt: now,
        localDate: localDate(reader.timeZone, now),
      };
      return [reader.id, { ...own, ...made, extras: { ...own.extras, ...extras } }];
    }),
  );
}
