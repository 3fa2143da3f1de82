import { type PaperIndex, termsOfPaper } from './paper-index.ts';
import { type Reason, type TasteModel, WEIGHT_STEP } from './taste-model.ts';

/** The least match that is a reason. One shared word is chance between papers, but may be all of an interest. */
const CLOSE = { liked: { match: 0.12, terms: 3 }, interest: { match: 0.1, terms: 2 } };

/** The like or interest that a paper is closest to, or null when no single one is close. */
export function reasonFor(model: TasteModel, index: PaperIndex, paper: number): Reason | null {
  const own = termsOfPaper(index, paper);
  const weights = new Map<number, number>();
  own.terms.forEach((term, i) => {
    weights.set(term, own.weights[i] as number);
  });
  let best: { reason: Reason | null; closeness: number } = { reason: null, closeness: 1 };
  for (const { kind, key, terms, steps } of model.examples) {
    let [match, shared] = [0, 0];
    for (let i = 0; i < terms.length; i++) {
      const weight = weights.get(terms[i] as number);
      if (weight === undefined) continue;
      match += weight * (steps[i] as number) * WEIGHT_STEP;
      shared++;
    }
    const closeness = match / CLOSE[kind].match;
    if (closeness > best.closeness && shared >= Math.min(CLOSE[kind].terms, terms.length))
      best = { reason: { kind, key }, closeness };
  }
  return best.reason;
}
