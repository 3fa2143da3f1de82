import { CROWDED_KEY, MAX_CANDIDATES } from './candidate-keys.ts';

/** The holders of each candidate key, in memory: what the database keeps in a table. */
export type KeyIndex<T> = Map<number, T[]>;

export function addKeys<T>(index: KeyIndex<T>, keys: number[], holder: T): void {
  for (const key of keys) {
    const holders = index.get(key);
    if (holders === undefined) index.set(key, [holder]);
    else if (holders.length <= CROWDED_KEY && !holders.includes(holder)) holders.push(holder);
  }
}

/** Those that hold most of the keys, best first. */
export function findCandidates<T>(index: KeyIndex<T>, keys: number[]): T[] {
  const counts = new Map<T, number>();
  for (const key of keys) {
    const holders = index.get(key) ?? [];
    if (holders.length > CROWDED_KEY) continue;
    for (const holder of holders) counts.set(holder, (counts.get(holder) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_CANDIDATES)
    .map(([holder]) => holder);
}
