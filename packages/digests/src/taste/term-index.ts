/** A sparse unit vector. */
export interface TermWeights {
  terms: Int32Array;
  weights: Float32Array;
}

/** For each term, the papers that have it: entries `starts[slot]` up to `starts[slot + 1]`. */
export interface TermIndex {
  slots: Map<number, number>;
  starts: Int32Array;
  papers: Int32Array;
  weights: Float32Array;
}

/** Lighter terms of an abstract are words like "model": most of the work, and none of the answer. */
const MIN_WEIGHT = 0.025;

export function indexTerms(texts: readonly TermWeights[]): TermIndex {
  const slots = new Map<number, number>();
  const sizes: number[] = [];
  const slotOf = (term: number): number => {
    const slot = slots.get(term) ?? sizes.length;
    if (slot === sizes.length) slots.set(term, slot);
    sizes[slot] = (sizes[slot] ?? 0) + 1;
    return slot;
  };
  const slotted = texts.map(({ terms }) => terms.map(slotOf));

  const starts = new Int32Array(sizes.length + 1);
  sizes.forEach((size, slot) => {
    starts[slot + 1] = (starts[slot] as number) + size;
  });
  const papers = new Int32Array(starts.at(-1) ?? 0);
  const weights = new Float32Array(papers.length);
  const next = starts.slice();
  texts.forEach((text, paper) => {
    slotted[paper]?.forEach((slot, i) => {
      const entry = next[slot] as number;
      next[slot] = entry + 1;
      papers[entry] = paper;
      weights[entry] = text.weights[i] as number;
    });
  });
  return { slots, starts, papers, weights };
}

/** Fills `cosines` with the text's cosine to each indexed paper. */
export function findCosines(index: TermIndex, text: TermWeights, cosines: Float32Array): void {
  const { slots, starts, papers, weights } = index;
  cosines.fill(0);
  for (let i = 0; i < text.terms.length; i++) {
    const weight = text.weights[i] as number;
    const slot = weight < MIN_WEIGHT ? undefined : slots.get(text.terms[i] as number);
    if (slot === undefined) continue;
    const end = starts[slot + 1] as number;
    for (let entry = starts[slot] as number; entry < end; entry++) {
      const paper = papers[entry] as number;
      cosines[paper] = (cosines[paper] as number) + weight * (weights[entry] as number);
    }
  }
}
