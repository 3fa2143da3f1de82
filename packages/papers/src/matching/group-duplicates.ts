import { candidateKeys } from './candidate-keys.ts';
import type { Comparable } from './comparable.ts';
import { arxivFirst, place, startGrouping } from './grouping.ts';
import type { Model } from './model.ts';

/** A group number for each paper, counting from 0 in order of first appearance. */
export function groupDuplicates(papers: Comparable[], model?: Model): number[] {
  const members = papers.map((paper, id) => ({ ...paper, id }));
  const grouping = startGrouping();
  for (const member of arxivFirst(members)) place(grouping, member, candidateKeys(member), model);
  const groups = members.map(({ id }) => grouping.groups.get(id));
  const numbers = new Map([...new Set(groups)].map((group, number) => [group, number]));
  return groups.map((group) => numbers.get(group) ?? 0);
}
