import { type DescribedPaper, describeInterest } from './describe-paper.ts';
import { splitInterest } from './negation.ts';
import { type TermSpace, toUnit, type Vector } from './term-space.ts';

export interface Example {
  key: number;
  paper: DescribedPaper;
}

/** Each list has its newest first, as no more of it is read than `TASTE_LIMITS` says. */
export interface Taste {
  topics: readonly string[];
  interests: readonly { key: number; text: string }[];
  liked: readonly Example[];
  disliked: readonly Example[];
}

export const TASTE_LIMITS = { interests: 20, refusals: 20, liked: 200, disliked: 200 };

export interface Keyed {
  key: number;
  vector: Vector;
}

export interface Vote extends Keyed {
  topics: readonly string[];
}

/** A taste as vectors. */
export interface Evidence {
  topics: readonly string[];
  interests: (Keyed & { fullMatch: number })[];
  /** What the interests say to leave out, without the words that they ask for. */
  refusals: Vector[];
  likes: Vote[];
  dislikes: Vote[];
}

export function vectorsOf(examples: Keyed[]): Vector[] {
  return examples.map(({ vector }) => vector);
}

export function evidenceOf(taste: Taste, space: TermSpace): Evidence {
  const votesOf = (examples: readonly Example[], limit: number): Vote[] =>
    examples
      .slice(0, limit)
      .filter(({ paper }) => paper.terms.length > 0)
      .map(({ key, paper }) => ({
        key,
        topics: paper.topics,
        vector: toUnit(space.vectorOf(paper)),
      }));
  const parts = taste.interests.slice(0, TASTE_LIMITS.interests).map(({ key, text }) => {
    const { wanted, unwanted } = splitInterest(text);
    return { key, words: describeInterest(wanted), unwanted };
  });
  const asked = new Set(parts.flatMap(({ words }) => [...words.terms]));
  return {
    topics: [...new Set(taste.topics)],
    interests: parts
      .filter(({ words }) => words.terms.length > 0)
      .map(({ key, words }) => ({
        key,
        vector: space.vectorOf(words),
        fullMatch: words.fullMatch,
      })),
    refusals: parts
      .flatMap(({ unwanted }) => unwanted)
      .slice(0, TASTE_LIMITS.refusals)
      .map((text) => space.vectorOf(describeInterest(text, asked)))
      .filter(({ columns }) => columns.length > 0),
    likes: votesOf(taste.liked, TASTE_LIMITS.liked),
    dislikes: votesOf(taste.disliked, TASTE_LIMITS.disliked),
  };
}
