import { groupExamples } from './group-examples.ts';
import { excessOf, learnProfile, meanOf, weightOfWords } from './learn-profile.ts';
import { type Evidence, type Keyed, type Vote, vectorsOf } from './taste.ts';
import { type TermSpace, toUnit, type Vector, type Weighted } from './term-space.ts';
import type { Tuning } from './tuning.ts';

interface Theme {
  words?: Vector;
  likes: Vote[];
}

export interface Wanted {
  profile: Vector;
  /** Turns a match into a score. */
  scale: number;
  within: string[];
  isTheme: boolean;
}

/** Feedback raises matches, and the plain profile has none. */
const WORTH = { theme: 0.95, plain: 1.15 };
const PLAIN_TERMS = 400;
const DISLIKED_TERMS = 120;
const REFUSAL_WEIGHT = 0.3;
const MIN_MATCH_OF_ANCHOR = 0.08;
const MAX_GROUPS = 5;
/** From this many on, likes show which part of a broad interest or topic is meant. */
const ENOUGH_LIKES = 3;

/** Each like goes with the interest that it matches best, if it matches any. */
function anchorsOf(space: TermSpace, interests: Keyed[], likes: Vector[]): (number | undefined)[] {
  const matches = interests.map(({ vector }) => space.dots(vector, likes));
  return likes.map((_, like) => {
    const own = matches.map((row) => row[like] as number);
    const best = Math.max(...own);
    return best >= MIN_MATCH_OF_ANCHOR ? own.indexOf(best) : undefined;
  });
}

/** One theme for each interest and each group of similar likes, and one for all likes together. */
function themesOf(space: TermSpace, { interests, likes }: Evidence, tuning: Tuning): Theme[] {
  const vectors = vectorsOf(likes);
  const groups = groupExamples(vectors, tuning.closeness, anchorsOf(space, interests, vectors));
  const likesOf = (members: number[] = []): Vote[] => members.map((at) => likes[at] as Vote);
  const stated = interests.map(({ vector }, at) => ({
    words: vector,
    likes: likesOf(groups.find(({ anchor }) => anchor === at)?.members),
  }));
  // Beside a large group, two similar likes are chance more often than a subject.
  const least = Math.min(ENOUGH_LIKES, Math.max(2, (groups[0]?.members.length ?? 0) / 2));
  const found = groups
    .filter(({ anchor, members }) => anchor === undefined && members.length >= least)
    .slice(0, MAX_GROUPS)
    .map(({ members }) => ({ likes: likesOf(members) }));
  const parts = [...stated, ...found];
  if (parts.some((part) => part.likes.length === likes.length) || likes.length === 0) return parts;
  const shares = stated.map(
    ({ words, likes: own }): Weighted => [words, own.length / likes.length],
  );
  return [{ words: space.sum(shares), likes }, ...parts];
}

function topicsHolding(likes: Vote[], followed: readonly string[]): string[] {
  if (likes.length < ENOUGH_LIKES) return [];
  const share = (slug: string): number =>
    likes.filter(({ topics }) => topics.includes(slug)).length / likes.length;
  return followed.filter((slug) => share(slug) > 0.5);
}

/** The likes as they are, with their rarer terms. It orders the papers that no theme clearly claims. */
function plainProfile(
  space: TermSpace,
  { likes, interests }: Evidence,
  against: Weighted[],
): Vector {
  const liked = excessOf(space, [[meanOf(space, vectorsOf(likes)), 1]], PLAIN_TERMS);
  const words = meanOf(space, vectorsOf(interests));
  return toUnit(space.sum([[liked, 1], [words, weightOfWords(likes.length)], ...against]));
}

export function learnWanted(space: TermSpace, evidence: Evidence, tuning: Tuning): Wanted[] {
  const { likes, dislikes, refusals, topics } = evidence;
  const disliked = excessOf(space, [[meanOf(space, vectorsOf(dislikes)), 1]], DISLIKED_TERMS);
  const against: Weighted[] = [
    [disliked, (-tuning.dislikes * dislikes.length) / (dislikes.length + 2)],
    [toUnit(meanOf(space, refusals)), -REFUSAL_WEIGHT],
  ];
  const { feedback } = tuning;
  // The mean of many likes has less noise in it than that of a few, and matches everything a little better.
  const pickFor = (own: Vote[]): number => tuning.pick * (1 + 0.007 * Math.min(10, own.length));
  const pick = pickFor(likes);
  const themes = themesOf(space, evidence, tuning).map((theme) => ({
    profile: learnProfile(space, { ...theme, examples: vectorsOf(theme.likes), against, feedback }),
    scale: (theme.likes.length > 0 ? WORTH.theme : 1) / pickFor(theme.likes),
    within: topicsHolding(theme.likes, topics),
    isTheme: true,
  }));
  // Words as common as "agents" never match a paper strongly, so until likes say more, a title that has them is enough.
  const broad = evidence.interests
    .filter(({ vector, fullMatch }) => {
      const matches = space.dots(vector, vectorsOf(likes));
      return (
        fullMatch < pick && matches.filter((match) => match > fullMatch / 2).length < ENOUGH_LIKES
      );
    })
    .map(({ vector, fullMatch }) => ({
      profile: space.sum([[vector, 1], ...against]),
      scale: 1 / fullMatch,
      within: [],
      isTheme: true,
    }));
  if (likes.length === 0) return [...themes, ...broad];
  const profile = plainProfile(space, evidence, against);
  const within = topicsHolding(likes, topics);
  return [...themes, ...broad, { profile, scale: WORTH.plain / pick, within, isTheme: false }];
}
