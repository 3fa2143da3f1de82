import { fold } from '@offprint/words';

/** Model reports list thousands of authors. The first few hundred settle any comparison. */
const MAX_AUTHORS = 300;
const MAX_NAME_LENGTH = 200;

const NOT_A_NAME = /^(?:et al|and others|others|anonymous(?: \w+){0,3}|unknown|n a)$/;
const SUFFIX = /[, ] ?(?:Jr|Sr|2nd|3rd|III|Ph\.?D)\.?$/;

export interface Author {
  /** The last word of the family name, the one part that every style keeps. */
  family: string;
  /** The words and initials before it. */
  given: string[];
}

/** Reads "Ada M. Okafor", "Okafor, Ada M." and PubMed's "Okafor AM". Drops "et al." and the like. */
export function parseAuthors(names: string[]): Author[] {
  return names.slice(0, MAX_AUTHORS).flatMap((name) => {
    const ordered = givenFirst(name.slice(0, MAX_NAME_LENGTH));
    const words =
      fold(ordered)
        .replace(/['’ʼ]/g, '')
        .match(/[\p{L}\p{M}]+/gu) ?? [];
    const family = words.at(-1);
    if (family === undefined || NOT_A_NAME.test(words.join(' '))) return [];
    return [{ family, given: words.slice(0, -1) }];
  });
}

function givenFirst(written: string): string {
  const name = written
    .replace(/\([^()]*\)?/g, ' ')
    .trim()
    .replace(SUFFIX, '');
  const [family, given] = name.replace(/[, ] ?(?:Jr|Sr|III)\.?,/, ',').split(',');
  if (given?.trim()) return `${given} ${family}`;
  const [, surname, initials] = name.match(/^(.*\p{Ll}) ((?:\p{Lu}[.-]{0,2}){1,3})$/u) ?? [];
  if (initials) return `${[...initials].join(' ')} ${surname}`;
  return name.replace(/^\p{Lu}{2}(?= .*\p{Ll})/u, (letters) => [...letters].join(' '));
}

export function isSameAuthor(a: Author, b: Author): boolean {
  if (a.family === b.family) return areCompatible(a.given, b.given);
  // Sources disagree on which part of an East Asian name comes first.
  return a.family === b.given.join('') && b.family === a.given.join('');
}

function areCompatible(a: string[], b: string[]): boolean {
  const [first, second] = [a[0], b[0]];
  if (first === undefined || second === undefined) return true;
  if (first.length === 1 || second.length === 1) return first[0] === second[0];
  return first === second || a.join('') === b.join('');
}

/** How many authors are on both lists, each counted once. */
export function countSharedAuthors(a: Author[], b: Author[]): number {
  const unmatched = [...b];
  for (const author of a) {
    const at = unmatched.findIndex((other) => isSameAuthor(author, other));
    if (at >= 0) unmatched.splice(at, 1);
  }
  return b.length - unmatched.length;
}
