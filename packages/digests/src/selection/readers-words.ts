import { groupBy } from '@offprint/collections';
import { authorKeys, otherWayRound, type Paper, soughtKeys } from '@offprint/papers';
import { plainWords, spellingsOf } from '@offprint/words';

// How the names, keywords and muted words that readers type are compared with papers.

type Written = Pick<Paper, 'title' | 'abstract'>;

function comparableText({ title, abstract }: Written): string {
  return ` ${plainWords(`${title} ${abstract ?? ''}`)} `;
}

/** Tells whether a `comparableText` has the phrase, with each word in the singular or the plural. */
function phraseTest(phrase: string): (text: string) => boolean {
  const words = plainWords(phrase);
  if (words === '') return () => false;
  // Plain words hold only letters and digits, so they need no escaping.
  const choices = words.split(' ').map((word) => `(?:${spellingsOf(word).join('|')})`);
  const pattern = new RegExp(` ${choices.join(' ')} `);
  return (text) => pattern.test(text);
}

/** Finds the papers that have a phrase, and remembers them for the next reader who asks. */
export function phraseFinder<P extends Written>(papers: P[]): (phrase: string) => Set<P> {
  const found = new Map<string, Set<P>>();
  let texts: string[] | undefined;
  return (phrase) => {
    const known = found.get(phrase);
    if (known) return known;
    texts ??= papers.map(comparableText);
    const hasPhrase = phraseTest(phrase);
    const matches = new Set(papers.filter((_, index) => hasPhrase(texts?.[index] ?? '')));
    found.set(phrase, matches);
    return matches;
  };
}

/**
 * Finds an author's papers by a name in any usual form: "C. Lim", "Lim, Changwon" or "Lim Changwon".
 * `isAuthor` asks the whole archive, so that a quiet week of Yang Li's does not bring Li Yang's papers.
 */
export function authorFinder<P extends Pick<Paper, 'authors'>>(
  papers: P[],
  isAuthor: (name: string) => Promise<boolean>,
): (name: string) => Promise<P[]> {
  const asked = new Map<string, boolean>();
  let byKey: Map<string, { paper: P }[]> | undefined;
  function papersOf(name: string): P[] {
    byKey ??= groupBy(
      papers.flatMap((paper) => paper.authors.flatMap(authorKeys).map((key) => ({ key, paper }))),
      ({ key }) => key,
    );
    const entries = soughtKeys(name).flatMap((key) => byKey?.get(key) ?? []);
    return [...new Set(entries.map(({ paper }) => paper))];
  }
  return async (name) => {
    const found = papersOf(name);
    if (found.length > 0) return found;
    const turned = papersOf(otherWayRound(name) ?? name);
    if (turned.length > 0 && !asked.has(name)) asked.set(name, await isAuthor(name));
    return asked.get(name) ? [] : turned;
  };
}
