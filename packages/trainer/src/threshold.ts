import { LEAST_THRESHOLD } from '@offprint/topics';

/** A paper that a reader was sure about, scored by weights that were fitted without it. */
export interface Outcome {
  probability: number;
  applies: boolean;
}

const RAISED_THRESHOLDS = [0.65, 0.7, 0.75, 0.8];
const WANTED_PRECISION = 0.85;
/** The share of the right tags at the least threshold that a raised one must keep. */
const KEPT_SHARE = 0.8;
const Z = 1.96;

/** The lower end of Wilson's 95% interval, so that a topic with few labels must do better on them. */
function assuredPrecision(right: number, tagged: number): number {
  const margin = Z * Math.sqrt((right * (tagged - right)) / tagged + Z ** 2 / 4);
  return (right + Z ** 2 / 2 - margin) / (tagged + Z ** 2);
}

/** The lowest threshold that assures the wanted precision, or else the highest that recall allows. */
export function chooseThreshold(outcomes: Outcome[]): number {
  const trial = (threshold: number): { threshold: number; right: number; tagged: number } => {
    const tagged = outcomes.filter(({ probability }) => probability >= threshold);
    const right = tagged.filter(({ applies }) => applies).length;
    return { threshold, right, tagged: tagged.length };
  };
  const least = trial(LEAST_THRESHOLD);
  if (least.right === least.tagged) return LEAST_THRESHOLD;
  let chosen = least;
  for (const next of RAISED_THRESHOLDS.map(trial)) {
    const isAssured = assuredPrecision(chosen.right, chosen.tagged) >= WANTED_PRECISION;
    if (isAssured || next.right < KEPT_SHARE * least.right) break;
    chosen = next;
  }
  return chosen.threshold;
}
