import {
  type Audience,
  isPaused,
  LEAST_GAP,
  localDate,
  nextDigestTime,
  type Subscriber,
  type TurnOutcome,
} from '@offprint/subscribers';
import { after, isWeekend, MINUTE } from '@offprint/time';

/** `busy` while an earlier digest is still on its way, and `skipped` when it is paused or too soon. */
export type TurnResult = 'digest' | 'nothing' | 'busy' | 'skipped';

const WAIT_WHILE_BUSY = 10 * MINUTE;
const SILENT_DAYS_BEFORE_NOTICE = 3;

export function mayHaveDigest(reader: Subscriber, { occasion }: Audience, now: Date): boolean {
  const today = localDate(reader.timeZone, now);
  if (isPaused(reader, now)) return false;
  if (occasion !== 'scheduled' || !reader.lastScheduledAt) return true;
  // `nextDigestAt` allows for both, unless the time zone was changed while the digest was due.
  return today > (reader.lastScheduledOn ?? '') && after(reader.lastScheduledAt, LEAST_GAP) <= now;
}

/** What a reader's row becomes after their turn. */
export function turnOutcome(
  reader: Subscriber,
  result: TurnResult,
  { occasion }: Audience,
  now: Date,
): TurnOutcome {
  const turn = { ...reader, silentDays: result === 'digest' ? 0 : reader.silentDays };
  if (occasion !== 'scheduled') return turn;
  if (result === 'busy') return { ...turn, nextDigestAt: after(now, WAIT_WHILE_BUSY) };
  const today = localDate(reader.timeZone, now);
  if (result === 'digest') Object.assign(turn, { lastScheduledAt: now, lastScheduledOn: today });
  if (result === 'nothing' && !isWeekend(today)) turn.silentDays++;
  return { ...turn, nextDigestAt: nextDigestTime(turn, now) };
}

export function isOwedQuietNotice(reader: Subscriber, { silentDays }: TurnOutcome): boolean {
  return silentDays === SILENT_DAYS_BEFORE_NOTICE && reader.silentDays < silentDays;
}
