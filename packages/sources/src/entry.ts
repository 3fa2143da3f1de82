import type { WorkColumns } from '@offprint/database';

/** arXiv's word for why a paper is in a day's announcement. */
export type Announce = 'new' | 'cross' | 'replace' | 'replace-cross';

/**
 * One paper as a source's document gives it. Text is plain, with entities decoded and white space
 * collapsed, but otherwise the source's own: TeX and Markdown are still in it. Links are http(s).
 * Days are `YYYY-MM-DD`.
 */
export interface Entry extends WorkColumns {
  /** Names the paper within its source, and stays the same across fetches and versions. */
  externalId: string;
  version: number | null;
  announce: Announce | null;
  /** When the paper itself first appeared. */
  publishedOn: string | null;
  /** `YYYY-MM` or `YYYY`. Present when the source gives no day for that. */
  publishedIn?: string;
  /** The day on which this source listed it. */
  listedOn: string | null;
  /** Present when the source marks the paper as retracted, withdrawn or removed. */
  withdrawn?: true;
}

/** An entry that could not be read. The rest of its document is kept. */
export interface SetAsideEntry {
  /** Counted from 1. In a papers file, the line. */
  position: number;
  /** The source's id for the entry, when that much could be read. */
  externalId: string | null;
  reason: string;
  /** The start of the entry, to help an operator recognise it. */
  excerpt: string;
}

export type Format =
  | 'huggingface-api'
  | 'huggingface-page'
  | 'arxiv-feed'
  | 'arxiv-api'
  | 'arxiv-page'
  | 'openreview'
  | 'acl-anthology'
  | 'feed'
  | 'papers-file';

/** A complete document from a source. A broken or cut-off one is an error, never an empty list. */
export interface ParsedDocument {
  format: Format;
  entries: Entry[];
  setAside: SetAsideEntry[];
  /** The one day that the document says it lists, if it says so. */
  day: string | null;
  /** How many entries the document says there are across all its pages, if it says so. */
  total: number | null;
}
