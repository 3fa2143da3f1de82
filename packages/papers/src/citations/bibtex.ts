import type { Citation } from './citation.ts';
import { escapeTex } from './escape-tex.ts';

export function bibtexEntry(citation: Citation): string {
  const { arxivId } = citation;
  const names = citation.authors
    .map(escapeTex)
    .map((name) => (/ and |,/.test(name) ? `{${name}}` : name));
  const verbatim = (text?: string): string | undefined => text?.replace(/[{}\\]/g, encodeURI);
  const fields = {
    title: `{${escapeTex(citation.title)}}`,
    author: names.join(' and '),
    year: citation.year,
    howpublished: citation.venue && escapeTex(citation.venue),
    eprint: arxivId,
    archivePrefix: arxivId && 'arXiv',
    primaryClass: arxivId && escapeTex(citation.category ?? ''),
    doi: verbatim(citation.doi),
    url: verbatim(citation.url),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? [`  ${name} = {${value}},\n`] : [],
  );
  return `@misc{${citation.key},\n${lines.join('')}}\n`;
}
