import { groupExamples } from './group-examples.ts';
import { excessOf, learnProfile, meanOf } from './learn-profile.ts';
import type { Evidence, Keyed, Vote } from './taste.ts';
import { type TermSpace, toUnit, type Vector, type Weighted } from './term-space.ts';
import { type Tuning, X } from './tuning.ts';

interface Theme {
  words?: Vector;
  likes: Vote[];
  /** What its matches are worth. */
  worth: number;
}

export interface Wanted {
  profile: Vector;
  /** Turns a match into a score. */
  scale: number;
  within: string[];
}

const MAX_GROUPS = 5;
const MIN_LIKES_WITHIN = 3;

/** Each like goes with the interest that it matches best, if it matches any. */
function anchorsOf(space: TermSpace, interests: Keyed[], likes: Vector[]): (number | undefined)[] {
  const matches = interests.map(({ vector }) => space.dots(vector, likes));
  return likes.map((_, like) => {
    const own = matches.map((row) => row[like] as number);
    const best = Math.max(...own);
    return best >= X.anchor ? own.indexOf(best) : undefined;
  });
}

/** One theme for each interest and each group of similar likes, and one for all likes together. */
function themesOf(space: TermSpace, { interests, likes }: Evidence, tuning: Tuning): Theme[] {
  const vectors = likes.map(({ vector }) => vector);
  const groups = groupExamples(vectors, tuning.closeness, anchorsOf(space, interests, vectors));
  const likesOf = (members: number[] = []): Vote[] => members.map((at) => likes[at] as Vote);
  const stated = interests.map(({ vector }, at) => ({
    words: vector,
    likes: likesOf(groups.find(({ anchor }) => anchor === at)?.members),
  }));
  const found = groups
    .filter(({ anchor, members }) => anchor === undefined && members.length >= X.minG)
    .slice(0, MAX_GROUPS)
    .map(({ members }) => ({ likes: likesOf(members) }));
  const parts = [...stated, ...found];
  if (parts.some((part) => part.likes.length === likes.length) || likes.length === 0)
    return parts.map((part) => ({ ...part, worth: 1 }));
  const shares = stated.map(({ words, likes: own }): Weighted => [words, own.length / likes.length]);
  return [
    { words: space.sum(shares), likes, worth: 1 },
    ...stated.map((part) => ({ ...part, worth: X.pi })),
    ...found.map((part) => ({ ...part, worth: X.part })),
  ];
}

function topicsHolding(likes: Vote[], followed: readonly string[]): string[] {
  if (likes.length < MIN_LIKES_WITHIN) return [];
  const share = (slug: string): number =>
    likes.filter(({ topics }) => topics.includes(slug)).length / likes.length;
  return followed.filter((slug) => share(slug) > 0.5);
}

export function learnWanted(space: TermSpace, evidence: Evidence, tuning: Tuning): Wanted[] {
  const { dislikes, refusals, topics } = evidence;
  const disliked = meanOf(space, dislikes.map(({ vector }) => vector));
  const against: Weighted[] = [
    [excessOf(space, [[disliked, 1]], X.AK), (-tuning.dislikes * dislikes.length) / (dislikes.length + 2)],
    [toUnit(meanOf(space, refusals)), -X.refw],
  ];
  return themesOf(space, evidence, tuning).map(({ words, likes, worth }) => {
    const examples = likes.map(({ vector }) => vector);
    return {
      profile: learnProfile(space, { words, examples, against, feedback: tuning.feedback }),
      scale: worth / tuning.pick,
      within: topicsHolding(likes, topics),
    };
  });
}
