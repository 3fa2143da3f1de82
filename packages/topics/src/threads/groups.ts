import type { Fit } from './fits.ts';
import type { Subject } from './subjects.ts';

export interface Group {
  subject: Subject;
  fits: Fit[];
}

/** `free` is the share of a subject's papers that better subjects must have left unclaimed. */
const RULES = {
  fresh: { papers: 5, free: 0.55, favour: 1 },
  established: { papers: 3, free: 0.35, favour: 1.4 },
};
/** Small, so that a tight subject goes before the field it is part of. */
const SIZE_EXPONENT = 0.25;
/** "Retrieval-augmented generation" makes a better name than "RAG". */
const ONE_WORD_FAVOUR = 0.6;

function rulesFor({ established }: Subject): (typeof RULES)['fresh'] {
  return established ? RULES.established : RULES.fresh;
}

function merit({ subject }: Group): number {
  const { stems, titles } = subject.phrase;
  const wording = stems.length === 1 ? ONE_WORD_FAVOUR : 1;
  return subject.cohesion * titles ** SIZE_EXPONENT * wording * rulesFor(subject).favour;
}

/** Drops each subject whose papers mostly fit better ones: synonyms, and fields already divided up. */
function dropRedundant(candidates: readonly Group[]): Group[] {
  const claimed = new Set<number>();
  const kept: Group[] = [];
  for (const group of candidates.toSorted((a, b) => merit(b) - merit(a))) {
    const rules = rulesFor(group.subject);
    const free = group.fits.filter(({ paper }) => !claimed.has(paper));
    if (free.length < Math.max(rules.papers, rules.free * group.fits.length)) continue;
    for (const { paper } of free) claimed.add(paper);
    kept.push(group);
  }
  return kept;
}

function keepBestFits(groups: readonly Group[]): Group[] {
  const best = new Map<number, Fit>();
  for (const { fits } of groups)
    for (const fit of fits)
      if (fit.strength > (best.get(fit.paper)?.strength ?? 0)) best.set(fit.paper, fit);
  return groups.map(({ subject, fits }) => ({
    subject,
    fits: fits.filter((fit) => best.get(fit.paper) === fit).sort((a, b) => b.strength - a.strength),
  }));
}

/** Chooses among overlapping subjects, and leaves each paper in the one it fits best. */
export function settleGroups(candidates: readonly Group[]): Group[] {
  const distinct = dropRedundant(candidates);
  const sizes = keepBestFits(distinct).map(({ fits }) => fits.length);
  // Groups only gain papers when others are dropped, so one more round leaves all large enough.
  return keepBestFits(
    distinct.filter(({ subject }, i) => (sizes[i] ?? 0) >= rulesFor(subject).papers),
  );
}
