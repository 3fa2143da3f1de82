import { STOP_WORDS, stemOf } from '@offprint/words';
import type { Comparable } from './comparable.ts';
import { contentWords, rootOf, wordsOf } from './words.ts';

/** The share of their words that two titles written to one pattern have in common. */
const ONE_PATTERN = 0.6;

function countRoots({ title, abstract }: Comparable): Map<string, number> {
  const counts = new Map<string, number>();
  for (const root of wordsOf(`${title} ${abstract ?? ''}`).map(rootOf))
    counts.set(root, (counts.get(root) ?? 0) + 1);
  return counts;
}

/** The title without a one-word name, which can change while the subject stays. */
function subjectOf({ title }: Comparable): string {
  return title.replace(/^\S{2,40}:/, '');
}

function patternOf(paper: Comparable): Set<string> {
  return new Set(wordsOf(subjectOf(paper)));
}

/** A reworded title draws on words that both abstracts have, or neither. A new subject does not. */
function hasOwnSubject(paper: Comparable, other: Comparable): boolean {
  const [ours, theirs] = [countRoots(paper), countRoots(other)];
  const theirTitle = new Set(wordsOf(other.title).map(rootOf));
  return contentWords(wordsOf(subjectOf(paper)))
    .filter((word) => !STOP_WORDS.has(stemOf(word)))
    .map(rootOf)
    .filter((root) => !theirTitle.has(root))
    .some((root) => (ours.get(root) ?? 0) > Math.max(1, 2 * (theirs.get(root) ?? 0)));
}

/**
 * Whether the titles follow one pattern, and each fills it with a task, language or dataset that its
 * abstract dwells on and the other's does not: "A Treebank of Faroese" and "A Treebank of Manx".
 */
export function swapSubjects(a: Comparable, b: Comparable): boolean {
  const [ours, theirs] = [patternOf(a), patternOf(b)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  const isOnePattern = 2 * shared >= ONE_PATTERN * (ours.size + theirs.size);
  return isOnePattern && hasOwnSubject(a, b) && hasOwnSubject(b, a);
}
