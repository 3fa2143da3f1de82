import { type Comparable, identifiersOf } from './comparable.ts';
import { comparePapers } from './compare-papers.ts';

/** The group that a paper joins, if any. Of equally good groups, the earlier candidate wins. */
export function bestMatch<G extends { members: Comparable[] }>(
  paper: Comparable,
  candidates: G[],
): { group: G; reason: string } | null {
  const { arxivId } = identifiersOf(paper);
  let best: { group: G; reason: string; probability: number } | undefined;
  for (const group of candidates) {
    const ids = group.members.flatMap((member) => identifiersOf(member).arxivId ?? []);
    if (arxivId && ids.some((id) => id !== arxivId)) continue;
    for (const member of group.members) {
      const { same, probability, reason } = comparePapers(paper, member);
      if (same && probability > (best?.probability ?? 0)) best = { group, reason, probability };
    }
  }
  return best ? { group: best.group, reason: best.reason } : null;
}
