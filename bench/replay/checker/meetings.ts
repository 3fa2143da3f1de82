import { DateTime } from 'luxon';
import type { Account } from './account.ts';
import { type Action, DAY, type Evidence } from './evidence.ts';
import { deadlineOf } from './hours.ts';
import { type Finding, kindOf } from './reader.ts';

type Meeting = Extract<Action, { does: 'plan' }>;

function checkMeeting(account: Account, evidence: Evidence, meeting: Meeting): Finding[] {
  const { address, reader, groups } = account;
  const { group, date, time, place } = meeting;
  const zone = evidence.groups.find(({ slug }) => slug === group)?.timeZone;
  const start = +DateTime.fromISO(`${date}T${time}`, { zone });
  const opens = Math.max(start - DAY, meeting.at);
  const isDue = (at: number): boolean =>
    opens <= at && at < start && groups.isMember(address, group, at) && !!reader.standingAt(at);
  const due = [opens, ...reader.actions.map(({ at }) => at)].find(isDue) ?? Infinity;
  const deadline = deadlineOf(evidence, due);

  const mails = reader.mails.filter(
    (mail) => kindOf(mail) === 'reminder' && mail.text.includes(`\n${place}\n`),
  );
  if (mails.length === 0 && isDue(deadline) && deadline <= evidence.span.until)
    return [{ promise: 'gap', at: due, detail: `no reminder for ${place}` }];
  return mails.flatMap(({ at, text }, count): Finding[] => {
    if (count > 0) return [{ promise: 'repeat', at, detail: `a second reminder for ${place}` }];
    if (!groups.isMember(address, group, at))
      return [{ promise: 'stray', at, detail: `a reminder for ${place}, to no member` }];
    const isRight = isDue(at) && at <= deadline && text.includes(`${time} (${zone})`);
    return isRight ? [] : [{ promise: 'schedule', at, detail: `a mistimed reminder for ${place}` }];
  });
}

/** Each subscribed member gets one reminder, a day before or on joining. A place names its meeting. */
export function checkReminders(account: Account, evidence: Evidence): Finding[] {
  return evidence.actions
    .filter((action) => action.does === 'plan')
    .flatMap((meeting) => checkMeeting(account, evidence, meeting));
}
