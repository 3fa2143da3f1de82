import type { Database } from '@offprint/database';
import { plainWords } from '@offprint/words';
import { findPaper, papersById, papersKnownAs } from './find-papers.ts';
import type { Paper } from './paper.ts';
import { identifiersIn } from './search/pasted.ts';
import { searchPapers } from './search/search.ts';

const TITLES_TRIED = 10;

async function findByTitle(db: Database, text: string): Promise<Paper | undefined> {
  const title = plainWords(text);
  if (title === '') return undefined;
  const { papers } = await searchPapers(db, text, {}, { offset: 0, limit: TITLES_TRIED });
  const holding = papers.filter((paper) => ` ${plainWords(paper.title)} `.includes(` ${title} `));
  // Part of a title will do, but only when it can mean nothing else.
  return (
    holding.find((paper) => plainWords(paper.title) === title) ??
    (holding.length === 1 ? holding[0] : undefined)
  );
}

/** The paper that someone means by its title, or by any link or citation that holds its arXiv id or DOI. */
export async function guessPaper(db: Database, typed: string): Promise<Paper | undefined> {
  const text = typed.trim().replace(/^[<("“]+|[>)"”.,;]+$/g, '');
  const [named] = await papersById(db, await papersKnownAs(db, identifiersIn(typed)));
  return named ?? (await findPaper(db, text)) ?? findByTitle(db, text);
}
