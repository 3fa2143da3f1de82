import { type Evidence, HOUR, type Mail } from './checker/evidence.ts';
import { groupsFrom, type Recommendation } from './checker/groups.ts';
import { kindOf } from './checker/reader.ts';
import { lastOf, lastPlace, type Place, plant, rewritten, withMails } from './places.ts';

function withTold(evidence: Evidence): Place {
  return lastPlace(evidence, ({ told }) => told.length > 0);
}

/** Adds the last recommendation that fits to the last digest that it fits. */
function misdirected(
  evidence: Evidence,
  fits: (made: Recommendation, mail: Mail) => boolean,
): Evidence {
  const { recommendations } = groupsFrom(evidence.actions);
  const fitting = ({ mail }: Place): Recommendation[] =>
    recommendations.filter((made) => made.at < mail.at && fits(made, mail));
  const place = lastPlace(evidence, (each) => fitting(each).length > 0);
  const { remark, id } = lastOf(fitting(place), () => true);
  return rewritten(evidence, place, { told: [...place.told, { remark, id, isSeen: false }] });
}

function markedOtherwise(evidence: Evidence, isSeen: boolean): Evidence {
  const place = lastPlace(evidence, ({ told }) => told.some((each) => each.isSeen === isSeen));
  const told = place.told.map((each) => ({ ...each, isSeen: !isSeen }));
  return rewritten(evidence, place, { told });
}

function lastReminder({ mails }: Evidence): Mail {
  return lastOf(mails, (mail) => kindOf(mail) === 'reminder');
}

const MISDIRECTED = /^stray: remark \d+ is not from a colleague/;

export const GROUP_PLANTS = {
  'a recommendation left out': plant(/^gap: remark \d+ is missing/, (evidence) => {
    const place = withTold(evidence);
    return rewritten(evidence, place, { told: place.told.slice(1) });
  }),
  'a recommendation that makes no digest': plant(/^gap: no digest for a rec/, (evidence) => {
    const place = lastPlace(evidence, ({ told, shown }) => told.length > 0 && shown.length === 0);
    return withMails(evidence, place.mail);
  }),
  'a recommendation without its paper': plant(/^gap: .* without its paper/, (evidence) => {
    const { mail, told } = withTold(evidence);
    const text = mail.text.replaceAll(`/abs/${told[0]?.id}`, '');
    return withMails(evidence, mail, { ...mail, text });
  }),
  'a recommendation sent again': plant(/^repeat: remark \d+ was not due/, (evidence) => {
    const place = lastPlace(evidence, ({ previous }) => !!previous?.told.length);
    return rewritten(evidence, place, { told: [...place.told, ...(place.previous?.told ?? [])] });
  }),
  'a recommendation to an outsider': plant(MISDIRECTED, (evidence) => {
    const entries = evidence.actions.filter(({ does }) => does === 'enter');
    const members = new Set(entries.map(({ reader }) => reader));
    return misdirected(evidence, (_made, { to }) => !members.has(to));
  }),
  'a recommendation to a former member': plant(MISDIRECTED, (evidence) =>
    misdirected(evidence, ({ colleagues }, { to, at }) => (colleagues.get(to) ?? Infinity) < at),
  ),
  "a former member's recommendation": plant(MISDIRECTED, (evidence) =>
    misdirected(evidence, ({ colleagues, until }, { to, at }) => until < at && colleagues.has(to)),
  ),
  'a seen paper not marked': plant(/^repeat: .* is not marked/, (evidence) =>
    markedOtherwise(evidence, true),
  ),
  'a new paper marked as seen': plant(/^stray: .* marked as seen/, (evidence) =>
    markedOtherwise(evidence, false),
  ),
  'a reminder left out': plant(/^gap: no reminder/, (evidence) =>
    withMails(evidence, lastReminder(evidence)),
  ),
  'a second reminder': plant(/^repeat: a second reminder/, (evidence) =>
    withMails(evidence, undefined, { ...lastReminder(evidence) }),
  ),
  'a reminder an hour late': plant(/^schedule: a mistimed reminder/, (evidence) => {
    const mail = lastReminder(evidence);
    return withMails(evidence, mail, { ...mail, at: mail.at + HOUR });
  }),
  'a reminder to an outsider': plant(/^stray: a reminder/, (evidence) =>
    withMails(evidence, undefined, { ...lastReminder(evidence), to: 'outsider@example.org' }),
  ),
};
