import { toUnitLength } from '@offprint/embeddings';
import {
  hashText,
  indexTerms,
  STOP_WORDS,
  splitWords,
  type TermIndex,
  type TermWeights,
} from '@offprint/words';
import { type CorpusPaper, learningPapers } from '../corpus.ts';
import { seededIntegers } from '../statistics.ts';

/** Papers are given by their position. Each method returns a function from a paper to its score. */
export interface Baselines {
  bm25(text: string): (paper: number) => number;
  /** The paper's TF-IDF cosine with each one. */
  cosines(paper: number): Float32Array;
  /** As arxiv-sanity does, it takes the papers that were not liked as negatives: a sample of the first `known`. */
  svm(liked: readonly number[], known: number, negatives: number): (paper: number) => number;
}

/** Of 27 settings, this C with words, pairs and logarithmic counts did best at finding an author's next paper. */
const COST = 0.01;
const MAX_EPOCHS = 30;
const TOLERANCE = 0.01;
const BM25 = { k1: 1.2, b: 0.75 };

/** Words have even numbers and pairs odd ones. */
function termsOf(text: string): number[] {
  const terms: number[] = [];
  let before: number | null = null;
  for (const { stem, startsClause } of splitWords(
    text.replace(/https?:\S+|github\.com\S+/g, ';'),
  )) {
    const hash: number | null = STOP_WORDS.has(stem) || /^\d+$/.test(stem) ? null : hashText(stem);
    if (hash !== null) terms.push((hash >>> 2) & ~1);
    if (hash !== null && before !== null && !startsClause)
      terms.push((hashText(stem, before) >>> 2) | 1);
    before = hash;
  }
  return terms;
}

/** Column 0 of the plane is its intercept. */
function margin(plane: Float64Array, { terms, weights }: TermWeights): number {
  let sum = plane[0] as number;
  for (let i = 0; i < terms.length; i++)
    sum += (plane[terms[i] as number] as number) * (weights[i] as number);
  return sum;
}

function shift(plane: Float64Array, { terms, weights }: TermWeights, step: number): void {
  plane[0] = (plane[0] as number) + step;
  for (let i = 0; i < terms.length; i++) {
    const column = terms[i] as number;
    plane[column] = (plane[column] as number) + step * (weights[i] as number);
  }
}

/**
 * A linear SVM with squared hinge loss and balanced classes, by dual coordinate descent (Hsieh et al.,
 * 2008). Rows have unit length, so with the intercept each has a squared norm of 2.
 */
function fitSvm(plane: Float64Array, liked: TermWeights[], others: TermWeights[]): void {
  const total = liked.length + others.length;
  const examples = [liked, others].flatMap((rows, side) =>
    rows.map((row) => ({
      row,
      label: side ? -1 : 1,
      ridge: rows.length / (COST * total),
      dual: 0,
    })),
  );
  const random = seededIntegers(1);
  plane.fill(0);
  for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
    let worst = 0;
    for (const waiting = [...examples]; waiting.length > 0; ) {
      const example = waiting.splice(random(waiting.length), 1)[0] as (typeof examples)[number];
      const { row, label, ridge, dual } = example;
      const gradient = label * margin(plane, row) - 1 + ridge * dual;
      example.dual = Math.max(0, dual - gradient / (2 + ridge));
      if (example.dual === dual) continue;
      worst = Math.max(worst, Math.abs(gradient));
      shift(plane, row, label * (example.dual - dual));
    }
    if (worst < TOLERANCE) return;
  }
}

/** The title counts twice. Column 0 is kept for the intercept. */
function countAll(papers: CorpusPaper[], columns: Map<number, number>): TermWeights[] {
  return papers.map(({ title, abstract }) => {
    const counts = new Map<number, number>();
    for (const term of termsOf(`${title}; ${title}; ${abstract ?? ''}`)) {
      const column = columns.get(term) ?? columns.set(term, columns.size + 1).size;
      counts.set(column, (counts.get(column) ?? 0) + 1);
    }
    return {
      terms: new Int32Array([...counts.keys()]),
      weights: new Float32Array([...counts.values()]),
    };
  });
}

export function baselinesOver(papers: CorpusPaper[]): Baselines {
  const columns = new Map<number, number>();
  const counted = countAll(papers, columns);
  const learned = learningPapers(papers).length;
  const papersWith = new Float32Array(columns.size + 1);
  for (const { terms } of counted.slice(0, learned))
    for (const column of terms) (papersWith[column] as number)++;
  const rarity = papersWith.map((count) => Math.log(learned / Math.max(2, count)));
  const rows = counted.map(({ terms, weights }) => ({
    terms,
    weights: toUnitLength(
      weights.map((count, i) => (1 + Math.log(count)) * (rarity[terms[i] as number] as number)),
    ),
  }));
  const rowOf = (paper: number): TermWeights => rows[paper] as TermWeights;
  const lengths = counted.map(({ weights }) => weights.reduce((sum, count) => sum + count, 0));
  const meanLength = lengths.reduce((sum, length) => sum + length) / lengths.length;
  let index: TermIndex | undefined;
  return {
    cosines(paper): Float32Array {
      const { terms, weights } = rowOf(paper);
      index ??= indexTerms(rows);
      return index(Array.from(terms, (term, i) => [term, weights[i] as number]));
    },
    bm25(text): (paper: number) => number {
      const words = termsOf(text).filter((term) => term % 2 === 0);
      const query = [...new Set(words.flatMap((term) => columns.get(term) ?? []))];
      return (paper) => {
        const { terms, weights } = counted[paper] as TermWeights;
        const half = BM25.k1 * (1 - BM25.b + (BM25.b * (lengths[paper] as number)) / meanLength);
        return query.reduce((sum, column) => {
          const count = weights[terms.indexOf(column)] ?? 0;
          return sum + ((rarity[column] as number) * count) / (count + half);
        }, 0);
      };
    },
    svm(liked, known, negatives): (paper: number) => number {
      const random = seededIntegers(known + (liked[0] ?? 0));
      const drawn = new Set(Array.from({ length: negatives }, () => random(known)));
      const others = [...drawn].filter((paper) => !liked.includes(paper));
      const plane = new Float64Array(columns.size + 1);
      fitSvm(plane, liked.map(rowOf), others.map(rowOf));
      return (paper) => margin(plane, rowOf(paper));
    },
  };
}
