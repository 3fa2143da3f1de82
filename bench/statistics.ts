const RESAMPLES = 10_000;

/** Mulberry32: numbers from 0 up to `limit`, the same on every run. */
export function seededIntegers(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
}

/** Of booleans, the share that are true. */
export function mean(values: readonly (number | boolean)[]): number {
  return values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;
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
