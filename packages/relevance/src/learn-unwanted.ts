import { groupExamples } from './group-examples.ts';
import { excessOf, learnProfile, meanOf, usualMatch } from './learn-profile.ts';
import type { Wanted } from './learn-wanted.ts';
import { type Evidence, type Vote, vectorsOf } from './taste.ts';
import { themeScore } from './taste-model.ts';
import { strongest, type TermSpace, toUnit, type Vector } from './term-space.ts';

export interface Unwanted {
  profile: Vector;
  /** Turns a match into a score, which speaks against a paper from 1 up. */
  scale: number;
}

const TERMS = 40;
const LEVELLED_TERMS = 3;
const MAX_GROUPS = 5;
const CLOSENESS = 0.05;
/** The match that speaks against a paper. A lone dislike needs nearly twice that of a large group. */
const AGAINST = { refusal: 0.06, dislikes: 0.1, doubt: 0.8 };
/** The votes that give a topic a bar, and its height by the dislikes' mean score. No bar reaches a pick. */
const BAR = { likes: 2, dislikes: 5, least: 0.15, timesMean: 1.6, highest: 0.9 };

/** For a reader who likes text watermarks and dislikes image watermarks, "image" stays and "watermark" goes. */
function distinctive(space: TermSpace, profile: Vector, wanted: Vector[]): Vector {
  const fond = space.sum(
    wanted.map((vector) => [vector, 1]),
    (sum, _, largest) => Math.max(0, Math.min(sum, largest)),
  );
  return strongest(
    space.sum([
      [profile, 1],
      [fond, -1],
    ]),
    TERMS,
  );
}

/** No one word, such as "watermark", may speak against a paper by itself. The weights come heaviest first. */
function levelled({ columns, weights }: Vector): Vector {
  const most = weights[LEVELLED_TERMS] ?? 1;
  return { columns, weights: weights.map((weight) => Math.min(weight, most)) };
}

export function learnUnwanted(space: TermSpace, evidence: Evidence, wanted: Wanted[]): Unwanted[] {
  const liked = wanted.map(({ profile }) => profile);
  const refused = evidence.refusals.map((words) => {
    const profile = learnProfile(space, { words, examples: [], against: [], feedback: 3 });
    return { profile: toUnit(distinctive(space, profile, liked)), scale: 1 / AGAINST.refusal };
  });
  const dislikes = vectorsOf(evidence.dislikes);
  const groups = groupExamples(dislikes, CLOSENESS).slice(0, MAX_GROUPS);
  const disliked = groups.map(({ members }) => {
    const mean = meanOf(
      space,
      members.map((at) => dislikes[at] as Vector),
    );
    const profile = distinctive(space, levelled(excessOf(space, [[mean, 1]], TERMS)), liked);
    return { profile, scale: 1 / (AGAINST.dislikes * (1 + AGAINST.doubt / members.length)) };
  });
  return [...refused, ...disliked];
}

/**
 * Someone who likes a few papers of a topic and dislikes many wants only a part of it. Papers that score
 * little better than those dislikes are then spoken against, though they resemble none in particular.
 */
export function barOf(
  space: TermSpace,
  slug: string,
  evidence: Evidence,
  wanted: Wanted[],
): number | null {
  const inTopic = (votes: Vote[]): Vector[] =>
    vectorsOf(votes.filter(({ topics }) => topics.includes(slug)));
  const [likes, dislikes] = [inTopic(evidence.likes), inTopic(evidence.dislikes)];
  if (likes.length < BAR.likes || dislikes.length < BAR.dislikes) return null;
  const rows = wanted.map(({ profile, scale, isTheme }) => {
    const usual = usualMatch(space, profile);
    const scores = space.dots(profile, dislikes).map((match) => scale * (match - usual));
    return isTheme ? scores.map(themeScore) : scores;
  });
  const scores = dislikes.map((_, i) => Math.max(...rows.map((row) => row[i] as number)));
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const certainty = dislikes.length / (dislikes.length + likes.length / 2 + 2);
  return Math.min(BAR.highest, certainty * (BAR.least + BAR.timesMean * mean));
}
