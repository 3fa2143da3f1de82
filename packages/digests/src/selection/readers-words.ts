import { groupBy } from '@offprint/collections';
import { type Author, isSameAuthor, type Paper, parseAuthors } from '@offprint/papers';
import { formsOf, plainWords } from '@offprint/words';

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
  const choices = words.split(' ').map((word) => `(?:${formsOf(word).join('|')})`);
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

/** Finds an author's papers by a name in any usual form: "C. Lim", "Lim, Changwon" or "Lim Changwon". */
export function authorFinder<P extends Pick<Paper, 'authors'>>(papers: P[]): (name: string) => P[] {
  let byFamily: Map<string, { author: Author; paper: P }[]> | undefined;
  function papersOf(wanted: Author): P[] {
    byFamily ??= groupBy(
      papers.flatMap((paper) => parseAuthors(paper.authors).map((author) => ({ author, paper }))),
      ({ author }) => author.family,
    );
    // A family name alone would match everyone who bears it.
    const isMeant = (author: Author): boolean =>
      (author.given.length === 0) === (wanted.given.length === 0) && isSameAuthor(author, wanted);
    return (byFamily.get(wanted.family) ?? [])
      .filter(({ author }) => isMeant(author))
      .map(({ paper }) => paper);
  }
  return (name) => {
    const [author] = parseAuthors([name]);
    if (!author) return [];
    const found = papersOf(author);
    const [family, ...given] = [...author.given, author.family];
    // Only then the other way round, as "Yang Li" and "Li Yang" are usually two people.
    return [
      ...new Set(
        found.length > 0 || !family || family.length < 2 ? found : papersOf({ family, given }),
      ),
    ];
  };
}
