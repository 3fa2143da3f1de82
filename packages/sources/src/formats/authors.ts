import { EntryError } from './format-error.ts';
import { MAX_AUTHORS, MAX_LINE_BYTES } from './limits.ts';
import { plainText } from './values.ts';

const INITIALS = /^(?:[^ .]{1,2}\.[ ‐-]{0,2}|\p{Lu}(?:[ ‐-]|$)){1,6}$/u;
/** One word, perhaps after particles such as `van der`. */
const SURNAME = /^(?:\p{Ll}{1,3} ){0,2}\S+$/u;
const SUFFIX = /^(?:Jr|Sr|II|III|IV|2nd|3rd|Ph\.?D|MD|MSc|MPH)\.?$/;
const ET_AL = /(?:^| )(?:et\.? al\.?|(?:and )?others)$/;

/** The names in arXiv's one line of authors, which commas separate and nothing else. */
export function splitArxivAuthors(line: string): string[] {
  return splitOn(dropAffiliations(line), /(?<!\\),/).map((name) =>
    name.replace(/^[^:]{1,100}: (?=\S)/, '').replace(/^(?:and|for the|on behalf of the) /, ''),
  );
}

/**
 * The names in a line of unknown style: `A B, C D and E F`, `B, A.; D, C.` or `B, A., D, C.`.
 * Given names are put first.
 */
export function splitAuthors(line: string): string[] {
  const text = dropAffiliations(line);
  const hasSemicolons = text.includes(';');
  const groups = splitOn(text, hasSemicolons ? /;(?: and )?/ : / (?:and|&) /);
  const names = groups.flatMap((group) => {
    const pieces = splitOn(group, /(?<!\\),/).filter(
      (piece) => /\p{L}/u.test(piece) && ET_AL.exec(piece)?.index !== 0,
    );
    const isOnePerson = pieces.length === 2 && (hasSemicolons || SURNAME.test(pieces[0] ?? ''));
    return isOnePerson ? [givenNameFirst(pieces.join(','))] : joinPieces(pieces);
  });
  return names.map((name) => name.replace(ET_AL, '')).filter(Boolean);
}

/** One person's name, turned round if it is written `Surname, Given`. */
export function givenNameFirst(name: string): string {
  const pieces = splitOn(plainText(name.slice(0, 2000)), /,/);
  const suffixes = pieces.filter((piece) => SUFFIX.test(piece));
  const parts = pieces.filter((piece) => !SUFFIX.test(piece));
  return parts.length > 2 ? name : [...parts.reverse(), ...suffixes].join(' ');
}

function splitOn(text: string, separator: RegExp): string[] {
  return text
    .split(separator, 2 * MAX_AUTHORS + 2)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/** Drops what stands in round brackets, which can nest. A bracket that never closes is kept. */
function dropAffiliations(line: string): string {
  if (line.length > MAX_LINE_BYTES) throw new EntryError('Its list of authors is too long.');
  const kept: string[] = [];
  const opened: number[] = [];
  for (const piece of line.split(/([()])/)) {
    if (piece === '(') opened.push(kept.length);
    const start = piece === ')' ? opened.pop() : undefined;
    if (start === undefined) kept.push(piece);
    else kept.length = start;
  }
  return plainText(kept.join(''));
}

/** Gives initials and suffixes back to the name that a comma parted them from. */
function joinPieces(pieces: string[]): string[] {
  const names: string[] = [];
  let awaitsInitials = false;
  for (const piece of pieces) {
    if (names.length > 0 && SUFFIX.test(piece)) {
      names.push(`${names.pop()} ${piece}`);
      continue;
    }
    const pairs: boolean = awaitsInitials && INITIALS.test(piece);
    names.push(pairs ? `${piece} ${names.pop()}` : piece);
    awaitsInitials = !pairs;
  }
  return names;
}
