import type { TermWeights } from '@offprint/words';
import { shippedModel } from '../packages/digests/src/taste/model.ts';
import { categoryTerms, countTerms, isPair } from '../packages/digests/src/taste/terms.ts';
import { similarity, toUnitLength } from '../packages/embeddings/src/vectors.ts';
import { learningPapers, meanVector, type RankedPaper, seededIntegers } from './ranking-data.ts';
import type { StandIn } from './ranking-readers.ts';

/** One setting of a method. It scores a reader's candidates, in their order. */
export interface Ranker {
  setting: string;
  score(reader: StandIn): number[];
}

/** Each is built only when its turn comes, since features for the whole corpus are large. */
export type Rankers = Iterable<Ranker>;

interface Features {
  rows: TermWeights[];
  width: number;
}

const TERM_FREQUENCIES = {
  raw: (count: number) => count,
  logarithmic: (count: number) => 1 + Math.log(count),
  binary: () => 1,
};
/** No term is negative. */
const UNLISTED_TERM = -1;
const VOCABULARIES: Record<string, (term: number) => boolean> = {
  words: (term) => !isPair(term),
  'words and pairs': () => true,
  'words and recurring pairs': (term) =>
    !isPair(term) || shippedModel().rarity(term) < shippedModel().rarity(UNLISTED_TERM),
};
const COSTS = [0.0001, 0.01, 1];
const CATEGORY_COUNTS = [3, 10];
const NEGATIVES = 1_000;
const MAX_EPOCHS = 30;
const TOLERANCE = 0.01;

/** The baseline shares our stemming, stop words and rarities. Terms are renumbered from 1. */
function tfIdf(
  counted: TermWeights[],
  frequency: (count: number) => number,
  keeps: (term: number) => boolean,
): Features {
  const { rarity } = shippedModel();
  const columns = new Map<number, number>();
  const columnOf = (term: number): number =>
    columns.get(term) ?? columns.set(term, columns.size + 1).size;
  const rows = counted.map(({ terms, weights: counts }) => {
    const kept = [...terms.keys()].filter((i) => keeps(terms[i] as number));
    const weigh = (i: number): number =>
      frequency(counts[i] as number) * rarity(terms[i] as number);
    return {
      terms: new Int32Array(kept.map((i) => columnOf(terms[i] as number))),
      weights: toUnitLength(new Float32Array(kept.map(weigh))),
    };
  });
  return { rows, width: columns.size + 1 };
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
function fitSvm(
  plane: Float64Array,
  liked: TermWeights[],
  others: TermWeights[],
  cost: number,
): void {
  const total = liked.length + others.length;
  const examples = [liked, others].flatMap((rows, side) =>
    rows.map((row) => ({
      row,
      label: side ? -1 : 1,
      ridge: rows.length / (cost * total),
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

/** Papers from before the target's day that the reader did not like, as arxiv-sanity would have. */
function negativesOf({ liked, target }: StandIn, papers: RankedPaper[]): number[] {
  const earlier = papers.findIndex(({ day }) => day === papers[target]?.day);
  const random = seededIntegers(target);
  const drawn = new Set(Array.from({ length: NEGATIVES }, () => random(earlier)));
  return [...drawn].filter((paper) => !liked.includes(paper));
}

function rankersOver(papers: RankedPaper[], { rows, width }: Features, setting: string): Ranker[] {
  const rowsOf = (some: number[]): TermWeights[] => some.map((at) => rows[at] as TermWeights);
  const plane = new Float64Array(width);
  return COSTS.map((cost) => ({
    setting: `${setting}, C = ${cost}`,
    score(reader): number[] {
      fitSvm(plane, rowsOf(reader.liked), rowsOf(negativesOf(reader, papers)), cost);
      return rowsOf(reader.candidates).map((row) => margin(plane, row));
    },
  }));
}

/** Each category is counted as if it were a word used `categoryCount` times. */
function countAll(papers: RankedPaper[], categoryCount: number): TermWeights[] {
  return papers.map((paper) => {
    const counts = countTerms(paper);
    if (categoryCount > 0)
      for (const term of categoryTerms(paper.categories)) counts.set(term, categoryCount);
    return {
      terms: new Int32Array([...counts.keys()]),
      weights: new Float32Array([...counts.values()]),
    };
  });
}

export function* svmRankers(papers: RankedPaper[]): Rankers {
  const counted = countAll(papers, 0);
  for (const [vocabulary, keeps] of Object.entries(VOCABULARIES))
    for (const [name, frequency] of Object.entries(TERM_FREQUENCIES))
      yield* rankersOver(papers, tfIdf(counted, frequency, keeps), `${vocabulary}, ${name} counts`);
}

/** Given the categories too, the SVM shows how much of our gain comes from that input alone. */
export function* categorySvmRankers(papers: RankedPaper[]): Rankers {
  for (const count of CATEGORY_COUNTS) {
    const counted = countAll(papers, count);
    for (const [vocabulary, keeps] of Object.entries(VOCABULARIES)) {
      const features = tfIdf(counted, TERM_FREQUENCIES.logarithmic, keeps);
      yield* rankersOver(papers, features, `${vocabulary}, a category as ${count} uses`);
    }
  }
}

/** The cosine to the mean of the likes, with part or all of the corpus's mean removed first. */
export function* meanEmbeddingRankers(papers: RankedPaper[]): Rankers {
  const vectorOf = ({ vector }: RankedPaper): Float32Array => vector as Float32Array;
  const centre = meanVector(learningPapers(papers).map(vectorOf));
  for (const centring of [0, 0.25, 0.5, 0.75, 1]) {
    const vectors = papers.map((paper) =>
      toUnitLength(vectorOf(paper).map((value, i) => value - centring * (centre[i] as number))),
    );
    yield {
      setting: `centring ${centring}`,
      score({ liked, candidates }): number[] {
        const mean = meanVector(liked.map((at) => vectors[at] as Float32Array));
        return candidates.map((at) => similarity(mean, vectors[at] as Float32Array));
      },
    };
  }
}
