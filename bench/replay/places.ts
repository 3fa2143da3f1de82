import type { Evidence, Mail, WebVersion, Wishes } from './checker/evidence.ts';
import { LOOK_BACK, newsFrom } from './checker/news.ts';

// Finds the digest to plant a fault in, and rewrites it.

/** A digest, with what is needed to choose a place for a fault. */
export interface Place extends WebVersion {
  mail: Mail;
  wishes: Wishes;
  /** The papers that its reader had voted on by then. */
  voted: string[];
  hasDisliked: boolean;
  previous: Place | undefined;
}

/** A short replay has no place for some faults. */
export class NoPlace extends Error {}

export function lastPlace(evidence: Evidence, fits: (place: Place) => boolean): Place {
  const latest = new Map<string, Place>();
  const places = evidence.mails.flatMap((mail) => {
    const { to, at, web } = mail;
    const join = evidence.actions.find(({ reader, does }) => reader === to && does === 'join');
    if (!web || join?.does !== 'join') return [];
    const votes = evidence.votes.filter((vote) => vote.reader === to && vote.at <= at);
    const place = {
      ...web,
      mail,
      wishes: join.wishes,
      voted: votes.map(({ id }) => id),
      hasDisliked: votes.some(({ vote }) => vote === 'dislike'),
      previous: latest.get(to),
    };
    latest.set(to, place);
    return place;
  });
  const place = places.findLast(fits);
  if (!place) throw new NoPlace('The replay has no digest to plant this fault in');
  return place;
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
export function rewritten(evidence: Evidence, place: Place, change: Partial<WebVersion>): Evidence {
  const { mail, shown, passedOver } = { ...place, ...change };
  const lines = shown.map((id) => `https://arxiv.org/abs/${id}`);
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
    if (!previous?.hasDisliked || (wishes.length !== null) !== isCapped) return false;
    const isClose = mail.at - previous.mail.at < LOOK_BACK / 3;
    return isClose && voted.length === previous.voted.length && fresh(previous).length > 0;
  });
}
