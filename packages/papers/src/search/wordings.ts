import type { Database } from '@offprint/database';
import { type Clause, type QueryWord, wordsIn } from './query.ts';
import { type Guess, guessWord, respell, type Wording } from './spelling.ts';
import { matchedQueries, phraseQuery } from './tsquery.ts';
import { EVERY_PAPER, isSpelt, papersWithWords } from './vocabulary.ts';

/** Each costs some hundreds of look-ups. */
const MOST_GUESSED_WORDS = 8;
/** A word that a greater share of papers have is taken to be meant. */
const COMMON_SHARE = 0.02;
/** Rough shares for what the vocabulary leaves out, and for an author. */
const SHARES = { letter: 0.2, other: 0.02, name: 0.0002 };

/** What the vocabulary says of a query's words. */
export interface Lexicon {
  papers: number;
  /** How many papers have the word: 0 only when none has it in any form. */
  papersWith(word: QueryWord): number;
  guesses(word: QueryWord): Promise<Guess[]>;
}

export async function lexiconOf(db: Database, clauses: Clause[]): Promise<Lexicon> {
  const words = wordsIn(clauses);
  const counts = await papersWithWords(db, [EVERY_PAPER, ...words.map(({ plain }) => plain)]);
  const papers = counts.get(EVERY_PAPER) ?? 1;
  // The index also finds a word by its stem, or by another spelling.
  const unlisted = words.filter(({ plain }) => isSpelt(plain) && !counts.has(plain));
  const indexed = await matchedQueries(
    db,
    'whole',
    unlisted.map((word) => phraseQuery([word])),
  );
  function papersWith(word: QueryWord): number {
    const { plain } = word;
    if (!isSpelt(plain)) return papers * (plain.length === 1 ? SHARES.letter : SHARES.other);
    return counts.get(plain) ?? Number(indexed.has(phraseQuery([word])));
  }
  const doubtful = words
    .filter(
      (word) => isSpelt(word.plain) && papersWith(word) <= Math.max(20, papers * COMMON_SHARE),
    )
    .sort((a, b) => papersWith(a) - papersWith(b))
    .slice(0, MOST_GUESSED_WORDS)
    .map(({ plain }) => plain);
  const guessed = new Map<string, Guess[]>();
  async function guesses(word: QueryWord): Promise<Guess[]> {
    if (!doubtful.includes(word.plain)) return [];
    const facts = { papers: papersWith(word), isLast: word.plain === words.at(-1)?.plain };
    const found = guessed.get(word.plain) ?? (await guessWord(db, word.plain, facts));
    guessed.set(word.plain, found);
    for (const guess of found) counts.set(guess.used, guess.papers);
    return found;
  }
  return { papers, papersWith, guesses };
}

/** About what share of all papers match. */
export function shareOf({ papers, papersWith }: Lexicon, clause: Clause): number {
  const shares = clause.map(({ name, words }) =>
    Math.min(name ? SHARES.name : 1, ...words.map((word) => (papersWith(word) || 1) / papers)),
  );
  return shares.reduce((sum, share) => sum + share);
}

/**
 * The ways to read a clause, the likeliest first. A word that no paper has must give way to a guess, and
 * with none the clause has no reading. With `doubtsAll`, words that papers do have may be slips too.
 */
export async function wordingsOf(
  lexicon: Lexicon,
  clause: Clause,
  doubtsAll = false,
): Promise<Wording[]> {
  let wordings: Wording[] = [{ clause, changes: [] }];
  for (const word of wordsIn([clause.filter(({ name }) => !name)])) {
    const isUnknown = lexicon.papersWith(word) === 0;
    const [likeliest] = wordings;
    if (!likeliest || !(isUnknown || doubtsAll)) continue;
    const others = (await lexicon.guesses(word)).map((guess) => respell(likeliest, word, guess));
    if (!isUnknown) wordings.push(...others);
    // One term of an OR may fail.
    else if (others.length > 0 || clause.length === 1) wordings = others;
  }
  return wordings;
}
