import { type Evidence, HOUR, type Mail } from './checker/evidence.ts';
import { clockChange } from './checker/hours.ts';
import { isSteady, lastPlace, type Place, plant, withMails } from './places.ts';

/** To a reader who has never changed their wishes, and well after any downtime. */
function steadyPlace(evidence: Evidence, fits: (place: Place) => boolean): Place {
  const changes = evidence.actions.filter(
    ({ does }) => does === 'change' || does === 'unsubscribe',
  );
  return lastPlace(evidence, (place) => {
    const { to, at } = place.mail;
    if (!place.previous || changes.some(({ reader }) => reader === to)) return false;
    return isSteady(evidence, at) && fits(place);
  });
}

/** How far the reader's clocks have gone forward since the digest before. */
function changeAt({ wishes, previous, mail }: Place): number {
  return clockChange(wishes, { from: previous?.mail.at ?? mail.at, until: mail.at });
}

function later(mail: Mail, by: number): Mail {
  return { ...mail, at: mail.at + by };
}

export const TIME_PLANTS = {
  'a digest an hour late': plant(/^schedule: came at an hour/, (evidence) => {
    const { mail } = steadyPlace(evidence, () => true);
    return withMails(evidence, mail, later(mail, HOUR));
  }),
  'a digest that ignores a change of clocks': plant(/^schedule: came at an hour/, (evidence) => {
    const place = steadyPlace(evidence, (each) => changeAt(each) !== 0);
    return withMails(evidence, place.mail, later(place.mail, changeAt(place)));
  }),
  'a digest at both the old hour and the new': plant(/^repeat: came too soon/, (evidence) => {
    const place = steadyPlace(evidence, (each) => changeAt(each) !== 0);
    return withMails(evidence, undefined, later(place.mail, changeAt(place)));
  }),
  'a digest lost as the clocks change': plant(/^gap: no digest/, (evidence) => {
    const fits = (each: Place): boolean => changeAt(each) !== 0 && each.voted.length === 0;
    const place = steadyPlace(evidence, (each) => fits(each) && each.wishes.topics.length > 0);
    return withMails(evidence, place.mail);
  }),
};
