import type { Database } from '@offprint/database';
import { distance } from 'fastest-levenshtein';
import { sql } from 'kysely';
import { type Clause, type QueryChange, type QueryWord, type Term, termOf } from './query.ts';
import { papersWithWords } from './vocabulary.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const MOST_GUESSES = 4;
/** In a shorter word, one letter more or less makes another word and not a slip. */
const SHORTEST_MISSPELT = 4;
const SHORTEST_TWICE_MISSPELT = 7;
const SHORTEST_UNFINISHED = 3;
/** The last word is the one that people leave unfinished. */
const FAVOUR_FOR_FINISHING = 20;

/** Plain words of the archive that a typed word may have meant, and how many papers have them. */
export interface Guess {
  used: string;
  papers: number;
}

/** Everything that one letter dropped, added, changed or swapped with the next makes of a word. */
export function slipsOf(word: string): string[] {
  const slips = new Set<string>();
  for (let at = 0; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    slips.add(head + tail.slice(1));
    slips.add(head + tail.charAt(1) + tail.charAt(0) + tail.slice(2));
    for (const letter of LETTERS)
      slips.add(head + letter + tail).add(head + letter + tail.slice(1));
  }
  slips.delete(word);
  return [...slips];
}

/** The commonest words that begin so, of a length within bounds. */
async function beginning(
  db: Database,
  start: string,
  [shortest, longest]: [number, number],
  limit: number,
): Promise<Guess[]> {
  const { rows } = await sql<Guess>`
    select word as used, papers from vocabulary
    where word > ${start} and word < ${`${start}~`} and length(word) between ${shortest} and ${longest}
    order by papers desc, word limit ${limit}`.execute(db);
  return rows;
}

/** For a word that no single slip explains: two words run together, or two slips after its first letters. */
async function widerGuesses(db: Database, word: string): Promise<Guess[]> {
  const halves = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]).slice(3, -2);
  const counts = await papersWithWords(db, halves.flat());
  const split = halves.map((pair) => ({
    used: pair.join(' '),
    papers: Math.min(...pair.map((half) => counts.get(half) ?? 0)),
  }));
  const alike = await beginning(db, word.slice(0, 2), [word.length - 2, word.length + 2], 2000);
  return [
    ...split.filter(({ papers }) => papers > 0),
    ...alike.filter(({ used }) => distance(word, used) <= 2),
  ];
}

/** The likeliest first. `papers` is how many have the word as it is typed. */
export async function guessWord(
  db: Database,
  word: string,
  { papers, isLast }: { papers: number; isLast: boolean },
): Promise<Guess[]> {
  const slips = word.length < SHORTEST_MISSPELT ? [] : await papersWithWords(db, slipsOf(word));
  const guesses = [...slips].map(([used, count]) => ({ used, papers: count }));
  const mayBeUnfinished = word.length >= SHORTEST_UNFINISHED && (isLast || papers === 0);
  if (mayBeUnfinished) guesses.push(...(await beginning(db, word, [0, 30], MOST_GUESSES)));
  if (guesses.length === 0 && papers === 0 && word.length >= SHORTEST_TWICE_MISSPELT)
    guesses.push(...(await widerGuesses(db, word)));
  const finishes = ({ used }: Guess): boolean => isLast && used.startsWith(word);
  const odds = (guess: Guess): number =>
    guess.papers * (finishes(guess) ? FAVOUR_FOR_FINISHING : 1);
  return [...new Map(guesses.map((guess) => [guess.used, guess])).values()]
    .sort((a, b) => odds(b) - odds(a) || a.used.localeCompare(b.used))
    .slice(0, MOST_GUESSES);
}

/** A clause as it is searched for, and how that differs from what was typed. */
export interface Wording {
  clause: Clause;
  changes: QueryChange[];
}

export function respell({ clause, changes }: Wording, word: QueryWord, { used }: Guess): Wording {
  const inTerm = (term: Term): Term => {
    if (!term.words.includes(word)) return term;
    const words = term.words.flatMap((each) => (each === word ? termOf(used).words : [each]));
    return { ...term, words, typed: term.typed.replace(word.typed, used), name: undefined };
  };
  const kind = used.startsWith(word.plain) ? 'completed' : 'corrected';
  return { clause: clause.map(inTerm), changes: [...changes, { kind, typed: word.typed, used }] };
}
