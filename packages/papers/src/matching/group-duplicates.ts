import { bestMatch } from './best-match.ts';
import { CROWDED_KEY, candidateKeys, MAX_CANDIDATES } from './candidate-keys.ts';
import type { Comparable } from './comparable.ts';

interface Group {
  number: number;
  members: Comparable[];
}

/** A group number for each paper, counting from 0 in order of first appearance. */
export function groupDuplicates(papers: Comparable[]): number[] {
  const index = new Map<number, Set<Group>>();
  let groups = 0;
  return papers.map((paper) => {
    const keys = candidateKeys(paper);
    const group = bestMatch(paper, findCandidates(index, keys))?.group ?? {
      number: groups++,
      members: [],
    };
    group.members.push(paper);
    for (const key of keys) index.set(key, (index.get(key) ?? new Set<Group>()).add(group));
    return group.number;
  });
}

function findCandidates(index: Map<number, Set<Group>>, keys: number[]): Group[] {
  const shared = new Map<Group, number>();
  for (const key of keys) {
    const holders = index.get(key);
    if (holders === undefined || holders.size > CROWDED_KEY) continue;
    for (const group of holders) shared.set(group, (shared.get(group) ?? 0) + 1);
  }
  return [...shared]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_CANDIDATES)
    .map(([group]) => group);
}
