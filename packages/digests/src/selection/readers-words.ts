import type { Paper } from '@offprint/papers';
import { formsOf, plainWords } from '@offprint/words';

// How the names, keywords and muted words that readers type are compared with papers.

type Written = Pick<Paper, 'title' | 'abstract'>;

const GENERATION = /^(jr|sr|ii|iii|iv)$/;

/** First and last name, so that middle initials, "Jr." and "Last, First" make no difference. */
export function authorKey(name: string): string {
  const parts = name.split(',').map(plainWords);
  const ordered = parts.filter((part) => !GENERATION.test(part)).reverse();
  const names = ordered.join(' ').trim().split(' ');
  if (names.length > 2 && GENERATION.test(names.at(-1) ?? '')) names.pop();
  return `${names[0]} ${names.at(-1)}`;
}

export function comparableText({ title, abstract }: Written): string {
  return ` ${plainWords(`${title} ${abstract ?? ''}`)} `;
}

/** Tells whether a `comparableText` has the phrase, with each word in the singular or the plural. */
export function phraseTest(phrase: string): (text: string) => boolean {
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

export function authorFinder<P extends Pick<Paper, 'authors'>>(papers: P[]): (name: string) => P[] {
  const byKey = new Map<string, P[]>();
  return (name) => {
    if (byKey.size === 0)
      for (const paper of papers)
        for (const key of new Set(paper.authors.map(authorKey)))
          byKey.set(key, [...(byKey.get(key) ?? []), paper]);
    return byKey.get(authorKey(name)) ?? [];
  };
}
