/** One entry of a reference manager's export, in whatever format. */
export interface Reference {
  /** How a message names it, such as `Line 3: the entry "smith2020"`. */
  place: string;
  /** By BibTeX's lower-case names. Undefined if the entry is cut off or malformed. */
  fields: Map<string, string> | undefined;
}
