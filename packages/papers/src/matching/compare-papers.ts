import { countSharedAuthors, parseAuthors } from './authors.ts';
import { type Comparable, identifiersOf } from './comparable.ts';
import { wordsOf } from './words.ts';

export interface Verdict {
  same: boolean;
  probability: number;
  /** A short phrase for the operator, such as "same DOI". */
  reason: string;
}

export function comparePapers(a: Comparable, b: Comparable): Verdict {
  const [first, second] = [identifiersOf(a), identifiersOf(b)];
  if (first.arxivId && second.arxivId) {
    const same = first.arxivId === second.arxivId;
    return {
      same,
      probability: Number(same),
      reason: same ? 'same arXiv id' : 'different arXiv ids',
    };
  }
  if (first.doi && first.doi === second.doi)
    return { same: true, probability: 1, reason: 'same DOI' };
  const same =
    wordsOf(a.title).join('') === wordsOf(b.title).join('') &&
    countSharedAuthors(parseAuthors(a.authors), parseAuthors(b.authors)) > 0;
  return {
    same,
    probability: Number(same),
    reason: same ? 'same title and authors' : 'too little in common',
  };
}
