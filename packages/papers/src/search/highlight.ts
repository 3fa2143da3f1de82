import { findWords } from '@offprint/words';

/** Where a search matched, as offsets into a text: from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** The spans of `text` that match a term. Each term is a run of words, each with the stems it may have. */
export function findMatches(
  text: string,
  terms: string[][][],
  stemOf: (plain: string) => string,
): Span[] {
  const words = findWords(text);
  const stems = words.map((word) => stemOf(word.plain));
  const spans: Span[] = [];
  for (const [at, { start }] of words.entries()) {
    const matching = terms.filter((term) =>
      term.every((forms, i) => forms.includes(stems[at + i] ?? '')),
    );
    const end = words[at + Math.max(0, ...matching.map((term) => term.length)) - 1]?.end;
    if (matching.length === 0 || end === undefined) continue;
    const last = spans.at(-1);
    if (last && start <= last.end + 1) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  return spans;
}
