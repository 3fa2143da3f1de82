import { DAY } from '@offprint/time';
import type { Match, SelectionPreferences } from './matches.ts';
import type { Pool, PoolPaper } from './pool.ts';

/** For each paper that a reader has been offered: `sent`, or its upvotes when it was passed over. */
export type Ledger = Map<PoolPaper, 'sent' | number>;

export interface Choice {
  /** Best first. */
  matches: Match[];
  /** How many of them go in the mail. The rest are passed over. */
  shown: number;
}

/** Tags start at 0.5, so only the reader's own dislikes can bring a tagged paper below this. */
export const LEAST_FIT = 0.3;
const FRESHNESS = 0.4;
const HALF_LIFE = 3 * DAY;
/** Per doubling: 30 upvotes are worth as much as the gap between a doubtful tag and a sure one. */
const UPVOTES = 0.1;
/** Taken off for each better paper already chosen from the same section, or the same thread. */
const SAME_SECTION = 0.05;
const SAME_THREAD = 0.12;

function hasTakenOff(paper: PoolPaper, upvotesThen: number): boolean {
  return (paper.upvotes ?? 0) >= 2 * upvotesThen + 15;
}

export function mutedBy(
  pool: Pool,
  reader: SelectionPreferences,
  paper: PoolPaper,
): string | undefined {
  return reader.mutedWords.find((word) => pool.withPhrase(word).has(paper));
}

function worth({ paper, fit }: Match, freshFrom: Date): number {
  const age = Math.max(0, freshFrom.getTime() - paper.since.getTime());
  return (
    fit +
    FRESHNESS * 0.5 ** (age / HALF_LIFE) +
    UPVOTES * Math.log2(1 + Math.max(0, paper.upvotes ?? 0))
  );
}

/** Moves to the front, one by one, the paper that adds most to those before it. */
function diversify(ranked: { match: Match; value: number }[], count: number): void {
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

/**
 * Ranks what the reader has not had. A quiet day gives few papers or none: nothing pads it. Papers
 * since `freshFrom` are all equally fresh, and earlier ones lose by their age at that time.
 */
export function choosePapers(
  { pool, reader, ledger }: { pool: Pool; reader: SelectionPreferences; ledger: Ledger },
  matches: Match[],
  freshFrom: Date,
): Choice {
  const ranked = matches.flatMap((match) => {
    const offered = ledger.get(match.paper);
    if (offered === 'sent' || (offered !== undefined && !hasTakenOff(match.paper, offered)))
      return [];
    if (mutedBy(pool, reader, match.paper) || (reader.length !== null && match.fit < LEAST_FIT))
      return [];
    const again = (): string => 'Passed over earlier, and much upvoted since';
    return {
      match: offered === undefined ? match : { ...match, reason: again },
      value: worth(match, freshFrom),
    };
  });
  ranked.sort((a, b) => b.value - a.value || b.match.paper.id - a.match.paper.id);
  const shown = Math.min(ranked.length, reader.length ?? ranked.length);
  diversify(ranked, Math.min(shown, 100));
  return { matches: ranked.map(({ match }) => match), shown };
}
