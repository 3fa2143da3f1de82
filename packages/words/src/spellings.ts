import { formsOf } from './plurals.ts';
import { plainWords } from './split.ts';

const TWO_LETTERS = new Map(Object.entries({ ä: 'ae', ö: 'oe', ø: 'oe', ü: 'ue', å: 'aa' }));

/** As German and Nordic words are written where there are no accents: "Schölkopf" as "Schoelkopf". */
export function transliterate(text: string): string {
  return text.normalize('NFC').replace(/[äöøüå]/gi, (letter) => {
    const pair = TWO_LETTERS.get(letter.toLowerCase()) ?? letter;
    return TWO_LETTERS.has(letter) ? pair : pair.charAt(0).toUpperCase() + pair.charAt(1);
  });
}

const GREEK_NAMES =
  `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron
  pi rho sigma tau upsilon phi chi psi omega`.split(/\s+/);
const GREEK = [...'αβγδεζηθικλμνξοπρστυφχψω'].map((letter, at) => ({
  letter: plainWords(letter),
  name: GREEK_NAMES[at] ?? '',
}));

/** A Greek letter by its name, and a name as its letter: alone, or as in "π0" and "muP". */
function greekSpellings(word: string): string[] {
  return GREEK.flatMap(({ letter, name }) => {
    if (word.includes(letter)) return [word.replaceAll(letter, name)];
    const rest = word.slice(name.length);
    return word.startsWith(name) && /^\d*[a-z]?$/.test(rest) ? [letter + rest] : [];
  });
}

/** The plain words that count as the one that a person typed, in a search or as a keyword. */
export function spellingsOf(word: string): string[] {
  return [...formsOf(word), ...greekSpellings(word)];
}
