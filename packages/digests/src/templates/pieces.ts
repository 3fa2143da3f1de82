/** Text that is the same in many mails, as one object, so that work on it can be kept and reused. */
export interface SharedText {
  readonly text: string;
}

/** A rendered text, in order. The strings are one reader's own. */
export type Pieces = (string | SharedText)[];

export function joinPieces(pieces: Pieces): string {
  return pieces.map((piece) => (typeof piece === 'string' ? piece : piece.text)).join('');
}
