import type { Account } from './account.ts';
import { type Evidence, HOUR } from './evidence.ts';
import { deadlineOf, isUnsettled, localDate } from './hours.ts';
import { owedIn } from './papers.ts';
import { type Finding, mayHoldBack, type Reader } from './reader.ts';
import { owedFromColleagues } from './recommendations.ts';

const LEAST_GAP = 12 * HOUR;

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
    if (!isOnTime && !isUnsettled(evidence, standing.changedAt, at))
      findings.push({ promise: 'schedule', at, detail: 'came at an hour that was not chosen' });
    if (date === last.date || at - last.at < LEAST_GAP)
      findings.push({ promise: 'repeat', at, detail: 'came too soon after the last digest' });
    last = { at, date };
  }
  return findings;
}

/**
 * Digests come at the hours chosen, and one comes on joining and at each hour when papers or
 * recommendations are owed. Where votes may speak against all the papers there need be none, and the papers are still owed to the next.
 */
export function checkSchedule(account: Account, evidence: Evidence): Finding[] {
  const { reader, turns } = account;
  const joins = reader.actions.filter(({ does }) => does === 'join').map(({ at }) => at);
  const due = [...joins, ...turns.slots.filter((slot) => !isCrowded(reader, slot))];
  const missed = due.flatMap((at): Finding[] => {
    const deadline = deadlineOf(evidence, at);
    const later = reader.standingAt(deadline);
    if (!later || later.changedAt > at || deadline > evidence.span.until) return [];
    if (reader.digests.some((digest) => at <= digest.at && digest.at <= deadline)) return [];
    if (owedFromColleagues(account, deadline).some((each) => each.at <= at))
      return [{ promise: 'gap', at, detail: 'no digest for a recommendation' }];
    if (mayHoldBack(reader, deadline)) return [];
    const owed = owedIn(account, { from: turns.reachAt(deadline).from, until: at }, deadline);
    return owed.length > 0
      ? [{ promise: 'gap', at, detail: `no digest for ${owed.join(' ')}` }]
      : [];
  });
  return [...checkTimes(reader, evidence, turns.slots), ...missed];
}
