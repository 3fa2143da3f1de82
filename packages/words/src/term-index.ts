/** A sparse vector, whose terms are any 32-bit numbers. */
export interface TermWeights {
  terms: Int32Array;
  weights: Float32Array;
}

/** The dot product of a query with each indexed text, in their order. */
export type TermIndex = (query: Iterable<[term: number, weight: number]>) => Float32Array;

/** An inverted index in flat arrays: a term's postings run from its start to the next term's. */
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

  // Each entry begins as the end of its term's postings. Filling them backwards moves it to the start.
  let total = 0;
  const starts = Int32Array.from([...sizes, 0], (size) => (total += size));
  const [owners, weights] = [new Int32Array(total), new Float32Array(total)];
  texts.forEach((text, owner) => {
    slotted[owner]?.forEach((slot, i) => {
      const posting = --(starts[slot] as number);
      owners[posting] = owner;
      weights[posting] = text.weights[i] as number;
    });
  });

  const { length } = texts;
  return (query) => {
    const products = new Float32Array(length);
    for (const [term, weight] of query) {
      const slot = slots.get(term);
      if (slot === undefined) continue;
      const end = starts[slot + 1] as number;
      for (let posting = starts[slot] as number; posting < end; posting++) {
        const owner = owners[posting] as number;
        products[owner] = (products[owner] as number) + weight * (weights[posting] as number);
      }
    }
    return products;
  };
}
