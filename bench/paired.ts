import { seededIntegers } from './ranking-data.ts';

const RESAMPLES = 10_000;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean difference, with a 95% interval from resampling the pairs. */
export function pairedGain(ours: number[], theirs: number[]): string {
  const gains = ours.map((value, at) => value - (theirs[at] as number));
  const random = seededIntegers(1);
  const resampled = Float64Array.from({ length: RESAMPLES }, () =>
    mean(gains.map(() => gains[random(gains.length)] as number)),
  ).sort();
  const signed = (gain = 0): string => `${gain < 0 ? '' : '+'}${gain.toFixed(3)}`;
  const [low, high] = [0.025, 0.975].map((share) => resampled[Math.floor(share * RESAMPLES)]);
  return `${signed(mean(gains))} (${signed(low)} to ${signed(high)})`;
}
