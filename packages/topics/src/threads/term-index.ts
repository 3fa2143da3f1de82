import { paced } from './paced.ts';
import { type Profile, TERM_RANGE } from './profiles.ts';

/** Each paper's dot product with the query's term weights. The next call overwrites the result. */
export type TermIndex = (query: ReadonlyMap<number, number>) => Float32Array;

/** An inverted index in flat arrays: a term's postings run from its start to the next term's. */
export async function indexTerms(profiles: readonly Profile[]): Promise<TermIndex> {
  const starts = new Uint32Array(TERM_RANGE + 1);
  for await (const { terms } of paced(profiles))
    for (const term of terms) starts[term] = (starts[term] as number) + 1;
  for (let term = 1; term <= TERM_RANGE; term++)
    starts[term] = (starts[term] as number) + (starts[term - 1] as number);

  // Each entry is now the end of its term's postings. Filling them backwards moves it to the start.
  const papers = new Uint32Array(starts[TERM_RANGE] as number);
  const weights = new Float32Array(papers.length);
  for await (const [paper, profile] of paced(profiles.entries())) {
    profile.terms.forEach((term, i) => {
      const posting = (starts[term] as number) - 1;
      starts[term] = posting;
      papers[posting] = paper;
      weights[posting] = profile.weights[i] as number;
    });
  }

  const products = new Float32Array(profiles.length);
  return (query) => {
    products.fill(0);
    for (const [term, weight] of query) {
      const end = starts[term + 1] as number;
      for (let posting = starts[term] as number; posting < end; posting++) {
        const paper = papers[posting] as number;
        products[paper] = (products[paper] as number) + weight * (weights[posting] as number);
      }
    }
    return products;
  };
}
