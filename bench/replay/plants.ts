import { HOUR } from './checker/evidence.ts';
import { LOOK_BACK, newsFrom } from './checker/news.ts';
import { GROUP_PLANTS } from './group-plants.ts';
import {
  afterVotersDigest,
  freshIn,
  isPlain,
  isSentenceOnly,
  isWhole,
  lastPlace,
  type Place,
  plant,
  postponed,
  rewritten,
  withMails,
} from './places.ts';
import { POST_PLANTS } from './post-plants.ts';
import { TIME_PLANTS } from './time-plants.ts';

// Faults planted in the received mail, to show that a clean verdict means something. Each is the work of
// a mailer that agrees with itself, so that only the rule in question can catch it.

const DIGEST_PLANTS = {
  'a paper left out': plant(/^gap: lacks/, (evidence) => {
    const place = lastPlace(evidence, isPlain);
    return rewritten(evidence, place, { shown: place.shown.slice(1) });
  }),
  'a digest left out': plant(/^gap: no digest/, (evidence) => {
    return withMails(evidence, lastPlace(evidence, isPlain).previous?.mail);
  }),
  'a paper sent again': plant(/^repeat: .* came again/, (evidence) => {
    const place = lastPlace(evidence, (each) => isPlain(each) && !!each.previous?.shown[0]);
    const shown = [...place.shown, ...(place.previous?.shown.slice(0, 1) ?? [])];
    return rewritten(evidence, place, { shown });
  }),
  'a mail after unsubscribing': plant(/^consent/, (evidence) => {
    const { reader, at = 0 } =
      evidence.actions.findLast(({ does }) => does === 'unsubscribe') ?? {};
    const { mail } = lastPlace(evidence, ({ mail }) => mail.to === reader && mail.at < at);
    return withMails(evidence, mail, { ...mail, at: at + HOUR });
  }),
  'a paper counted and not on the web': plant(
    /^gap: counts \d+ more, and the web has 0/,
    (evidence) => {
      const { mail, shown } = lastPlace(evidence, ({ passedOver }) => passedOver.length > 0);
      return withMails(evidence, mail, { ...mail, web: { shown, passedOver: [] } });
    },
  ),
  "a voter's paper in neither the mail nor the web": plant(/^gap: lacks/, (evidence) => {
    const fresh = freshIn(evidence);
    const place = lastPlace(evidence, (each) => each.hasDisliked && fresh(each).length > 0);
    const [lost] = fresh(place);
    const [shown, passedOver] = [place.shown, place.passedOver].map((ids) =>
      ids.filter((id) => id !== lost),
    );
    return rewritten(evidence, place, { shown, passedOver });
  }),
  "a voter's silent day never made up": plant(/^gap: lacks/, (evidence) => {
    return withMails(evidence, afterVotersDigest(evidence, true).previous?.mail);
  }),
  'a paper mailed after a vote on it': plant(/^stray: .* was voted on/, (evidence) => {
    const wasMailed = (place: Place | undefined, id: string): boolean =>
      place !== undefined && (place.mail.text.includes(id) || wasMailed(place.previous, id));
    const unmailed = (place: Place): string[] => place.voted.filter((id) => !wasMailed(place, id));
    const place = lastPlace(evidence, (each) => isWhole(each) && unmailed(each).length > 0);
    return rewritten(evidence, place, { shown: [...place.shown, ...unmailed(place).slice(-1)] });
  }),
  'a pick that is not news': plant(/^stray: .* is not news/, (evidence) => {
    const place = lastPlace(evidence, isSentenceOnly);
    return rewritten(evidence, place, { shown: place.shown.with(0, '1901.00001') });
  }),
  'a pick sent again': plant(/^repeat: .* came again/, (evidence) => {
    const place = lastPlace(evidence, (each) => isSentenceOnly(each) && !!each.previous?.shown[0]);
    return rewritten(evidence, place, {
      shown: place.shown.with(0, place.previous?.shown[0] ?? ''),
    });
  }),
  'a paper held back from every match': plant(/^gap: .* with room for more/, (evidence) => {
    const place = lastPlace(evidence, (each) => isWhole(each) && each.hasDisliked);
    return rewritten(evidence, place, {
      shown: place.shown.slice(1),
      passedOver: place.shown.slice(0, 1),
    });
  }),
  'a silent day despite every match': plant(/^gap: no digest/, (evidence) => {
    return postponed(evidence, afterVotersDigest(evidence, false), 'shown');
  }),
  'a catch-up of only 15 days': plant(/^gap: lacks/, (evidence) => {
    const { byId } = newsFrom(evidence);
    const recent = ({ mail }: Place, ids: string[]): string[] =>
      ids.filter((id) => (byId.get(id)?.since ?? 0) > mail.at - LOOK_BACK - HOUR);
    const place = lastPlace(evidence, (each) => {
      const ids = [...each.shown, ...each.passedOver];
      const hasOnlyTopics = each.voted.length === 0 && each.wishes.interests.length === 0;
      return hasOnlyTopics && recent(each, ids).length < ids.length;
    });
    const ids = recent(place, [...place.shown, ...place.passedOver]);
    const { length } = place.shown;
    return rewritten(evidence, place, {
      shown: ids.slice(0, length),
      passedOver: ids.slice(length),
    });
  }),
};

export const PLANTS = { ...DIGEST_PLANTS, ...TIME_PLANTS, ...GROUP_PLANTS, ...POST_PLANTS };
