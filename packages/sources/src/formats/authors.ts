import { EntryError } from './format-error.ts';
import { MAX_AUTHORS, MAX_LINE_BYTES } from './limits.ts';
import { plainText } from './values.ts';

const INITIALS = /^(?:\p{L}{1,2}\.[ ‐-]{0,2}|\p{Lu}(?:[ ‐-]|$)){1,6}$/u;
const SUFFIX = /^(?:Jr|Sr|II|III|IV|2nd|3rd)\.?$/;
const ET_AL = /(?:^| )(?:et\.? al\.?|(?:and )?others)$|^(?:…|\.{3})$/;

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
  const groups = splitOn(text, text.includes(';') ? /;(?: and )?/ : / (?:and|&) /);
  const names = groups.flatMap((group) => {
    const pieces = attachSuffixes(splitOn(group, /(?<!\\),/));
    const isOnePerson = text.includes(';') || pieces.some((piece) => !piece.includes(' '));
    return pieces.length === 2 && isOnePerson ? [givenNameFirst(group)] : pairInitials(pieces);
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

function attachSuffixes(pieces: string[]): string[] {
  const names: string[] = [];
  for (const piece of pieces.filter((text) => ET_AL.exec(text)?.index !== 0)) {
    names.push(SUFFIX.test(piece) && names.length > 0 ? `${names.pop()} ${piece}` : piece);
  }
  return names;
}

function pairInitials(pieces: string[]): string[] {
  const names: string[] = [];
  let awaitsInitials = false;
  for (const piece of pieces) {
    const pairs: boolean = awaitsInitials && INITIALS.test(piece);
    names.push(pairs ? `${piece} ${names.pop()}` : piece);
    awaitsInitials = !pairs;
  }
  return names;
}
