import { STOP_WORDS } from '@offprint/words';
import { forEachTerm, type Lexicon } from './lexicon.ts';
import type { Span } from './phrases.ts';
import type { TopicScore } from './scorers.ts';

const MAX_PHRASES = 3;
/** Longer than any phrase in a topic file, so only a span full of symbols is left out. */
const MAX_PHRASE_CHARACTERS = 250;
/** A span with less than this share of the strongest one's effect would only pad the list. */
const LEAST_SHARE = 0.3;

/** What each term adds to the score, directly and by moving the paper's position. */
function termEffects(lexicon: Lexicon, { features, reasons }: TopicScore): Map<number, number> {
  const { ids, vectors, vectorScales, centre } = lexicon;
  const effects = new Map<number, number>();
  features.terms.indices.forEach((id, i) => {
    let weight = 0;
    for (const weights of reasons) {
      let along = 0;
      for (let d = 0; d < centre.length; d++)
        along += (vectors[id * centre.length + d] ?? 0) * (weights[ids.size + d] ?? 0);
      weight += (weights[id] ?? 0) + along * (vectorScales[id] ?? 0);
    }
    effects.set(id, weight * (features.terms.values[i] ?? 0));
  });
  return effects;
}

function strongestSpans(lexicon: Lexicon, result: TopicScore): Span[] {
  const effects = termEffects(lexicon, result);
  const effectOf = (term: string): number => effects.get(lexicon.ids.get(term) ?? -1) ?? 0;
  const spans: (Span & { effect: number })[] = [];
  forEachTerm(result.features, (term, first, last) => {
    const stems = term.split(' ');
    if (effectOf(term) <= 0 || stems.some((stem) => STOP_WORDS.has(stem))) return;
    const effect = [...new Set([term, ...stems])].reduce((sum, part) => sum + effectOf(part), 0);
    spans.push({ first, last, effect });
  });
  spans.sort((a, b) => b.effect - a.effect);
  return spans.filter(({ effect }) => effect >= LEAST_SHARE * (spans[0]?.effect ?? 0));
}

/** Widens a span to whole compounds, so that it never shows half of "vision-language". */
function wholeWords({ features: { text, words } }: TopicScore, span: Span): Span {
  const isJoined = (i: number): boolean => {
    const [left, right] = [words[i], words[i + 1]];
    return left !== undefined && right !== undefined && text.slice(left.end, right.start) === '-';
  };
  let { first, last } = span;
  while (span.first - first < 3 && isJoined(first - 1)) first--;
  while (last - span.last < 3 && isJoined(last)) last++;
  return { first, last };
}

/** The topic's own phrases, and then the strongest terms, as the paper spells them. */
export function explain(lexicon: Lexicon, result: TopicScore): string[] {
  const { text, words } = result.features;
  const shown = new Set<string>();
  const phrases: string[] = [];
  for (const span of [...result.hits, ...strongestSpans(lexicon, result)]) {
    const { first, last } = wholeWords(result, span);
    const stems = words.slice(span.first, span.last + 1).map((word) => word.stem);
    const phrase = text.slice(words[first]?.start, words[last]?.end);
    const repeats = stems.filter((stem) => shown.has(stem)).length;
    if (repeats * 2 > stems.length || phrase.length > MAX_PHRASE_CHARACTERS) continue;
    for (const { stem } of words.slice(first, last + 1)) shown.add(stem);
    if (phrases.push(phrase) === MAX_PHRASES) break;
  }
  return phrases;
}
