import type { CitedName } from '@offprint/database';
import type { Message } from '@offprint/language';

/** One entry of a reference manager's export, in whatever format. Its text is still as it was written. */
export interface Reference {
  /** How a message names it, such as `Line 3: the entry "smith2020"`. */
  place: Message;
  format: 'bibtex' | 'ris' | 'csl';
  /** By BibTeX's lower-case names. Undefined if the entry is cut off or malformed. */
  fields: Map<string, string> | undefined;
  /** As its format names it. */
  type?: string;
  key?: string;
  authors?: CitedName[];
  editors?: CitedName[];
  /** Each may itself be a list. */
  keywords?: string[];
}

export type WholeReference = Reference & { fields: Map<string, string> };
