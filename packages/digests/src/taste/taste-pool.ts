import type { Described } from './describe-sample.ts';

export interface Taste {
  liked: Described[];
  disliked: Described[];
  interests: Described[];
}

export interface Reason {
  kind: 'liked' | 'interest';
  index: number;
}

export interface TasteScores {
  affinity: Float32Array;
  because(paperIndex: number): Reason | null;
}

export interface TastePool {
  score(taste: Taste): TasteScores;
}

export const STRONG_AFFINITY = 0.5;

function overlap(a: Described, b: Described): number {
  const shared = a.terms.filter((term) => b.terms.includes(term)).length;
  return shared * (a.weights[0] ?? 0) * (b.weights[0] ?? 0);
}

export function createTastePool(papers: Described[]): TastePool {
  return {
    score({ liked, disliked, interests }): TasteScores {
      const wanted = [...liked, ...interests];
      const best = (samples: Described[], paper: Described): number =>
        Math.max(0, ...samples.map((sample) => overlap(sample, paper)));
      return {
        affinity: Float32Array.from(papers, (paper) => best(wanted, paper) - best(disliked, paper)),
        because(paperIndex): Reason | null {
          const paper = papers[paperIndex];
          if (!paper || best(wanted, paper) === 0) return null;
          const index = wanted.findIndex((it) => overlap(it, paper) === best(wanted, paper));
          return index < liked.length
            ? { kind: 'liked', index }
            : { kind: 'interest', index: index - liked.length };
        },
      };
    },
  };
}
