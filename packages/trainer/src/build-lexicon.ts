import { similarity, toUnitLength } from '@offprint/embeddings';
import {
  addRow,
  addScaled,
  countTerms,
  dotRow,
  forEachTerm,
  type Lexicon,
  type PaperText,
  passageOf,
  quantise,
  type Row,
  seededRandom,
  sumVectors,
  weighTerms,
} from '@offprint/topics';

export interface LexiconSize {
  /** The fewest papers that must use a word, or a pair of words, for it to be kept. */
  minPapersPerWord: number;
  minPapersPerPair: number;
  dimensions: number;
}

/** As large as fits a 3 MB model file. */
const SHIPPED_SIZE: LexiconSize = { minPapersPerWord: 8, minPapersPerPair: 20, dimensions: 128 };
const VECTOR_LEVELS = 12;
const POWER_ITERATIONS = 4;

function commonTerms(papers: PaperText[], size: LexiconSize): [string, number][] {
  const counts = new Map<string, number>();
  for (const paper of papers) {
    const terms = new Set<string>();
    forEachTerm(passageOf(paper), (term) => terms.add(term));
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  const isCommon = ([term, count]: [string, number]): boolean =>
    count >= (term.includes(' ') ? size.minPapersPerPair : size.minPapersPerWord);
  return [...counts].filter(isCommon).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Latent semantic analysis by subspace iteration. Cosines need the subspace, not its eigenvectors. */
function principalAxes(rows: Row[], width: number, dimensions: number): Float32Array[] {
  const random = seededRandom(1);
  let axes = Array.from({ length: dimensions }, () =>
    new Float32Array(width).map(() => random() - 0.5),
  );
  for (let iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
    const next: typeof axes = [];
    for (const axis of axes) {
      const turned = new Float32Array(width);
      for (const row of rows) addRow(turned, row, dotRow(row, axis));
      for (const earlier of next) addScaled(turned, earlier, -similarity(turned, earlier));
      toUnitLength(turned);
      next.push(turned);
    }
    axes = next;
  }
  return axes;
}

export function buildLexicon(papers: PaperText[], size: LexiconSize = SHIPPED_SIZE): Lexicon {
  const terms = commonTerms(papers, size);
  const ids = new Map(terms.map(([term], id) => [term, id]));
  const rarity = Float32Array.from(terms, ([, count]) => Math.log(papers.length / count));
  const rows = papers.map((paper) => weighTerms(rarity, countTerms(ids, passageOf(paper))));
  const axes = principalAxes(rows, ids.size, size.dimensions);
  const lexicon: Lexicon = {
    ids,
    rarity,
    vectors: new Int8Array(ids.size * size.dimensions),
    vectorScales: new Float32Array(ids.size),
    centre: new Float32Array(size.dimensions),
  };
  for (const id of ids.values()) {
    const vector = Float32Array.from(axes, (axis) => axis[id] ?? 0);
    const { steps, scale } = quantise(vector, VECTOR_LEVELS);
    lexicon.vectors.set(steps, id * size.dimensions);
    lexicon.vectorScales[id] = scale;
  }
  for (const row of rows)
    addScaled(lexicon.centre, toUnitLength(sumVectors(lexicon, row)), 1 / rows.length);
  return lexicon;
}
