import { groupExamples } from './group-examples.ts';
import { excessOf, learnProfile, meanOf, usualMatch } from './learn-profile.ts';
import type { Wanted } from './learn-wanted.ts';
import type { Evidence, Vote } from './taste.ts';
import { strongest, type TermSpace, toUnit, type Vector } from './term-space.ts';
import { X } from './tuning.ts';

export interface Unwanted {
  profile: Vector;
  /** Turns a match into a score, which speaks against a paper from 1 up. */
  scale: number;
}

const MAX_GROUPS = 6;

/** Without the terms that the reader's likes and interests have as much of: "image" stays, and "watermark" goes. */
function distinctive(space: TermSpace, profile: Vector, wanted: Vector[]): Vector {
  const fond = space.sum(wanted.map((vector) => [vector, 1]), (sum, _, largest) => Math.max(0, Math.min(sum, largest)));
  return strongest(space.sum([[profile, 1], [fond, -X.fond]]), X.UK);
}

export function learnUnwanted(space: TermSpace, evidence: Evidence, wanted: Wanted[]): Unwanted[] {
  const liked = wanted.map(({ profile }) => profile);
  const refused = evidence.refusals.map((words) => {
    const profile = learnProfile(space, { words, examples: [], against: [], feedback: 1 });
    return { profile: toUnit(distinctive(space, profile, liked)), scale: 1 / X.ref };
  });
  const dislikes = evidence.dislikes.map(({ vector }) => vector);
  const groups = groupExamples(dislikes, X.dc).slice(0, MAX_GROUPS);
  const disliked = groups.map(({ members }) => {
    const mean = meanOf(space, members.map((at) => dislikes[at] as Vector));
    const profile = distinctive(space, excessOf(space, [[mean, 1]], X.UK), liked);
    return { profile, scale: 1 / (X.ag * (1 + X.agn / members.length)) };
  });
  return [...refused, ...disliked];
}

/**
 * Someone who likes a few papers of a topic and dislikes many wants only a part of it. Papers that score
 * no better than most of those dislikes are then spoken against, though they resemble none in particular.
 */
export function barOf(space: TermSpace, slug: string, evidence: Evidence, wanted: Wanted[]): number | null {
  const inTopic = (votes: Vote[]): Vector[] =>
    votes.filter(({ topics }) => topics.includes(slug)).map(({ vector }) => vector);
  const [likes, dislikes] = [inTopic(evidence.likes), inTopic(evidence.dislikes)];
  if (likes.length < 2 || dislikes.length < 5) return null;
  const rows = wanted.map(({ profile, scale }) => {
    const usual = usualMatch(space, profile);
    return space.dots(profile, dislikes).map((match) => scale * (match - usual));
  });
  const scores = Float64Array.from(dislikes, (_, i) => Math.max(...rows.map((row) => row[i] as number))).sort();
  const share = dislikes.length / (dislikes.length + X.likew * likes.length + 2);
  return Math.min(X.bar, scores[Math.floor(share * (scores.length - 1))] as number);
}
