import { FILLER_WORDS, findWords } from '@offprint/words';

/** Room for a pasted reference with a long list of authors. */
export const MAX_QUERY_LENGTH = 2000;
/** Of more, the middle ones are left out: a reference has its title near one end. */
const MAX_CLAUSES = 60;
const MAX_CHOICES = 30;
const MAX_TERM_WORDS = 60;

export interface QueryWord {
  typed: string;
  plain: string;
}

/** One or more words that must appear side by side. */
export interface Term {
  /** With its punctuation, which tells "Cho, K." from "Cho K-means". */
  typed: string;
  words: QueryWord[];
  isQuoted?: boolean;
  /** The author whom it names, and finds in any other form too. */
  name?: string;
  /** Only among the authors, as before "et al." */
  isAuthor?: boolean;
}

/** Terms joined by OR. Most often it is one. */
export type Clause = Term[];

export interface SearchQuery {
  wanted: Clause[];
  unwanted: Term[];
}

export const CHANGE_KINDS = ['corrected', 'completed', 'dropped', 'unquoted'] as const;

/** One way in which what was searched for differs from what was typed. */
export interface QueryChange {
  kind: (typeof CHANGE_KINDS)[number];
  typed: string;
  /** What stood in for it, when it was corrected or completed. */
  used: string | null;
}

export function termOf(typed: string, isQuoted = false): Term {
  const words = findWords(typed)
    .map(({ start, end, plain }) => ({ typed: typed.slice(start, end), plain }))
    .filter(({ plain }) => plain !== '');
  return { typed, words: words.slice(0, MAX_TERM_WORDS), isQuoted };
}

/** Without the punctuation around it. */
export function bareText({ typed }: Term): string {
  const words = findWords(typed);
  return typed.slice(words[0]?.start, words.at(-1)?.end);
}

export function dropped(clause: Clause): QueryChange {
  return { kind: 'dropped', typed: clause.map(bareText).join(' OR '), used: null };
}

export function wordsIn(clauses: Clause[]): QueryWord[] {
  return clauses.flat().flatMap(({ words }) => words);
}

/** In quotes, or alone, fillers still count. */
export function withoutFillers(query: SearchQuery): SearchQuery {
  const isFiller = ({ words, isQuoted, isAuthor }: Term): boolean =>
    !isQuoted && !isAuthor && FILLER_WORDS.has(words.map(({ plain }) => plain).join(' '));
  const weighty = query.wanted.filter((clause) => !clause.every(isFiller));
  return weighty.length > 0 ? { ...query, wanted: weighty } : query;
}

/** With the year that may follow it, which is in no paper's text. */
const ET_AL = /,?\s+et\.? al\b\.?(?:,?\s*\(?((?:19|20)\d\d)[a-z]?\b\)?)?/gi;
const TOKEN = /(-?)(?:["“”]([^"“”]*)["“”]?|([^\s"“”]+))/g;

/** Words, "quoted phrases", either with a minus before it, and OR between them. Any text is a valid query. */
export function parseQuery(text: string): { query: SearchQuery; changes: QueryChange[] } {
  const [wanted, unwanted, left]: [Clause[], Term[], Clause[]] = [[], [], []];
  // Splitting leaves each year at an odd place.
  const parts = text.slice(0, MAX_QUERY_LENGTH).split(ET_AL);
  for (const [place, part] of parts.entries()) {
    if (place % 2 === 1) {
      const name = wanted.at(-1)?.at(-1);
      if (name) name.isAuthor = true;
      if (part) left.push([termOf(part)]);
      continue;
    }
    const tokens = [...part.matchAll(TOKEN)];
    let joinsLast = false;
    for (const [at, [token, minus, phrase, word]] of tokens.entries()) {
      const term = termOf(phrase ?? word ?? '', phrase !== undefined);
      if (term.words.length === 0) continue;
      const isOr: boolean = token === 'OR' && wanted.length > 0 && at < tokens.length - 1;
      if (minus) unwanted.push(term);
      else if (joinsLast && !isOr) wanted.at(-1)?.push(term);
      else if (!isOr) wanted.push([term]);
      joinsLast = isOr;
    }
  }
  left.push(...wanted.splice(MAX_CLAUSES / 2, Math.max(0, wanted.length - MAX_CLAUSES)));
  for (const clause of wanted) left.push(...clause.splice(MAX_CHOICES).map((term) => [term]));
  left.push(...unwanted.splice(MAX_CHOICES).map((term) => [term]));
  return { query: { wanted, unwanted }, changes: left.map(dropped) };
}
