import type { Paper } from '../paper.ts';
import { bibtexEntry } from './bibtex.ts';
import { citationOf } from './citation.ts';
import { cslItem } from './csl.ts';
import { claimKey } from './keys.ts';
import { risEntry } from './ris.ts';
import type { Citation } from './work.ts';

export const CITATION_FORMATS = ['bibtex', 'ris', 'csl'] as const;
export type CitationFormat = (typeof CITATION_FORMATS)[number];

export interface CitationFile<Text = string | Buffer> {
  text: Text;
  contentType: string;
  /** In ASCII, so it can stand in a header as it is. */
  fileName: string;
}

interface Writer {
  type: string;
  extension: string;
  entry(citation: Citation): string;
  between: string;
  around?: [string, string];
}

const WRITERS: Record<CitationFormat, Writer> = {
  bibtex: { type: 'application/x-bibtex', extension: 'bib', entry: bibtexEntry, between: '\n' },
  ris: {
    type: 'application/x-research-info-systems',
    extension: 'ris',
    entry: risEntry,
    between: '\r\n',
  },
  csl: {
    type: 'application/vnd.citationstyles.csl+json',
    extension: 'json',
    entry: (citation) => JSON.stringify([cslItem(citation)], null, 2).slice(1, -2),
    between: ',',
    around: ['[', '\n]\n'],
  },
};

function fileOf<Text>(text: Text, format: CitationFormat, name: string): CitationFile<Text> {
  const { type, extension } = WRITERS[format];
  return {
    text,
    contentType: `${type}; charset=utf-8`,
    fileName: `${name.replace(/[^\w-]+/g, '-')}.${extension}`,
  };
}

/** For citations whose keys are settled. */
export function writeCitations(
  citations: Citation[],
  format: CitationFormat,
  name: string,
): CitationFile<string> {
  const { entry, between, around: [start, end] = ['', ''] } = WRITERS[format];
  return fileOf(start + citations.map(entry).join(between) + end, format, name);
}

/** The same file, kept outside the heap, which a full library with long notes would fill. */
export async function writeManyCitations(
  citations: AsyncIterable<Citation>,
  format: CitationFormat,
  name: string,
): Promise<CitationFile<Buffer>> {
  const { entry, between, around: [start, end] = ['', ''] } = WRITERS[format];
  const entries: Buffer[] = [];
  for await (const citation of citations)
    entries.push(Buffer.from((entries.length > 0 ? between : '') + entry(citation)));
  return fileOf(Buffer.concat([Buffer.from(start), ...entries, Buffer.from(end)]), format, name);
}

/** A bibliography of papers. Of two with one key, the later gets a suffix. */
export function citePapers(
  papers: Paper[],
  format: CitationFormat,
  name: string,
): CitationFile<string> {
  const taken = new Set<string>();
  const citations = papers
    .map(citationOf)
    .map((each) => ({ ...each, key: claimKey(each.key, taken) }));
  return writeCitations(citations, format, name);
}

export function toBibtex(paper: Paper): string {
  return bibtexEntry(citationOf(paper));
}
