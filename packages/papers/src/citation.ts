import { findWords } from '@offprint/words';
import type { Paper } from './paper.ts';

const NAMED: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '{': '\\textbraceleft{}',
  '}': '\\textbraceright{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
};

/** BibTeX counts braces even after a backslash, so a formula is kept only if its braces pair up. */
function isBalanced(formula: string): boolean {
  let depth = 0;
  for (const sign of formula) {
    depth += Number(sign === '{') - Number(sign === '}');
    if (depth < 0) return false;
  }
  return depth === 0;
}

function escapeTex(text: string): string {
  return text.replace(/\$[^$\s][^$]*(?<!\s)\$(?!\d)|[\\{}~^&%$#_]/g, (found) => {
    if (found.length === 1) return NAMED[found] ?? `\\${found}`;
    return isBalanced(found) ? found : [...found].map(escapeTex).join('');
  });
}

function citationKey(paper: Paper, year: string | undefined): string {
  const family = findWords(paper.authors[0] ?? '').at(-1)?.plain;
  const word = findWords(paper.title).find(({ plain }) => plain.length > 3)?.plain;
  return [family, year, word].join('') || `paper${paper.id}`;
}

export function toBibtex(paper: Paper): string {
  const arxivYear = paper.arxivId?.match(/^(\d\d)\d\d\./)?.[1];
  const year =
    paper.venue?.match(/\b(19|20)\d\d\b/)?.[0] ??
    (arxivYear ? `20${arxivYear}` : paper.listedOn?.slice(0, 4));
  const names = paper.authors
    .map(escapeTex)
    .map((name) => (/ and |,/.test(name) ? `{${name}}` : name));
  const verbatim = (text: string | null): string | undefined => text?.replace(/[{}\\]/g, encodeURI);
  const fields = {
    title: `{${escapeTex(paper.title)}}`,
    author: names.join(' and '),
    year,
    howpublished: paper.venue && escapeTex(paper.venue),
    eprint: paper.arxivId,
    archivePrefix: paper.arxivId && 'arXiv',
    primaryClass: paper.arxivId && escapeTex(paper.categories[0] ?? ''),
    doi: verbatim(paper.doi),
    url: verbatim(paper.url),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? [`  ${name} = {${value}},\n`] : [],
  );
  return `@misc{${citationKey(paper, year)},\n${lines.join('')}}\n`;
}
