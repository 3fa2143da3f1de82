import { UserError } from '@offprint/errors';

/** A document that is broken, cut off, too large, an error reply, or in no format that we read. */
export class FormatError extends UserError {
  override name = 'FormatError';
}

/** One entry that cannot be read. It is set aside, and never leaves the parsers. */
export class EntryError extends Error {
  override name = 'EntryError';
}
