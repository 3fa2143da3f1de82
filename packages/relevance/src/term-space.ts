import { toUnitLength } from '@offprint/embeddings';
import type { TermWeights } from '@offprint/words';
import { addColumn, columnOf, type PaperIndex } from './paper-index.ts';

/** A sparse vector over a space's columns. */
export interface Vector {
  columns: Int32Array;
  weights: Float32Array;
}

export type Weighted = [vector: Vector, weight: number];

/** Arithmetic over an index's columns, and further ones for the terms that only a reader's examples have. */
export interface TermSpace {
  vectorOf(text: TermWeights): Vector;
  termOf(column: number): number;
  paper(position: number): Vector;
  /** The column's mean weight in the pool. */
  usual(column: number): number;
  /** Whether the pool shows that hardly any paper has the term. A small pool cannot. */
  isRare(column: number): boolean;
  /** `adjust` is given each column's sum and the largest part of it, and returns its weight. */
  sum(parts: Weighted[], adjust?: (sum: number, column: number, largest: number) => number): Vector;
  dots(vector: Vector, others: Vector[]): number[];
  /** The dot product with each paper of the index, or 0 with one that `vectorOf` was given. */
  match(vector: Vector): Float32Array;
}

/** Imagined papers that share no term with the rest, so that a small pool says little of what is usual. */
const PRIOR_PAPERS = 200;
const RARE_AMONG = 2_000;

/** Scratch, by column. It is too large to allocate for each reader, so every use leaves it zero. */
let sums = new Float32Array(0);
let largest = new Float32Array(0);

export function termSpace(index: PaperIndex): TermSpace {
  const width = index.terms.length;
  const extraColumns = new Map<number, number>();
  const extraTerms: number[] = [];
  const columnFor = (term: number): number => {
    const column = columnOf(index, term);
    if (column >= 0) return column;
    if (!extraColumns.has(term)) extraColumns.set(term, width + extraTerms.push(term) - 1);
    return extraColumns.get(term) as number;
  };
  const reserve = (): void => {
    if (sums.length >= width + extraTerms.length) return;
    sums = new Float32Array(Math.ceil(1.25 * (width + extraTerms.length)));
    largest = new Float32Array(sums.length);
  };
  const given: number[] = [];
  return {
    vectorOf({ terms, weights }): Vector {
      const columns = new Int32Array(terms.length);
      for (let i = 0; i < terms.length; i++) columns[i] = columnFor(terms[i] as number);
      given.push(...copiesOf(index, columns));
      return { columns, weights };
    },
    termOf: (column) =>
      (column < width ? index.terms[column] : extraTerms[column - width]) as number,
    paper(position): Vector {
      const { starts, places, weights } = index.byPaper;
      const [from, to] = [starts[position], starts[position + 1]];
      return { columns: places.subarray(from, to), weights: weights.subarray(from, to) };
    },
    usual: (column) =>
      column < width ? (index.totals[column] as number) / (index.size + PRIOR_PAPERS) : 0,
    isRare(column): boolean {
      const { starts } = index.byColumn;
      const papers =
        column < width ? (starts[column + 1] as number) - (starts[column] as number) : 0;
      return papers + 1 < index.size / RARE_AMONG;
    },
    sum(parts, adjust = (sum): number => sum): Vector {
      reserve();
      return sumOf(parts, adjust);
    },
    dots(vector, others): number[] {
      reserve();
      return dotsOf(vector, others);
    },
    match({ columns, weights }): Float32Array {
      const products = new Float32Array(index.size);
      for (let i = 0; i < columns.length; i++)
        addColumn(index, products, columns[i] as number, weights[i] as number);
      // A voted paper is often in the pool. As its own best match, it would crowd out all other feedback.
      for (const paper of given) products[paper] = 0;
      return products;
    },
  };
}

/** Enough of a paper's first terms to hold its title, and the start of its abstract. */
const TELLING_TERMS = 24;

/** The papers of the index that begin with the same terms. */
function copiesOf({ byColumn, byPaper, terms }: PaperIndex, columns: Int32Array): number[] {
  const first = columns.subarray(0, TELLING_TERMS);
  if (first.length < TELLING_TERMS || first.some((column) => column >= terms.length)) return [];
  const papersWith = (column: number): number =>
    (byColumn.starts[column + 1] as number) - (byColumn.starts[column] as number);
  const rarest = first.reduce((best, column) =>
    papersWith(column) < papersWith(best) ? column : best,
  );
  const candidates = byColumn.places.subarray(byColumn.starts[rarest], byColumn.starts[rarest + 1]);
  return [...candidates].filter((paper) =>
    first.every((column, i) => byPaper.places[(byPaper.starts[paper] as number) + i] === column),
  );
}

function sumOf(
  parts: Weighted[],
  adjust: (sum: number, column: number, largest: number) => number,
): Vector {
  const touched = new Int32Array(parts.reduce((total, [it]) => total + it.columns.length, 0));
  let size = 0;
  for (const [{ columns, weights }, factor] of parts)
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i] as number;
      const part = Math.fround(factor * (weights[i] as number));
      if (part === 0) continue;
      if (largest[column] === 0) touched[size++] = column;
      (sums[column] as number) += part;
      if (Math.abs(part) > (largest[column] as number)) largest[column] = Math.abs(part);
    }
  const weights = new Float32Array(size);
  for (let i = 0; i < size; i++) {
    const column = touched[i] as number;
    weights[i] = adjust(sums[column] as number, column, largest[column] as number);
    sums[column] = largest[column] = 0;
  }
  return { columns: touched.subarray(0, size), weights };
}

function dotsOf(vector: Vector, others: Vector[]): number[] {
  const dense = sums;
  for (let i = 0; i < vector.columns.length; i++)
    dense[vector.columns[i] as number] = vector.weights[i] as number;
  const dots = others.map(({ columns, weights }) => {
    let dot = 0;
    for (let i = 0; i < columns.length; i++)
      dot += (dense[columns[i] as number] as number) * (weights[i] as number);
    return dot;
  });
  for (let i = 0; i < vector.columns.length; i++) dense[vector.columns[i] as number] = 0;
  return dots;
}

export function toUnit({ columns, weights }: Vector): Vector {
  return { columns, weights: toUnitLength(weights.slice()) };
}

/** The positions of the `count` highest values above `floor`, highest first. Ties go to the earlier. */
export function highest(values: Float32Array, count: number, floor = 0): number[] {
  // Whenever the buffer fills, its lower half goes, and what is no higher need not be looked at again.
  const above = new Float32Array(2 * count);
  let [size, bar] = [0, floor];
  for (let i = 0; i < values.length; i++) {
    if (!((values[i] as number) > bar)) continue;
    above[size++] = values[i] as number;
    if (size < above.length) continue;
    bar = above.sort().copyWithin(0, count)[0] as number;
    size = count;
  }
  if (size === 0) return [];
  const least = above.subarray(0, size).sort()[Math.max(0, size - count)] as number;
  const found: number[] = [];
  for (let i = 0; i < values.length; i++) if ((values[i] as number) >= least) found.push(i);
  return found.sort((a, b) => (values[b] as number) - (values[a] as number)).slice(0, count);
}

/** The `count` heaviest of the positive entries. */
export function strongest({ columns, weights }: Vector, count: number): Vector {
  const kept = highest(weights, count);
  return {
    columns: new Int32Array(kept.map((i) => columns[i] as number)),
    weights: new Float32Array(kept.map((i) => weights[i] as number)),
  };
}
