import type { Database } from '@offprint/database';
import { plainWords } from '@offprint/words';
import { findPaper } from './find-papers.ts';
import type { Paper } from './paper.ts';
import { MAX_QUERY_LENGTH } from './search/query.ts';
import { searchPapers } from './search/search.ts';

const ARXIV_ID = /(?<![\d.])\d{4}\.\d{4,5}(?!\d)/;
const DOI = /\b10\.\d{4,9}\/[^\s?#]+/;
const TITLES_TRIED = 10;

/** A link as its source listed it, given that of the PDF, or one with more after it. */
function pageLinks(text: string): string[] {
  if (!URL.canParse(text)) return [];
  const { host, pathname, searchParams } = new URL(text);
  const page = `https://${host}${pathname.replace(/(\.pdf|\/)$/, '')}`;
  const id = searchParams.get('id');
  return id ? [`https://${host}/forum?id=${id}`] : [page, `${page}/`];
}

async function findByTitle(db: Database, text: string): Promise<Paper | undefined> {
  const title = plainWords(text).slice(0, MAX_QUERY_LENGTH);
  if (title === '') return undefined;
  const { papers } = await searchPapers(db, title, {}, { offset: 0, limit: TITLES_TRIED });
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
  const doi = text.replace(/%2f/gi, '/').match(DOI)?.[0];
  const bareDoi = doi?.replace(/(v\d+)?([./](full|abstract|pdf))*$/, '');
  for (const reference of new Set([
    typed,
    text,
    text.match(ARXIV_ID)?.[0],
    doi,
    bareDoi,
    ...pageLinks(text),
  ])) {
    const paper = reference && (await findPaper(db, reference));
    if (paper) return paper;
  }
  return /^https?:/.test(text) ? undefined : findByTitle(db, text);
}
