import { usualMatch } from './learn-profile.ts';
import { barOf, learnUnwanted, type Unwanted } from './learn-unwanted.ts';
import { learnWanted } from './learn-wanted.ts';
import type { PaperIndex } from './paper-index.ts';
import { type Evidence, evidenceOf, type Taste } from './taste.ts';
import { type Profile, type Subject, type TasteModel, WEIGHT_STEP } from './taste-model.ts';
import { strongest, type TermSpace, termSpace, type Vector } from './term-space.ts';
import { TUNING, type Tuning } from './tuning.ts';

/** A reason is looked for among the newest likes, by their heaviest terms, which keeps the model small. */
const REASONS = { likes: 30, terms: 24 };

function stored(space: TermSpace, { columns, weights }: Vector, scale = 1): Profile {
  const profile: Profile = { terms: [], steps: [] };
  columns.forEach((column, i) => {
    const steps = Math.round((scale * (weights[i] as number)) / WEIGHT_STEP);
    if (steps === 0) return;
    profile.terms.push(space.termOf(column));
    profile.steps.push(steps);
  });
  return profile;
}

function subjectOf(space: TermSpace, { profile, scale }: Unwanted): Subject {
  return { ...stored(space, profile, scale), usual: scale * usualMatch(space, profile) };
}

function examplesOf(space: TermSpace, { interests, likes }: Evidence): TasteModel['examples'] {
  // A term that few papers have, such as a method's own name, would take a place and match nothing.
  const telling = (vector: Vector): Vector =>
    space.sum([[vector, 1]], (weight, column) => (space.isRare(column) ? 0 : weight));
  return [
    ...interests.map(({ key, vector }) => ({
      kind: 'interest' as const,
      key,
      ...stored(space, strongest(vector, REASONS.terms)),
    })),
    ...likes.slice(0, REASONS.likes).map(({ key, vector }) => ({
      kind: 'liked' as const,
      key,
      ...stored(space, strongest(telling(vector), REASONS.terms)),
    })),
  ];
}

/** The index is only the background: it shows what is usual, and what else papers on a subject say. */
export function trainTaste(taste: Taste, index: PaperIndex, tuning: Tuning = TUNING): TasteModel {
  const space = termSpace(index);
  const evidence = evidenceOf(taste, space);
  const wanted = learnWanted(space, evidence, tuning);
  return {
    topics: evidence.topics.map((slug) => ({ slug, bar: barOf(space, slug, evidence, wanted) })),
    wanted: wanted.map((each) => ({
      ...subjectOf(space, each),
      within: each.within,
      isTheme: each.isTheme,
    })),
    unwanted: learnUnwanted(space, evidence, wanted).map((each) => subjectOf(space, each)),
    examples: examplesOf(space, evidence),
  };
}
