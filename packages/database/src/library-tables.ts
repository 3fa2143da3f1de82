import type { Generated } from 'kysely';

/** An organisation has only a `family`. */
export interface CitedName {
  family: string;
  given?: string;
  suffix?: string;
}

/** A work as a bibliography describes it, in plain Unicode and under BibTeX's names. */
export interface CitedWork
  extends Partial<
    Record<
      'volume' | 'number' | 'pages' | 'edition' | 'series' | 'publisher' | 'address' | 'isbn',
      string
    >
  > {
  type:
    | 'article'
    | 'inproceedings'
    | 'book'
    | 'proceedings'
    | 'incollection'
    | 'phdthesis'
    | 'mastersthesis'
    | 'techreport'
    | 'unpublished'
    | 'misc';
  title: string;
  authors: CitedName[];
  editors?: CitedName[];
  year?: string;
  month?: number;
  /** The journal, proceedings, book, school or institution. */
  venue?: string;
  abstract?: string;
  arxivId?: string;
  category?: string;
  doi?: string;
  url?: string;
}

export interface LibraryItemsTable {
  id: Generated<number>;
  subscriberId: number;
  /** Null for a work that the archive lacks. */
  listingId: number | null;
  /** As it was imported. Null for a paper that was saved here. */
  work: CitedWork | null;
  /** Given once, since manuscripts cite it. */
  citationKey: string;
  note: string;
  labels: string[];
  isRead: Generated<boolean>;
  /** Null once the reader has changed the item, so that removing the upload spares it. */
  uploadId: number | null;
  createdAt: Date;
}

export interface LibraryTables {
  libraryItems: LibraryItemsTable;
  /** What one form or request added, as seed papers or to the library. */
  uploads: {
    id: Generated<number>;
    subscriberId: number;
    kind: 'seeds' | 'library';
    fileName: string | null;
    createdAt: Date;
  };
  /** A private address of a library's BibTeX. Its token names the id and the nonce. */
  bibAddresses: {
    id: Generated<number>;
    subscriberId: number;
    label: string | null;
    nonce: number;
    createdAt: Date;
  };
}
