import { DateTime } from 'luxon';
import { DAY, type Evidence, type Span, type Wishes } from './evidence.ts';
import { LOOK_BACK } from './news.ts';
import type { Reader } from './reader.ts';

const LONGEST_CATCH_UP = 90 * DAY;

/** When a reader's digests are due, and what they draw on. */
export interface Turns {
  /** The times at which the reader asked for a digest, under the wishes then in force. */
  slots: number[];
  /** When a digest that is due must have come. */
  deadlineOf(slot: number): number;
  /** The span whose news a digest at this time draws on. */
  reachAt(time: number): Span;
}

export function localDate({ timeZone }: Wishes, at: number): string {
  return DateTime.fromMillis(at, { zone: timeZone }).toFormat('yyyy-MM-dd');
}

export function isPaused(wishes: Wishes, at: number): boolean {
  return wishes.pausedUntil !== null && localDate(wishes, at) < wishes.pausedUntil;
}

function slotsOf(reader: Reader, end: number): number[] {
  return reader.actions.flatMap(({ at }, index) => {
    const wishes = reader.standingAt(at)?.wishes;
    if (!wishes) return [];
    const until = reader.actions[index + 1]?.at ?? end;
    const first = DateTime.fromMillis(at, { zone: wishes.timeZone });
    const slots: number[] = [];
    for (let day = first.set({ hour: wishes.hour }).startOf('hour'); +day <= until; ) {
      if (+day > at && wishes.weekdays.includes(day.weekday) && !isPaused(wishes, +day))
        slots.push(+day);
      day = day.plus({ days: 1 });
    }
    return slots;
  });
}

export function turnsOf(reader: Reader, { span, downtimes, lateness }: Evidence): Turns {
  const slots = slotsOf(reader, span.until);
  function deadlineOf(slot: number): number {
    const downtime = downtimes.find(({ from, until }) => from < slot + lateness && slot < until);
    return (downtime?.until ?? slot) + lateness;
  }
  // The first turn after a pause ends it, even a turn with nothing to say.
  const pauses = reader.actions.flatMap(({ at }): Span[] => {
    const wishes = reader.standingAt(at)?.wishes;
    if (!wishes || !isPaused(wishes, at)) return [];
    return [{ from: at, until: deadlineOf(slots.find((slot) => slot > at) ?? Infinity) }];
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
  return { slots, deadlineOf, reachAt };
}
