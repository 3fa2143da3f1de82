export interface Trend {
  rising: boolean;
  /** The thread's share of the last week's papers over its share of the earlier ones. */
  growth: number;
}

/** Papers on each day, keyed by the day's age: 0 is today. */
export type DailyCounts = ReadonlyMap<number, number>;

const RECENT_DAYS = 7;
/** Each period needs this many days with papers before the two are compared. */
const MIN_RECENT_DAYS = 3;
const MIN_PAST_DAYS = 5;
const MIN_GROWTH = 2;
/** Hundreds of threads are tested each day, so the level is far below the customary 0.05. */
const SIGNIFICANCE = 0.001;
/** What must remain once the thread's best day is set aside. */
const SIGNIFICANCE_WITHOUT_BEST_DAY = 0.05;

export function countByAge(ages: readonly number[]): DailyCounts {
  const counts = new Map<number, number>();
  for (const age of ages) counts.set(age, (counts.get(age) ?? 0) + 1);
  return counts;
}

function total(counts: DailyCounts, ages: readonly number[]): number {
  return ages.reduce((sum, age) => sum + (counts.get(age) ?? 0), 0);
}

/** The chance of at least `hits` in `trials`. Terms are built in logarithms, as they underflow. */
function binomialTail(hits: number, trials: number, chance: number): number {
  let logTerm = trials * Math.log(chance);
  let tail = 0;
  for (let k = trials; k >= hits; k--) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((k / (trials - k + 1)) * ((1 - chance) / chance));
  }
  return tail;
}

/**
 * A thread with a steady share has its papers spread over the days as all papers are. It is rising
 * when too many fall in the last week for that, and not just on one day, as a workshop's would.
 */
export function trendOf(thread: DailyCounts, volume: DailyCounts): Trend {
  const ages = [...volume.keys()].sort((a, b) => a - b);
  const recent = ages.filter((age) => age < RECENT_DAYS);
  const past = ages.filter((age) => age >= RECENT_DAYS);
  if (recent.length < MIN_RECENT_DAYS || past.length < MIN_PAST_DAYS)
    return { rising: false, growth: 1 };

  const [before, volumeBefore] = [total(thread, past), total(volume, past)];
  function chanceOf(days: readonly number[]): number {
    const [hits, papers] = [total(thread, days), total(volume, days)];
    return binomialTail(hits, hits + before, papers / (papers + volumeBefore));
  }
  // One paper is added to what was seen and to what was expected, so a new thread's growth is finite.
  const expected = (before / volumeBefore) * total(volume, recent);
  const growth = (total(thread, recent) + 1) / (expected + 1);
  const rising =
    growth >= MIN_GROWTH &&
    chanceOf(recent) <= SIGNIFICANCE &&
    recent.every(
      (day) => chanceOf(recent.filter((age) => age !== day)) <= SIGNIFICANCE_WITHOUT_BEST_DAY,
    );
  return { rising, growth };
}
