import { DateTime } from 'luxon';
import { DAY, type Evidence, HOUR, type Wishes } from './evidence.ts';
import type { News } from './news.ts';
import { type Ledger, owedAt } from './papers.ts';
import type { Finding, Reader } from './reader.ts';

const LEAST_GAP = 12 * HOUR;

export function localDate({ timeZone }: Wishes, at: number): string {
  return DateTime.fromMillis(at, { zone: timeZone }).toFormat('yyyy-MM-dd');
}

export function isPaused(wishes: Wishes, at: number): boolean {
  return wishes.pausedUntil !== null && localDate(wishes, at) < wishes.pausedUntil;
}

/** The times at which the reader asked for a digest, under the wishes then in force. */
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

/** For two days after new wishes or a late digest, the 12-hour rule may move a digest from its hour. */
function isUnsettled(reader: Reader, { downtimes }: Evidence, at: number): boolean {
  const upsets = [reader.standingAt(at)?.changedAt ?? 0, ...downtimes.map(({ until }) => until)];
  return upsets.some((time) => time <= at && at < time + 2 * DAY);
}

/** Whether a digest at this time would break the rules of one a day and 12 hours apart. */
function isCrowded(reader: Reader, at: number): boolean {
  const [last, standing] = [reader.digests.findLast((each) => each.at < at), reader.standingAt(at)];
  if (!last || !standing || last.at - standing.joinedAt < HOUR) return false;
  const lastDate = localDate(reader.standingAt(last.at)?.wishes ?? standing.wishes, last.at);
  return at - last.at < LEAST_GAP || lastDate >= localDate(standing.wishes, at);
}

function checkTimes(reader: Reader, evidence: Evidence, slots: number[]): Finding[] {
  const findings: Finding[] = [];
  const welcomed = new Set<number>();
  let last = { at: 0, date: '' };
  for (const { at } of reader.digests) {
    const standing = reader.standingAt(at);
    if (!standing) continue;
    if (at - standing.joinedAt < HOUR && !welcomed.has(standing.joinedAt)) {
      welcomed.add(standing.joinedAt);
      continue;
    }
    const date = localDate(standing.wishes, at);
    const isOnTime = slots.some((slot) => slot <= at && at <= slot + evidence.lateness);
    if (!isOnTime && !isUnsettled(reader, evidence, at))
      findings.push({ promise: 'schedule', at, detail: 'came at an hour that was not chosen' });
    if (date === last.date || at - last.at < LEAST_GAP)
      findings.push({ promise: 'repeat', at, detail: 'came too soon after the last digest' });
    last = { at, date };
  }
  return findings;
}

/** Digests come at the hours chosen, and one comes on joining and at each hour when papers are owed. */
export function checkSchedule(
  reader: Reader,
  evidence: Evidence,
  { news, ledger }: { news: News; ledger: Ledger },
): Finding[] {
  const { span, downtimes, lateness } = evidence;
  const slots = slotsOf(reader, span.until);
  const joins = reader.actions.filter(({ does }) => does === 'join').map(({ at }) => at);
  const turns = [...joins, ...slots.filter((slot) => !isCrowded(reader, slot))];
  const missed = turns.flatMap((at): Finding[] => {
    const downtime = downtimes.find(({ from, until }) => from < at + lateness && at < until);
    const deadline = (downtime?.until ?? at) + lateness;
    const [standing, later] = [reader.standingAt(at), reader.standingAt(deadline)];
    if (!standing || !later || later.hasVoted || later.changedAt > at || deadline > span.until)
      return [];
    if (reader.digests.some((digest) => at <= digest.at && digest.at <= deadline)) return [];
    const owed = owedAt(news, ledger, standing.wishes.topics, at);
    return owed.length > 0
      ? [{ promise: 'gap', at, detail: `no digest for ${owed.join(' ')}` }]
      : [];
  });
  return [...checkTimes(reader, evidence, slots), ...missed];
}
