import type { Database } from '@offprint/database';
import { type Paper, papersById, type Span } from '@offprint/papers';
import { splitWords, type TermWeights } from '@offprint/words';
import { termOf } from '../describe-paper.ts';
import { describeDraft, heaviest } from './describe-draft.ts';
import { rankCandidates } from './rank-candidates.ts';
import { papersWithTerms } from './stored-terms.ts';

/** Papers are looked up by this many of a text's terms, and this many of them are then read whole. */
const SOUGHT_TERMS = 40;
const CANDIDATES = 200;

async function closestIds(db: Database, draft: TermWeights, except?: number): Promise<number[]> {
  const candidates = await papersWithTerms(db, heaviest(draft, SOUGHT_TERMS), CANDIDATES);
  const others = candidates.filter(({ id }) => id !== except);
  return rankCandidates(draft, others).map(({ id }) => id);
}

/** Up to `count` papers of the whole archive, closest first. */
export async function findSimilar(
  db: Database,
  draft: TermWeights,
  count: number,
): Promise<Paper[]> {
  return papersById(db, (await closestIds(db, draft)).slice(0, count));
}

/** As `findSimilar`, for a stored paper. */
export async function findRelated(db: Database, paper: Paper, count: number): Promise<Paper[]> {
  return papersById(db, (await closestIds(db, describeDraft(paper), paper.id)).slice(0, count));
}

/** Finds in any text the words and pairs by which the draft's papers were looked up. */
export function sharedTermFinder(draft: TermWeights): (text: string) => Span[] {
  const sought = new Set(heaviest(draft, SOUGHT_TERMS).terms);
  return (text) => {
    const words = splitWords(text);
    const endsPair = words.map(
      ({ stem, startsClause }, i) =>
        !startsClause && sought.has(termOf(`${words[i - 1]?.stem} ${stem}`)),
    );
    const spans: Span[] = [];
    for (const [i, { stem, start, end }] of words.entries()) {
      if (!endsPair[i] && !endsPair[i + 1] && !sought.has(termOf(stem))) continue;
      const last = spans.at(-1);
      if (last && start <= last.end + 1) last.end = end;
      else spans.push({ start, end });
    }
    return spans;
  };
}
