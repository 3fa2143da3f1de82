import { type Action, type Evidence, HOUR, type Mail, type Violation } from './evidence.ts';
import { groupsFrom } from './groups.ts';
import { checkReminders } from './meetings.ts';
import { checkFetching, newsFrom } from './news.ts';
import { checkPapers } from './papers.ts';
import { checkPosts } from './posts.ts';
import { type Finding, kindOf, type Reader, readerOf } from './reader.ts';
import { checkSchedule } from './schedule.ts';
import { isPaused, turnsOf } from './turns.ts';

const ANSWERS: Partial<Record<Action['does'], string>> = {
  ask: 'confirmation',
  join: 'confirmation',
  change: 'sign-in',
  browse: 'sign-in',
  erase: 'sign-in',
  enter: 'invitation',
};

/** A link comes once for each time it was asked for. All else needs a subscription, and only a reminder may come in a pause. */
function checkConsent(reader: Reader): Finding[] {
  const unanswered = new Set(reader.actions);
  function isWanted(mail: Mail): boolean {
    const kind = kindOf(mail);
    if (kind === 'reminder') return reader.standingAt(mail.at) !== undefined;
    if (kind === 'digest' || kind === 'quiet') {
      const standing = reader.standingAt(mail.at);
      return standing !== undefined && !isPaused(standing.wishes, mail.at);
    }
    const request = [...unanswered].find(
      ({ does, at }) => ANSWERS[does] === kind && Math.abs(at - mail.at) < HOUR,
    );
    return request !== undefined && unanswered.delete(request);
  }
  return reader.mails
    .filter((mail) => !isWanted(mail))
    .map((mail) => ({ promise: 'consent', at: mail.at, detail: `an unwanted ${kindOf(mail)}` }));
}

/** Every broken promise that the evidence shows, in order of time. */
export function check(evidence: Evidence): Violation[] {
  const { actions, mails, votes } = evidence;
  const [news, groups] = [newsFrom(evidence), groupsFrom(actions)];
  const addresses = new Set([...actions.map(({ reader }) => reader), ...mails.map(({ to }) => to)]);
  const violations = [...addresses].flatMap((address) => {
    const reader = readerOf(
      actions.filter((action) => action.reader === address),
      mails.filter(({ to }) => to === address),
      votes.filter((vote) => vote.reader === address),
    );
    const turns = turnsOf(reader, evidence);
    const account = {
      address,
      reader,
      groups,
      turns,
      news,
      sent: new Map(),
      passedOver: new Map(),
    };
    return [
      ...checkConsent(reader),
      ...checkPapers(account),
      ...checkSchedule(account, evidence),
      ...checkReminders(account, evidence),
    ].map((finding) => ({ ...finding, reader: address }));
  });
  return [...checkFetching(evidence), ...checkPosts(evidence, groups, news), ...violations].sort(
    (a, b) => a.at - b.at,
  );
}
