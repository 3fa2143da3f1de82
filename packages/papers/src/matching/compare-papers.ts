import type { Comparable } from './comparable.ts';
import { measure } from './features.ts';
import { type Features, type Model, predict, shippedModel } from './model.ts';
import {
  type DuplicateDecision,
  judgeByHeadings,
  judgeByIdentifiers,
  judgeByRules,
} from './rules.ts';

/** Above one half, because a wrong merge hides a paper and a missed one only repeats it. */
const THRESHOLD = 0.72;

/** No estimate outranks an equal title by the same authors. */
const MAX_ESTIMATE = 0.99;

/** Whether two records are one paper. The order of the two does not matter. */
export function comparePapers(
  a: Comparable,
  b: Comparable,
  model: Model = shippedModel(),
): DuplicateDecision {
  const atSight = judgeByIdentifiers(a, b) ?? judgeByHeadings(a, b);
  if (atSight) return atSight;
  const features = measure(a, b, model.vocabulary);
  const byRules = judgeByRules(a, b, features);
  if (byRules) return byRules;
  const probability = Math.min(MAX_ESTIMATE, predict(model, features));
  return { same: probability >= THRESHOLD, probability, reason: describe(features) };
}

function describe({ authorShare, sameName, abstractWords }: Features): string {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  return [
    authorShare === 1 ? 'same authors' : `${percent(authorShare)} of the authors`,
    ...(sameName ? ['titles begin alike'] : []),
    `${percent(abstractWords)} of the abstract shared`,
  ].join(', ');
}
