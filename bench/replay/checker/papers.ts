import type { Account } from './account.ts';
import type { Span, Wishes } from './evidence.ts';
import { isWithin } from './news.ts';
import { type Digest, type Finding, mayHoldBack, type Reader } from './reader.ts';
import { checkRecommended } from './recommendations.ts';

/** A web version lists all of "N more", unless that is more than this. */
const MOST_ON_WEB = 600;
/** A mail is cut to 90 kB of HTML. One well short of that was not cut to fit. */
const NEARLY_FULL = 68_000;

/** The papers that a digest must show or count, if it draws on a span and is chosen by a time. */
export function owedIn(account: Account, reach: Span, chosenAt: number): string[] {
  const { reader, news, sent, passedOver } = account;
  const voted = new Set(reader.votesBy(chosenAt).map(({ id }) => id));
  const isFresh = (id: string): boolean =>
    [sent, passedOver].every((times) => (times.get(id) ?? Infinity) >= reach.until);
  return news
    .within(reader.standingAt(reach.until)?.wishes.topics ?? [], reach)
    .filter(({ id, since }) => since > reach.from && isFresh(id) && !voted.has(id))
    .map(({ id }) => id);
}

/** Every paper in the mail or on the web is news, and new to the reader. Only a taste adds to their topics. */
function checkOffered(account: Account, digest: Digest, wishes: Wishes): Finding[] {
  const { at, ids, told, more, web } = digest;
  const { reader, news, turns, sent, passedOver } = account;
  const reach = turns.reachAt(at);
  const voted = new Set(reader.votesBy(at).map(({ id }) => id));
  const hasTaste = voted.size > 0 || wishes.interests.length > 0;
  const followed = new Set(news.within(wishes.topics, reach).map(({ id }) => id));
  function faultOf(id: string): [Finding['promise'], string] | undefined {
    const paper = news.byId.get(id);
    if (sent.has(id) || told.some((each) => each.id === id)) return ['repeat', 'came again'];
    if (voted.has(id)) return ['stray', 'was voted on'];
    if (!paper || !isWithin(paper, reach)) return ['stray', 'is not news'];
    if (passedOver.has(id) && paper.trendsFrom > at) return ['repeat', 'was passed over before'];
    return hasTaste || followed.has(id) ? undefined : ['stray', 'was not owed'];
  }

  const offered = [...ids, ...web.passedOver];
  const findings = offered.flatMap((id, place): Finding[] => {
    const fault = offered.indexOf(id) < place ? (['repeat', 'came twice'] as const) : faultOf(id);
    return fault ? [{ promise: fault[0], at, detail: `${id} ${fault[1]}` }] : [];
  });
  if (!hasTaste && more > [...followed].filter((id) => !faultOf(id) && !ids.includes(id)).length)
    findings.push({ promise: 'stray', at, detail: `counts ${more} more, which is too many` });
  return findings;
}

/** The web version has the mail's papers, and those that the mail counts. */
function checkWeb({ at, linked, more, web }: Digest): Finding[] {
  const findings: Finding[] = [];
  if (String(linked.toSorted()) !== String(web.shown.toSorted()))
    findings.push({ promise: 'gap', at, detail: 'shows other papers on the web' });
  const listed = web.passedOver.length;
  if (more > MOST_ON_WEB ? listed === 0 || listed > more : listed !== more)
    findings.push({ promise: 'gap', at, detail: `counts ${more} more, and the web has ${listed}` });
  return findings;
}

/** Papers are left to "N more" only by the reader's length, the mail's size, or their votes. */
function checkLength(reader: Reader, digest: Digest, { length }: Wishes): Finding[] {
  const { at, linked, ids, more, htmlBytes } = digest;
  if (linked.length === 0 || ids.length > (length ?? Infinity))
    return [{ promise: 'stray', at, detail: `shows ${ids.length} papers` }];
  const isFull = ids.length === length || htmlBytes >= NEARLY_FULL;
  if (more === 0 || isFull || mayHoldBack(reader, at)) return [];
  return [{ promise: 'gap', at, detail: `shows ${ids.length}, with room for more` }];
}

/** Enters the digest in the account. Past the web version's limit, papers can only be counted. */
function settle(account: Account, { at, linked, more, web }: Digest): Finding[] {
  const { turns, sent, passedOver } = account;
  const offered = new Set([...linked, ...web.passedOver]);
  const lacking = owedIn(account, turns.reachAt(at), at).filter((id) => !offered.has(id));
  for (const id of linked) if (!sent.has(id)) sent.set(id, at);
  for (const id of [...web.passedOver, ...lacking]) if (!passedOver.has(id)) passedOver.set(id, at);
  const unlisted = more > MOST_ON_WEB ? more - web.passedOver.length : 0;
  return lacking.length > unlisted
    ? [{ promise: 'gap', at, detail: `lacks ${lacking.join(' ')}` }]
    : [];
}

/** Goes through a reader's digests paper by paper, and fills in their account. */
export function checkPapers(account: Account): Finding[] {
  const { reader } = account;
  return reader.digests.flatMap((digest) => {
    const wishes = reader.standingAt(digest.at)?.wishes;
    if (!wishes) return [];
    return [
      ...checkOffered(account, digest, wishes),
      ...checkWeb(digest),
      ...checkLength(reader, digest, wishes),
      ...checkRecommended(account, digest),
      ...settle(account, digest),
    ];
  });
}
