import { check } from './checker/check.ts';
import {
  type Evidence,
  HOUR,
  type Mail,
  type Violation,
  type WebVersion,
  type Wishes,
} from './checker/evidence.ts';
import { isUnsettled } from './checker/hours.ts';
import { LOOK_BACK, newsFrom } from './checker/news.ts';
import { digestIn, SEEN, type Told } from './checker/reader.ts';

// Finds the digest to plant a fault in, and rewrites it.

/** `shown` leaves out the recommended papers. */
interface Contents extends WebVersion {
  told: Told[];
}

/** A digest, with what is needed to choose a place for a fault. */
export interface Place extends Contents {
  mail: Mail;
  wishes: Wishes;
  /** The papers that its reader had voted on by then. */
  voted: string[];
  hasDisliked: boolean;
  previous: Place | undefined;
}

/** Plants a fault, and says whether the checker then has one more finding of the kind that is meant. */
export type Plant = (evidence: Evidence, violations: Violation[]) => boolean;

export function plant(verdict: RegExp, spoil: (evidence: Evidence) => Evidence): Plant {
  const count = (violations: Violation[]): number =>
    violations.filter(({ promise, detail }) => verdict.test(`${promise}: ${detail}`)).length;
  return (evidence, violations) => count(check(spoil(evidence))) > count(violations);
}

/** A short replay has no place for some faults. */
export class NoPlace extends Error {}

export function lastOf<Item>(items: Item[], fits: (item: Item) => boolean): Item {
  const item = items.findLast(fits);
  if (!item) throw new NoPlace('The replay has no place to plant this fault in');
  return item;
}

/** Whether a turn at this time, or an hour to either side, must keep to its hour. */
export function isSteady(evidence: Evidence, at: number): boolean {
  return ![at - HOUR, at + HOUR].some((time) => isUnsettled(evidence, evidence.span.from, time));
}

export function lastPlace(evidence: Evidence, fits: (place: Place) => boolean): Place {
  const latest = new Map<string, Place>();
  const places = evidence.mails.flatMap((mail) => {
    const { to, at, web } = mail;
    const join = evidence.actions.find(({ reader, does }) => reader === to && does === 'join');
    if (!web || join?.does !== 'join') return [];
    const votes = evidence.votes.filter((vote) => vote.reader === to && vote.at <= at);
    const { ids, told } = digestIn(mail);
    const place = {
      shown: ids,
      passedOver: web.passedOver,
      told,
      mail,
      wishes: join.wishes,
      voted: votes.map(({ id }) => id),
      hasDisliked: votes.some(({ vote }) => vote === 'dislike'),
      previous: latest.get(to),
    };
    latest.set(to, place);
    return place;
  });
  return lastOf(places, fits);
}

export function withMails(
  evidence: Evidence,
  dropped: Mail | undefined,
  ...added: Mail[]
): Evidence {
  const mails = [...evidence.mails.filter((mail) => mail !== dropped), ...added];
  return { ...evidence, mails: mails.sort((a, b) => a.at - b.at) };
}

/** Gives a digest other papers, in the mail and on the web alike. */
export function rewritten(evidence: Evidence, place: Place, change: Partial<Contents>): Evidence {
  const { mail, told, passedOver, ...rest } = { ...place, ...change };
  const shown = [...new Set(told.map(({ id }) => id)), ...rest.shown];
  const lines = [
    ...shown.map((id) => `https://arxiv.org/abs/${id}`),
    ...told.map(({ remark, id, isSeen }) => `Remark ${remark} on ${id} ${isSeen ? SEEN : ''}`),
  ];
  const text = [...lines, `${passedOver.length} more: https://papers.example.org`].join('\n');
  return withMails(evidence, mail, {
    ...mail,
    text,
    htmlBytes: text.length,
    web: { shown, passedOver },
  });
}

/** Drops the digest before this one, and puts its papers in this one's mail or behind its "N more". */
export function postponed(evidence: Evidence, place: Place, to: keyof WebVersion): Evidence {
  const { mail, shown = [], passedOver = [] } = place.previous ?? {};
  const own = new Set([...place.shown, ...place.passedOver]);
  const papers = [...place[to], ...[...shown, ...passedOver].filter((id) => !own.has(id))];
  return rewritten(withMails(evidence, mail), place, { [to]: papers });
}

/** To a reader with no cap, not cut to fit, and with a digest before it. */
export function isWhole({ wishes, shown, passedOver, previous }: Place): boolean {
  const hasAll = wishes.length === null && passedOver.length === 0;
  return hasAll && shown.length > 1 && previous !== undefined;
}

export function isPlain(place: Place): boolean {
  return isWhole(place) && place.voted.length === 0 && place.wishes.interests.length === 0;
}

export function isSentenceOnly({ wishes, previous }: Place): boolean {
  return wishes.topics.length === 0 && previous !== undefined;
}

/** Tells which papers of a digest's topics have arrived since the digest before, and are not yet old. */
export function freshIn(evidence: Evidence): (place: Place) => string[] {
  const news = newsFrom(evidence);
  return ({ wishes, mail, previous, voted }) => {
    const from = Math.max(previous?.mail.at ?? 0, mail.at - LOOK_BACK / 3);
    const papers = news.within(wishes.topics, { from, until: mail.at });
    return papers
      .filter(({ id, since }) => since > from && !voted.includes(id))
      .map(({ id }) => id);
  };
}

/** The second of two close digests to a reader who dislikes some papers, and did not vote in between. */
export function afterVotersDigest(evidence: Evidence, isCapped: boolean): Place {
  const fresh = freshIn(evidence);
  return lastPlace(evidence, ({ previous, wishes, mail, voted }) => {
    if (!previous?.hasDisliked || previous.told.length > 0) return false;
    if ((wishes.length !== null) !== isCapped) return false;
    const isClose = mail.at - previous.mail.at < LOOK_BACK / 3;
    return isClose && voted.length === previous.voted.length && fresh(previous).length > 0;
  });
}
