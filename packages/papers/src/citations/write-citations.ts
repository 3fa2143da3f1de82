import type { Paper } from '../paper.ts';
import { bibtexEntry } from './bibtex.ts';
import { citationOf } from './citation.ts';
import { cslItem } from './csl.ts';
import { claimKey } from './keys.ts';
import { risEntry } from './ris.ts';
import type { Citation } from './work.ts';

export const CITATION_FORMATS = ['bibtex', 'ris', 'csl'] as const;
export type CitationFormat = (typeof CITATION_FORMATS)[number];

export interface CitationFile {
  text: string;
  contentType: string;
  /** In ASCII, so it can stand in a header as it is. */
  fileName: string;
}

const WRITERS: Record<
  CitationFormat,
  { type: string; extension: string; write(citations: Citation[]): string }
> = {
  bibtex: {
    type: 'application/x-bibtex',
    extension: 'bib',
    write: (citations) => citations.map(bibtexEntry).join('\n'),
  },
  ris: {
    type: 'application/x-research-info-systems',
    extension: 'ris',
    write: (citations) => citations.map(risEntry).join('\r\n'),
  },
  csl: {
    type: 'application/vnd.citationstyles.csl+json',
    extension: 'json',
    write: (citations) => `${JSON.stringify(citations.map(cslItem), null, 2)}\n`,
  },
};

/** For citations whose keys are settled. */
export function writeCitations(
  citations: Citation[],
  format: CitationFormat,
  name: string,
): CitationFile {
  const { type, extension, write } = WRITERS[format];
  return {
    text: write(citations),
    contentType: `${type}; charset=utf-8`,
    fileName: `${name.replace(/[^\w-]+/g, '-')}.${extension}`,
  };
}

/** A bibliography of papers. Of two with one key, the later gets a suffix. */
export function citePapers(papers: Paper[], format: CitationFormat, name: string): CitationFile {
  const taken = new Set<string>();
  const citations = papers
    .map(citationOf)
    .map((each) => ({ ...each, key: claimKey(each.key, taken) }));
  return writeCitations(citations, format, name);
}

export function toBibtex(paper: Paper): string {
  return bibtexEntry(citationOf(paper));
}
