import type { DigestReason } from '@offprint/database';
import {
  closeWork,
  type PaperIndex,
  PICK_SCORE,
  reasonFor,
  type Scores,
  scorePapers,
  tierOf,
} from '@offprint/relevance';
import { type Follows, type Subscriber, sectionsOf } from '@offprint/subscribers';
import type { Pool, PoolPaper } from './pool.ts';
import { knownTest, type ReaderTaste } from './tastes.ts';

export type SelectionPreferences = Follows &
  Pick<Subscriber, 'length' | 'authors' | 'keywords' | 'mutedWords'>;

/** For a stand-in reader who follows topics alone. */
export const TOPICS_ONLY: Omit<SelectionPreferences, 'topics' | 'length'> = {
  sources: [],
  categories: [],
  authors: [],
  keywords: [],
  mutedWords: [],
};

/** The section of papers that fit the reader but nothing that they follow. No slug can look like it. */
export const PERSONAL_SECTION = '_personal';

/** A reason, or the key of the taste item that is one. */
export type MatchReason = DigestReason | { key: number };

/** A paper that a reader might want, before the ledger and the cap have had their say. */
export interface Match {
  paper: PoolPaper;
  section: string;
  /** What brought it in, from the strongest claim on a place to the weakest. */
  claim: 'draft' | 'author' | 'pick' | 'keyword' | 'section' | 'spoken-against';
  /** The taste's score, which is 1 or more for a pick. With no taste, the tag's, from 0.5 to 1. */
  fit: number;
  hasKeyword: boolean;
  /** Worked out only for papers that go in the mail. */
  reason?(): MatchReason | undefined;
  /** Why it is not offered after all. */
  bar?: { kind: 'known' } | { kind: 'muted'; word: string };
}

/** A followed author's paper ranks with a good pick, whatever it is about. */
const AUTHOR_FIT = 1.3 * PICK_SCORE;

/** A digest may be forwarded, so its reason says nothing of the draft. */
const CLOSE_TO_DRAFT: Partial<Match> = { claim: 'draft', reason: () => ({ kind: 'draft' }) };

/** Whether there is something that the reader is known to want, so that papers can be picks. */
export function hasLikings(taste: ReaderTaste | undefined): boolean {
  return taste !== undefined && taste.model.wanted.length > 0;
}

function placesOfPicks(scores: Scores): number[] {
  const places: number[] = [];
  const { score } = scores;
  for (let place = 0; place < score.length; place++)
    if ((score[place] as number) >= PICK_SCORE && tierOf(scores, place) === 'pick')
      places.push(place);
  return places;
}

/** Each paper once, under the followed section that it fits best. `isSpent` papers are left out. */
export async function findMatches(
  pool: Pool,
  reader: SelectionPreferences,
  taste: ReaderTaste | undefined,
  isSpent: (paper: PoolPaper) => boolean = () => false,
): Promise<Match[]> {
  const matches = new Map<PoolPaper, Match>();
  function add(paper: PoolPaper, section: string, fit: number): Match {
    // With every field from the start, all matches have one shape, which is much the faster.
    const match: Match = {
      paper,
      section,
      claim: 'section',
      fit,
      hasKeyword: false,
      reason: undefined,
      bar: undefined,
    };
    if (!isSpent(paper)) matches.set(paper, match);
    return match;
  }
  const matchOf = (paper: PoolPaper): Match =>
    matches.get(paper) ?? add(paper, PERSONAL_SECTION, 0);
  for (const section of sectionsOf(reader))
    for (const { paper, score } of pool.bySection.get(section) ?? [])
      if (!isSpent(paper) && score > (matches.get(paper)?.fit ?? 0)) add(paper, section, score);
  const byKeyword = reader.keywords.map((text) => ({
    text,
    own: [...pool.withPhrase(text)].map(matchOf),
  }));

  if (taste) {
    const index = await pool.index();
    const scores = scorePapers(taste.model, index);
    for (const place of placesOfPicks(scores)) matchOf(pool.papers[place] as PoolPaper);
    for (const match of matches.values()) {
      const place = match.paper.index;
      if (hasLikings(taste)) match.fit = scores.score[place] as number;
      if (scores.spokenAgainst[place]) match.claim = 'spoken-against';
      else if (tierOf(scores, place) === 'pick') {
        match.claim = 'pick';
        match.reason = reasonOf(taste, index, place);
      }
    }
  }
  // What a reader has asked for by name outranks what was learned of them.
  for (const { text, own } of byKeyword)
    for (const match of own.filter(({ hasKeyword }) => !hasKeyword)) {
      match.hasKeyword = true;
      if (match.claim === 'pick') continue;
      match.claim = 'keyword';
      match.reason = () => ({ kind: 'keyword', text });
    }
  for (const text of reader.authors)
    for (const match of (await pool.byAuthor(text)).map(matchOf)) {
      match.claim = 'author';
      match.fit = Math.max(match.fit, AUTHOR_FIT);
      match.reason = () => ({ kind: 'author', text });
    }
  if (taste)
    for (const [place, closeness] of closeWork(taste.drafts, await pool.index()))
      Object.assign(matchOf(pool.papers[place] as PoolPaper), CLOSE_TO_DRAFT, { fit: closeness });

  const isKnown = knownTest(pool, taste?.known);
  for (const match of matches.values()) {
    const word = reader.mutedWords.find((each) => pool.withPhrase(each).has(match.paper));
    if (taste && isKnown(match.paper)) match.bar = { kind: 'known' };
    else if (word) match.bar = { kind: 'muted', word };
  }
  return [...matches.values()];
}

/** Made here, so that it holds on to the model and not to the scores of a whole pool. */
function reasonOf({ model }: ReaderTaste, index: PaperIndex, place: number): Match['reason'] {
  return () => reasonFor(model, index, place) ?? undefined;
}
