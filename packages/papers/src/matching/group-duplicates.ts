import { bestMatch, MAX_COMPARED_MEMBERS } from './best-match.ts';
import { candidateKeys } from './candidate-keys.ts';
import { type Comparable, identifiersOf } from './comparable.ts';
import { addKeys, findCandidates, type KeyIndex } from './key-index.ts';
import { type Model, shippedModel } from './model.ts';

interface Group {
  members: Comparable[];
}

/** A group number for each paper, counting from 0 in order of first appearance. */
export function groupDuplicates(papers: Comparable[], model: Model = shippedModel()): number[] {
  const index: KeyIndex<Group> = new Map();
  const byIdentifier = new Map<string, Group>();
  const groups = new Array<Group>(papers.length);
  for (const [at, paper] of arxivFirst(papers)) {
    const keys = candidateKeys(paper);
    const { arxivId, doi } = identifiersOf(paper);
    const identifiers = [arxivId, doi].filter((identifier) => identifier !== null);
    const identified = identifiers.flatMap((identifier) => byIdentifier.get(identifier) ?? []);
    const candidates = [...identified, ...findCandidates(index, keys)];
    const group = bestMatch(paper, candidates, model)?.group ?? { members: [] };
    const isNewIdentifier = identified.length < identifiers.length;
    if (group.members.length < MAX_COMPARED_MEMBERS || isNewIdentifier) group.members.push(paper);
    addKeys(index, keys, group);
    for (const identifier of identifiers) byIdentifier.set(identifier, group);
    groups[at] = group;
  }
  const numbers = new Map([...new Set(groups)].map((group, number) => [group, number]));
  return groups.map((group) => numbers.get(group) ?? 0);
}

/** A record without an id then chooses among all arXiv papers, and is not taken by the first. */
function arxivFirst(papers: Comparable[]): [number, Comparable][] {
  const entries = [...papers.entries()];
  const hasId = ([, paper]: [number, Comparable]): boolean => identifiersOf(paper).arxivId !== null;
  return [...entries.filter(hasId), ...entries.filter((entry) => !hasId(entry))];
}
