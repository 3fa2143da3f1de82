import { DAY, type Evidence, type Span, type Wishes } from './evidence.ts';
import { deadlineOf, hoursIn, localDate } from './hours.ts';
import { LOOK_BACK } from './news.ts';
import type { Reader } from './reader.ts';

const LONGEST_CATCH_UP = 90 * DAY;

/** When a reader's digests are due, and what they draw on. */
export interface Turns {
  /** The times at which the reader asked for a digest, under the wishes then in force. */
  slots: number[];
  /** The span whose news a digest at this time draws on. */
  reachAt(time: number): Span;
}

export function isPaused(wishes: Wishes, at: number): boolean {
  return wishes.pausedUntil !== null && localDate(wishes, at) < wishes.pausedUntil;
}

function slotsOf(reader: Reader, end: number): number[] {
  return reader.actions.flatMap(({ at }, index) => {
    const wishes = reader.standingAt(at)?.wishes;
    if (!wishes) return [];
    const until = reader.actions[index + 1]?.at ?? end;
    return hoursIn(wishes, { from: at, until })
      .filter((hour) => wishes.weekdays.includes(hour.weekday) && !isPaused(wishes, +hour))
      .map(Number);
  });
}

export function turnsOf(reader: Reader, evidence: Evidence): Turns {
  const slots = slotsOf(reader, evidence.span.until);
  // The first turn after a pause ends it, even a turn with nothing to say.
  const pauses = reader.actions.flatMap(({ at }): Span[] => {
    const wishes = reader.standingAt(at)?.wishes;
    if (!wishes || !isPaused(wishes, at)) return [];
    return [{ from: at, until: deadlineOf(evidence, slots.find((slot) => slot > at) ?? Infinity) }];
  });
  function reachAt(at: number): Span {
    const last = reader.digests.findLast((digest) => digest.at < at)?.at;
    const pause = pauses.find(({ from, until }) => (last ?? 0) < from && from < at && at <= until);
    const missedFrom = pause ? (last ?? pause.from - LOOK_BACK) : at;
    return {
      from: Math.min(at - LOOK_BACK, Math.max(missedFrom, at - LONGEST_CATCH_UP)),
      until: at,
    };
  }
  return { slots, reachAt };
}
