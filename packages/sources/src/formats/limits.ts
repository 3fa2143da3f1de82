const MIB = 1024 * 1024;

/** A papers file, after gzip. 260,000 papers with abstracts take 446 MiB. */
export const MAX_PAPERS_FILE_BYTES = 500 * MIB;

/** Any other document. A 2,000-entry arXiv listing is about 6 MiB. */
export const MAX_DOCUMENT_BYTES = 32 * MIB;

/** How far gzip may expand beyond the size of a document. Abstracts shrink about threefold. */
export const MAX_GZIP_RATIO = 100;

/** One line of a papers file. A paper with 15,000 authors takes a third of this. */
export const MAX_LINE_BYTES = MIB;

/** Nesting of elements, arrays and objects. Real pages stay well under half of this. */
export const MAX_DEPTH = 100;

/** Elements and attributes, or JSON values. A 2,000-entry arXiv listing has about 200,000. */
export const MAX_NODES = 1_000_000;

export const MAX_ENTRIES = 1_000_000;

/** Bad entries, or faults in XML. Past this, it is the document that is bad. */
export const MAX_FAULTS = 10_000;

/** Ids are indexed, and PostgreSQL refuses an index row of more than 2,704 bytes. */
export const MAX_ID_LENGTH = 600;

export const MAX_TITLE_LENGTH = 2000;
export const MAX_ABSTRACT_LENGTH = 100_000;
export const MAX_AUTHORS = 20_000;
export const MAX_CATEGORIES = 100;
export const MAX_URL_LENGTH = 2000;

/** A name, venue or subject area. Longer ones are shortened. */
export const MAX_LABEL_LENGTH = 500;

export function describeSize(bytes: number): string {
  return `${Math.floor(bytes / MIB)} MiB`;
}
