import { fold, plainWords, transliterate } from '@offprint/words';
import { type Author, parseAuthors } from './authors.ts';

// A typed name means an author when the two share a key. Search, authors' pages and followed authors all
// go by these. Each is one plain word, and is stored in `paper_words`.

/** PostgreSQL refuses a word of 2 kB, which a name can reach as its ligatures are spelt out. */
const MAX_KEY_LENGTH = 200;

/** One form for "Müller", "Mueller" and "Muller". Short names such as "Xue" and "Baek" are no such spelling. */
export function familyKey(plain: string): string {
  return plain.length < 5 ? plain : plain.replace(/(?<!q)([aou])e(?=[^aeiou])|(a)a/g, '$1$2');
}

/** "Xiao-Ming" is one name, which "Xiao-Hui" does not share. */
function givenNames(name: string, { given }: Author): string[] {
  const [first = '', second = '', ...rest] = given;
  const isOne =
    first.length > 1 &&
    fold(name)
      .replace(/\p{Pd}/gu, '-')
      .includes(`${first}-${second}`);
  return isOne && second ? [first + second, ...rest] : given;
}

function keysOf(name: string, endings: (given: string[]) => string[]): string[] {
  const keys = [...new Set([name, transliterate(name)])].flatMap((spelling) =>
    parseAuthors([spelling]).flatMap((author) =>
      endings(givenNames(spelling, author)).map(
        (ending) => familyKey(plainWords(author.family)) + plainWords(ending),
      ),
    ),
  );
  return [...new Set(keys.map((key) => key.replaceAll(' ', '').slice(0, MAX_KEY_LENGTH)))];
}

/** After "0" comes a given name or its initial, and after "1" an initial that is all that is known. */
export function authorKeys(name: string): string[] {
  return keysOf(name, (given) => {
    const [first] = given;
    if (first === undefined) return ['0'];
    const fuller = first.length === 1 ? [`1${first}`] : [`0${first}`, `0${given.join('')}`];
    return [`0${first[0]}`, ...fuller];
  });
}

/** The keys of authors who are called just that. A family name alone is only someone with no other. */
export function exactKeys(name: string): string[] {
  return keysOf(name, (given) => {
    const [first = ''] = given;
    return first.length > 1 ? [`0${first}`, `0${given.join('')}`] : [`0${first}`];
  });
}

/** Those, and the keys of authors of whom only a fitting initial is known. */
export function soughtKeys(name: string): string[] {
  const initial = keysOf(name, ([first = '']) => (first.length > 1 ? [`1${first[0]}`] : []));
  return [...exactKeys(name), ...initial];
}

/** "Lim Changwon" as "Changwon Lim". It is a second try only, as "Yang Li" and "Li Yang" are two people. */
export function otherWayRound(name: string): string | undefined {
  const [author] = parseAuthors([name]);
  const [family, ...given] = author ? [...author.given, author.family] : [];
  return family && family.length > 1 && given[0] ? [...given, family].join(' ') : undefined;
}
