import { countTerms, type Lexicon, positionOf, weighTerms } from './lexicon.ts';
import type { Passage } from './passage.ts';
import { PHRASE_SIGNALS, type PhraseHit, phraseSignals } from './phrases.ts';
import { joinRows, type Row, rowAt, rowOf } from './rows.ts';

export interface Vocabulary {
  lexicon: Lexicon;
  /** Groups of term ids that stand for one idea, such as "perceives images" or "is an agent". */
  concepts: number[][];
}

/** A paper in numbers. It is made once and then scored for every topic. */
export interface PaperFeatures extends Passage {
  terms: Row;
  /** Indexed after the terms. */
  position: Row;
  conceptPairs: Row;
}

/** Where each kind of feature starts in a topic's weights. Terms start at 0. */
export interface Layout {
  position: number;
  conceptPairs: number;
  phrases: number;
  bias: number;
  width: number;
}

export function layoutOf({ lexicon, concepts }: Vocabulary): Layout {
  const position = lexicon.ids.size;
  const conceptPairs = position + lexicon.centre.length;
  const phrases = conceptPairs + (concepts.length * (concepts.length + 1)) / 2;
  const bias = phrases + PHRASE_SIGNALS;
  return { position, conceptPairs, phrases, bias, width: bias + 1 };
}

/** Lets a linear model say "and": a multimodal agent needs both perception and agency. */
function pairConcepts(concepts: number[][], counts: Map<number, number>, first: number): Row {
  const strengths = concepts.map((ids) => {
    const mentions = ids.reduce((sum, id) => sum + (counts.get(id) ?? 0), 0);
    return mentions / (mentions + 2);
  });
  const pairs = new Map<number, number>();
  let index = first;
  strengths.forEach((one, i) => {
    for (const other of strengths.slice(i)) {
      if (one * other > 0) pairs.set(index, Math.sqrt(one * other));
      index++;
    }
  });
  return rowOf(pairs);
}

export function extractFeatures(vocabulary: Vocabulary, passage: Passage): PaperFeatures {
  const { lexicon, concepts } = vocabulary;
  const layout = layoutOf(vocabulary);
  const counts = countTerms(lexicon.ids, passage);
  const terms = weighTerms(lexicon.rarity, counts);
  return {
    ...passage,
    terms,
    position: rowAt(layout.position, positionOf(lexicon, terms)),
    conceptPairs: pairConcepts(concepts, counts, layout.conceptPairs),
  };
}

/** Everything that a trained topic's weights apply to. */
export function featureRow(layout: Layout, features: PaperFeatures, hits: PhraseHit[]): Row {
  const own = rowAt(layout.phrases, [...phraseSignals(features, hits), 1]);
  return joinRows(features.terms, features.position, features.conceptPairs, own);
}
