import { isLapsing, type News } from './news.ts';
import type { Digest, Finding, Reader, Standing } from './reader.ts';

/** When each paper was first sent to a reader, or first counted among their "N more". */
export interface Ledger {
  sent: Map<string, number>;
  passedOver: Map<string, number>;
}

/** The papers that a digest at this time must show or count. */
export function owedAt(news: News, ledger: Ledger, topics: string[], at: number): string[] {
  const isFresh = (id: string): boolean =>
    [ledger.sent, ledger.passedOver].every((times) => (times.get(id) ?? at) >= at);
  return news
    .within(topics, at)
    .filter((paper) => !isLapsing(paper, at) && isFresh(paper.id))
    .map(({ id }) => id);
}

function checkContents(
  { at, ids, more }: Digest,
  { wishes: { topics, length } }: Standing,
  news: News,
  ledger: Ledger,
): Finding[] {
  const { sent, passedOver } = ledger;
  const allowed = news
    .within(topics, at)
    .filter(({ id, trendsFrom }) => !sent.has(id) && (!passedOver.has(id) || trendsFrom <= at))
    .map(({ id }) => id);
  const unshown = owedAt(news, ledger, topics, at).filter((id) => !ids.includes(id));
  for (const id of unshown) passedOver.set(id, at);

  const findings = ids
    .filter((id) => !sent.has(id) && !allowed.includes(id))
    .map((id): Finding => ({ promise: 'stray', at, detail: `${id} was not owed` }));
  if (unshown.length > more) {
    const detail = `counts ${more} more, and lacks ${unshown.join(' ')}`;
    findings.push({ promise: 'gap', at, detail });
  }
  if (more > allowed.filter((id) => !ids.includes(id)).length)
    findings.push({ promise: 'stray', at, detail: `counts ${more} more, which is too many` });
  if (length !== null && more > 0 && ids.length < length)
    findings.push({ promise: 'gap', at, detail: `shows ${ids.length}, with room for ${length}` });
  return findings;
}

/**
 * A digest shows or counts exactly the papers owed, so one with no "N more" is known paper by paper.
 * Votes add papers and take others away, so a voter's need only be news, and new to them.
 */
export function checkPapers(reader: Reader, news: News): { findings: Finding[]; ledger: Ledger } {
  const ledger: Ledger = { sent: new Map(), passedOver: new Map() };
  const findings: Finding[] = [];
  for (const digest of reader.digests) {
    const { at, ids } = digest;
    const standing = reader.standingAt(at);
    if (standing && !standing.hasVoted)
      findings.push(...checkContents(digest, standing, news, ledger));
    if (ids.length === 0 || ids.length > (standing?.wishes.length ?? Infinity))
      findings.push({ promise: 'stray', at, detail: `shows ${ids.length} papers` });
    for (const id of ids) {
      if ((news.byId.get(id)?.since ?? Infinity) > at)
        findings.push({ promise: 'stray', at, detail: `${id} is not news` });
      if (ledger.sent.has(id)) findings.push({ promise: 'repeat', at, detail: `${id} came again` });
      else ledger.sent.set(id, at);
    }
  }
  return { findings, ledger };
}
