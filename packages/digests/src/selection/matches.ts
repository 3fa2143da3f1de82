import type { DigestReason } from '@offprint/database';
import { PICK_SCORE, reasonFor, scorePapers, tierOf } from '@offprint/relevance';
import { type Follows, type Subscriber, sectionsOf } from '@offprint/subscribers';
import type { Pool, PoolPaper } from './pool.ts';
import { knownTest, type ReaderTaste } from './tastes.ts';

export type SelectionPreferences = Follows &
  Pick<Subscriber, 'length' | 'authors' | 'keywords' | 'mutedWords'>;

/** The section of papers that fit the reader but nothing that they follow. No slug can look like it. */
export const PERSONAL_SECTION = '_personal';

/** A reason, or the key of the taste item that is one. */
export type MatchReason = DigestReason | { key: number };

/** A paper that a reader might want, before the ledger and the cap have had their say. */
export interface Match {
  paper: PoolPaper;
  section: string;
  /** What brought it in, from the strongest claim on a place to the weakest. */
  claim: 'author' | 'pick' | 'keyword' | 'section' | 'spoken-against';
  /** The taste's score, which is 1 or more for a pick. With no taste, the tag's, from 0.5 to 1. */
  fit: number;
  /** Worked out only for papers that go in the mail. */
  reason?(): MatchReason | undefined;
  /** Why it is not offered after all. */
  bar?: { kind: 'known' } | { kind: 'muted'; word: string };
}

/** A followed author's paper ranks with a good pick, whatever it is about. */
const AUTHOR_FIT = 1.3 * PICK_SCORE;

/** Whether there is something that the reader is known to want, so that papers can be picks. */
export function hasLikings(taste: ReaderTaste | undefined): boolean {
  return taste !== undefined && taste.model.wanted.length > 0;
}

/** Each paper once, under the followed section that it fits best. */
export async function findMatches(
  pool: Pool,
  reader: SelectionPreferences,
  taste: ReaderTaste | undefined,
): Promise<Match[]> {
  const matches = new Map<PoolPaper, Match>();
  for (const section of sectionsOf(reader))
    for (const { paper, score } of pool.bySection.get(section) ?? [])
      if (score > (matches.get(paper)?.fit ?? 0))
        matches.set(paper, { paper, section, claim: 'section', fit: score });
  function matchOf(paper: PoolPaper): Match {
    const match = matches.get(paper) ?? {
      paper,
      section: PERSONAL_SECTION,
      claim: 'section',
      fit: 0,
    };
    matches.set(paper, match);
    return match;
  }

  const index = taste && (await pool.index());
  const scores = taste && index && scorePapers(taste.model, index);
  if (taste && index && scores) {
    for (const paper of pool.papers)
      if (
        (scores.score[paper.index] as number) >= PICK_SCORE &&
        tierOf(scores, paper.index) === 'pick'
      )
        matchOf(paper);
    for (const match of matches.values()) {
      const place = match.paper.index;
      if (hasLikings(taste)) match.fit = scores.score[place] as number;
      if (scores.spokenAgainst[place]) match.claim = 'spoken-against';
      else if (tierOf(scores, place) === 'pick') {
        match.claim = 'pick';
        match.reason = () => reasonFor(taste.model, index, place) ?? undefined;
      }
    }
  }
  // What a reader has asked for by name outranks what was learned of them.
  for (const text of reader.keywords)
    for (const match of [...pool.withPhrase(text)].map(matchOf)) {
      if (match.claim === 'pick' || match.claim === 'keyword') continue;
      match.claim = 'keyword';
      match.reason = () => ({ kind: 'keyword', text });
      if (scores && hasLikings(taste)) match.fit = scores.score[match.paper.index] as number;
    }
  for (const text of reader.authors)
    for (const match of pool.byAuthor(text).map(matchOf)) {
      match.claim = 'author';
      match.fit = Math.max(match.fit, AUTHOR_FIT);
      match.reason = () => ({ kind: 'author', text });
    }

  const isKnown = knownTest(pool, taste?.known);
  for (const match of matches.values()) {
    const word = reader.mutedWords.find((each) => pool.withPhrase(each).has(match.paper));
    if (taste && isKnown(match.paper)) match.bar = { kind: 'known' };
    else if (word) match.bar = { kind: 'muted', word };
  }
  return [...matches.values()];
}
