import { type Comparable, identifiersOf } from './comparable.ts';
import { comparePapers } from './compare-papers.ts';
import { type Model, shippedModel } from './model.ts';
import { type DuplicateDecision, judgeByIdentifiers } from './rules.ts';

/** Further listings of a paper repeat the first ones, so only their identifiers are read. */
export const MAX_COMPARED_MEMBERS = 12;

/**
 * The group that a paper joins, if any: the one with its arXiv id, else the one with its likeliest
 * match. Of equally good groups, the earlier candidate wins.
 */
export function bestMatch<G extends { members: Comparable[] }>(
  paper: Comparable,
  candidates: G[],
  model: Model = shippedModel(),
): { group: G; reason: string } | null {
  const { arxivId } = identifiersOf(paper);
  let best: { group: G; verdict: DuplicateDecision } | undefined;
  for (const group of candidates) {
    const ids = group.members.flatMap((member) => identifiersOf(member).arxivId ?? []);
    if (arxivId && ids.some((id) => id !== arxivId)) continue;
    if (arxivId && ids.length > 0) return { group, reason: 'same arXiv id' };
    const verdict = judgeGroup(paper, group.members, model);
    if (verdict?.same && verdict.probability > (best?.verdict.probability ?? 0)) {
      best = { group, verdict };
    }
  }
  return best ? { group: best.group, reason: best.verdict.reason } : null;
}

function judgeGroup(
  paper: Comparable,
  members: Comparable[],
  model: Model,
): DuplicateDecision | undefined {
  const identified = members.map((member) => judgeByIdentifiers(paper, member)).find(Boolean);
  if (identified) return identified;
  const verdicts = members
    .slice(0, MAX_COMPARED_MEMBERS)
    .map((member) => comparePapers(paper, member, model))
    .sort((a, b) => b.probability - a.probability);
  // One certain refusal is enough, or an undated record would chain two years' reports together.
  return verdicts.find(({ probability }) => probability === 0) ?? verdicts[0];
}
