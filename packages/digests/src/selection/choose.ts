import { groupBy } from '@offprint/collections';
import { PICK_SCORE } from '@offprint/relevance';
import { DAY, HOUR } from '@offprint/time';
import { type Match, PERSONAL_SECTION } from './matches.ts';
import type { PoolPaper } from './pool.ts';

/** For each paper that a reader has been offered: `sent`, or its upvotes when it was passed over. */
export type Ledger = Map<PoolPaper, 'sent' | number>;

export interface Candidate {
  match: Match;
  value: number;
}

export interface Choice {
  /** The picks, then the rest of the mail, then what is passed over. Each part is best first. */
  matches: Match[];
  picks: number;
  /** How many of them go in the mail. */
  shown: number;
}

const FRESHNESS = 0.4;
const HALF_LIFE = 3 * DAY;
/** Per doubling: 30 upvotes are worth as much as the gap between a doubtful tag and a sure one. */
const UPVOTES = 0.1;
/** Beside a reader's own taste, freshness and other people's votes only settle near ties. */
const BESIDE_TASTE = 0.3;
/** Taken off for each better paper already chosen from the same section, or the same thread. */
const SAME_SECTION = 0.05;
const SAME_THREAD = 0.12;
/** Picks leave this share of a digest to papers with the reader's keywords, if there are any. */
const KEYWORD_SHARE = 1 / 3;

const CLEAR_PICK = 1.3 * PICK_SCORE;
/** A digest is chosen from the papers that were there when its send began. */
export const LONGEST_SEND = 2 * HOUR;

function hasTakenOff(paper: PoolPaper, upvotesThen: number): boolean {
  return (paper.upvotes ?? 0) >= 2 * upvotesThen + 15;
}

/**
 * Each vote moves a few older papers just over the line, and those are seldom wanted. So a paper that
 * the last digest could have picked, and did not, must now be a clear pick.
 */
export function isLateAndFaint(
  { claim, section, fit, paper, hasKeyword }: Match,
  lastDigestAt: Date | undefined,
): boolean {
  if (claim !== 'pick' || section !== PERSONAL_SECTION || hasKeyword || fit >= CLEAR_PICK)
    return false;
  return (
    lastDigestAt !== undefined && +(paper.eligibleAt ?? lastDigestAt) < +lastDigestAt - LONGEST_SEND
  );
}

/** Whether the reader has had their one offer of the paper. */
export function isSpent(ledger: Ledger | undefined, paper: PoolPaper): boolean {
  const offered = ledger?.get(paper);
  return offered === 'sent' || (offered !== undefined && !hasTakenOff(paper, offered));
}

/**
 * The matches that can be offered, of those that are not spent. Papers since `freshFrom` are all equally fresh, and earlier
 * ones lose by their age at that time.
 */
export function candidatesAmong(
  matches: Match[],
  { ledger, freshFrom, hasLikings }: { ledger?: Ledger; freshFrom: Date; hasLikings: boolean },
): Candidate[] {
  const candidates: Candidate[] = [];
  for (const match of matches) {
    const { paper } = match;
    if (match.bar) continue;
    if (ledger?.has(paper)) {
      if (match.claim === 'spoken-against') continue;
      if (match.claim !== 'draft') match.reason = () => ({ kind: 'upvoted' });
    }
    const age = Math.max(0, freshFrom.getTime() - paper.since.getTime());
    const appeal =
      FRESHNESS * 0.5 ** (age / HALF_LIFE) +
      UPVOTES * Math.log2(1 + Math.max(0, paper.upvotes ?? 0));
    candidates.push({ match, value: match.fit + (hasLikings ? BESIDE_TASTE : 1) * appeal });
  }
  return candidates;
}

/** Moves to the front, one by one, the paper that adds most to those before it. */
function diversify(ranked: Candidate[], count: number): void {
  const [sections, threads] = [new Map<string, number>(), new Map<number | undefined, number>()];
  for (let place = 0; place < count; place++) {
    let [best, bestValue] = [place, Number.NEGATIVE_INFINITY];
    for (let at = place; at < ranked.length; at++) {
      const { match, value } = ranked[at] as (typeof ranked)[number];
      // They are in order of value, and a penalty only lowers it.
      if (value <= bestValue) break;
      const penalty =
        SAME_SECTION * (sections.get(match.section) ?? 0) +
        SAME_THREAD * (threads.get(match.paper.threadId) ?? 0);
      if (value - penalty > bestValue) [best, bestValue] = [at, value - penalty];
    }
    const [chosen] = ranked.splice(best, 1);
    if (!chosen) return;
    ranked.splice(place, 0, chosen);
    const { section, paper } = chosen.match;
    sections.set(section, (sections.get(section) ?? 0) + 1);
    if (paper.threadId) threads.set(paper.threadId, (threads.get(paper.threadId) ?? 0) + 1);
  }
}

function bestFirst(a: Candidate, b: Candidate): number {
  return b.value - a.value || b.match.paper.id - a.match.paper.id;
}

/** A quiet day gives few papers or none: nothing pads it. A `length` of null keeps everything. */
export function choosePapers(
  candidates: Candidate[],
  length: number | null,
  mostPicks: number,
): Choice {
  const byClaim = groupBy(candidates.sort(bestFirst), ({ match }) => match.claim);
  const [close = [], authors = [], learned = [], keywords = [], rest = [], against = []] = (
    ['draft', 'author', 'pick', 'keyword', 'section', 'spoken-against'] as const
  ).map((claim) => byClaim.get(claim));
  // Work that is close to a watched draft comes first, and all else shares the room that it leaves.
  const first = Math.min(close.length, length ?? close.length);
  const room = (length ?? candidates.length) - first;
  // A keyword's paper must not lose its place by also being a pick, and one of many.
  const unsure = learned.splice(Math.min(mostPicks, Math.ceil(room * (1 - KEYWORD_SHARE))));
  keywords.unshift(...unsure.filter(({ match }) => match.hasKeyword));
  learned.push(...unsure.filter(({ match }) => !match.hasKeyword));
  const roomForPicks = room - Math.min(keywords.length, Math.floor(room * KEYWORD_SHARE));
  const wanted = [...authors, ...learned];
  const picks = wanted
    .splice(0, Math.min(roomForPicks, Math.max(authors.length, mostPicks)))
    .sort(bestFirst);
  // Keywords take their share first, and picks beyond the few come before any further ones.
  const ahead = [...picks, ...keywords.splice(0, room - roomForPicks), ...wanted, ...keywords];
  diversify(rest, Math.min(room - ahead.length, 100));
  return {
    matches: [...close, ...ahead, ...rest, ...against].map(({ match }) => match),
    picks: first + picks.length,
    shown: first + (length === null ? room : Math.min(room, ahead.length + rest.length)),
  };
}
