import type { Paper } from '../paper.ts';
import { citationOf } from './citation.ts';
import { type Citation, familyFirst, type WorkType } from './work.ts';

// Written to what Zotero's translators read: Embedded Metadata.js, RDF.js and COinS.js.

type Tags = Record<string, string | string[] | null | undefined>;

const FORMAT = 'info:ofi/fmt:kev:mtx:';
const OTHER_TYPES: Partial<Record<WorkType, string>> = {
  book: 'book',
  proceedings: 'book',
  incollection: 'bookSection',
  phdthesis: 'thesis',
  mastersthesis: 'thesis',
  techreport: 'report',
  unpublished: 'manuscript',
};

function pairsOf(tags: Tags): [name: string, value: string][] {
  return Object.entries(tags).flatMap(([name, values]) =>
    [values || []].flat().map((value): [string, string] => [name, value]),
  );
}

/** For a paper's own page, which must have no COinS: Zotero would prefer those, and offer other papers. */
export function metaTagsOf(paper: Paper): [name: string, content: string][] {
  const { type, venue, year, authors, volume, number } = citationOf(paper);
  const day = [paper.publishedIn, paper.listedOn].find((date) => year && date?.startsWith(year));
  return pairsOf({
    citation_title: paper.title,
    // A lone author is split at a comma between two pairs of words, unless a semicolon follows.
    citation_author: authors
      .map(familyFirst)
      .map((name) => (authors.length === 1 && / .*, .* /.test(name) ? `${name};` : name)),
    citation_publication_date: day?.replaceAll('-', '/') ?? year,
    citation_journal_title: type === 'article' ? venue : null,
    citation_conference_title: type === 'inproceedings' ? venue : null,
    citation_volume: volume,
    citation_issue: number,
    citation_doi: paper.doi,
    citation_arxiv_id: paper.arxivId,
    citation_abstract: paper.abstract,
    citation_public_url: paper.url,
    citation_pdf_url: paper.pdfUrl,
    // With a title and no venue, Zotero would guess a journal's article.
    ...(type === 'misc' && { 'dc.type': 'preprint', citation_publisher: paper.arxivId && 'arXiv' }),
  });
}

function kindOf({ type, title, venue, arxivId, publisher }: Citation): Tags {
  if (type === 'article')
    return {
      rft_val_fmt: `${FORMAT}journal`,
      'rft.genre': 'article',
      'rft.atitle': title,
      'rft.jtitle': venue,
    };
  if (type === 'inproceedings')
    return {
      rft_val_fmt: `${FORMAT}book`,
      'rft.genre': 'proceeding',
      'rft.atitle': title,
      'rft.btitle': venue,
    };
  return {
    rft_val_fmt: `${FORMAT}dc`,
    'rft.title': title,
    'rft.type': OTHER_TYPES[type] ?? 'preprint',
    'rft.publisher': publisher ?? (arxivId && 'arXiv'),
  };
}

/** The title of a COinS span, by which Zotero offers each paper of a list. */
export function coinsOf(citation: Citation): string {
  const { doi, url } = citation;
  const pairs = pairsOf({
    ctx_ver: 'Z39.88-2004',
    ...kindOf(citation),
    'rft.date': citation.year,
    'rft.volume': citation.volume,
    'rft.issue': citation.number,
    'rft.pages': citation.pages,
    'rft.au': citation.authors.map(familyFirst),
    rft_id: [doi && `info:doi/${doi}`, url].flatMap((id) => id || []),
  });
  // Zotero reads even an escaped plus as a space, which would turn C++ into C.
  const kept = pairs.map(([name, value]): [string, string] => [
    name,
    value.replaceAll('+', name === 'rft_id' ? '%2B' : '＋'),
  ]);
  return String(new URLSearchParams(kept));
}
