import { UserError } from '@offprint/config';

/** A document that is broken, cut off, too large, an error reply, or in no format that we read. */
export class FormatError extends UserError {
  override name = 'FormatError';
}
