import { FILLER_WORDS, plainWords } from '@offprint/words';

export const MAX_QUERY_LENGTH = 300;
const MAX_TERMS = 32;

export interface SearchQuery {
  /** Each is one or more plain words that must appear side by side. */
  wanted: string[];
  unwanted: string[];
}

/** The words that tell papers apart. Looking up "of" in an index reads an entry for every paper. */
export function tellingWords({ wanted }: SearchQuery): string {
  const words = wanted.flatMap((term) => term.split(' '));
  const telling = words.filter((word) => !FILLER_WORDS.has(word));
  return (telling.length > 0 ? telling : words).join(' ');
}

/** Words, "quoted phrases", and either with a minus before it. Any text is a valid query. */
export function parseQuery(text: string): SearchQuery {
  const pattern = /(-?)(?:["“”]([^"“”]*)["“”]?|([^\s"“”]+))/g;
  const terms = [...text.slice(0, MAX_QUERY_LENGTH).matchAll(pattern)]
    .map(([, minus, phrase, word]) => ({
      words: plainWords(phrase ?? word ?? '')
        .replace(/ +/g, ' ')
        .trim(),
      isWanted: !minus,
      isQuoted: phrase !== undefined,
    }))
    .filter((term) => term.words !== '')
    .slice(0, MAX_TERMS);
  const wanted = terms.filter((term) => term.isWanted);
  // In quotes, or alone, fillers still count.
  const weighty = wanted.filter((term) => term.isQuoted || !FILLER_WORDS.has(term.words));
  return {
    wanted: (weighty.length > 0 ? weighty : wanted).map((term) => term.words),
    unwanted: terms.filter((term) => !term.isWanted).map((term) => term.words),
  };
}
