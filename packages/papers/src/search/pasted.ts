import { parseArxivId } from '@offprint/sources';
import { cleanTitle } from '../text/clean-text.ts';

// What people paste: links, identifiers, references and BibTeX.

const LINK = /\b(?:https?:\/\/|(?:[a-z\d-]+\.)+(?:org|com|net|co|cc|press|io)\/)[^\s<>"“”{}]+/gi;
const DOI = /(?:\bdoi: ?)?\b(10\.\d{4,9}\/[^\s?#"“”{}]+)/gi;
const ARXIV_ID =
  /(?:\barxiv: ?|\babs\/)?(?<![\d.])(\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|\b[a-z-]+(?:\.[a-z]{2})?\/\d{7})(?!\d)(?:v\d+)?/gi;
/** As the Anthology names its papers, before 2020 and since. */
const ACL_ID = /\b(?:[A-Z]\d\d-\d{4}|\d{4}\.[a-z\d]+-[a-z\d]+\.\d+)\b/g;
const BIBTEX_SYNTAX = /@\w+\s*\{[^,\s]*,|\b\w+\s*=\s*(?=[{"\d])/g;
const MOST_IDENTIFIERS = 20;

/** A sentence's punctuation may follow, but a DOI can itself end in a bracket. */
function withoutEnding(text: string): string[] {
  return [text, text.replace(/[.,;:]{1,5}$/, ''), text.replace(/[.,;:)\]>'’]{1,5}$/, '')];
}

/** A link as its source listed it, given that of the PDF, or one with more after it. */
function pageLinks(link: string): string[] {
  const address = /^https?:/i.test(link) ? link : `https://${link}`;
  if (!URL.canParse(address)) return [];
  const { host, pathname, searchParams } = new URL(address);
  const page = `https://${host}${pathname.replace(/(\.pdf|\.bib|\/)$/, '')}`;
  const id = searchParams.get('id');
  return [address, ...(id ? [`https://${host}/forum?id=${id}`] : [page, `${page}/`])];
}

/** Whatever in a text may name a paper, in the forms that `findPaper` reads. */
export function identifiersIn(pasted: string): string[] {
  const text = pasted.replace(/%2f/gi, '/');
  const dois = [...text.matchAll(DOI)].flatMap(([, doi = '']) => withoutEnding(doi));
  const identifiers = [
    ...[...text.matchAll(ARXIV_ID)].flatMap(([, id = '']) => parseArxivId(id)?.id ?? []),
    ...dois.flatMap((doi) => [doi, doi.replace(/(v\d+)?([./](full|abstract|pdf)){0,3}$/, '')]),
    ...(text.match(ACL_ID) ?? []).flatMap((id) => pageLinks(`aclanthology.org/${id}`)),
    ...(pasted.match(LINK) ?? []).flatMap(withoutEnding).flatMap(pageLinks),
  ];
  return [...new Set(identifiers)].slice(0, MOST_IDENTIFIERS);
}

/** The text without links, identifiers and BibTeX's own words, and with its TeX read as a title's is. */
export function proseIn(pasted: string): string {
  const text = pasted.replace(LINK, ' ').replace(DOI, ' ').replace(ARXIV_ID, ' ');
  const fields = /@\w+\s*\{|\btitle\s*=/i.test(text) ? text.replace(BIBTEX_SYNTAX, ' ') : text;
  const prose = /[\\${]/.test(fields) ? cleanTitle(fields) : fields;
  return prose.replace(/\s+/g, ' ').trim();
}
