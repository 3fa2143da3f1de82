import { toUnitLength } from '@offprint/embeddings';
import { cleanAbstract } from '@offprint/papers';
import { shippedModel } from '@offprint/topics';
import { STOP_WORDS, stemsOf, type TermWeights } from '@offprint/words';
import { describePaper, type PaperFacts } from '../describe-paper.ts';
import { highest } from '../term-space.ts';

/** A text names its subject first, and goes on to details. Its hundredth term counts half. */
const HALF_WEIGHT_POSITION = 100;
/** An abstract has about 190. More would only be a long text's asides, and lower its match with every paper. */
const MOST_TERMS = 300;
/** A first line that does not end a sentence. */
const TITLED = /^([^\n]{0,249}[^\n.])\n(.+)$/s;
/** Text copied from a PDF keeps the hyphens at the ends of its lines. */
const BROKEN_WORD = /(?<=\p{Ll})-\n(?=\p{Ll})/gu;
/** The keys in these are names and years, and say nothing of the subject. */
const TEX_KEYS =
  /\\(?:[a-z]{0,8}cite[a-z]{0,8}|[a-zC]{0,4}ref|label|begin|end)\*?\{[^{}]{0,500}\}/g;

/** The `count` heaviest terms, heaviest first. */
export function heaviest({ terms, weights }: TermWeights, count: number): TermWeights {
  const kept = highest(weights, count);
  return {
    terms: Int32Array.from(kept, (i) => terms[i] as number),
    weights: Float32Array.from(kept, (i) => weights[i] as number),
  };
}

/** Pasted text as a source would have given it, cleaned as a paper's is. */
export function readDraft(text: string): PaperFacts {
  const plain = text.replace(BROKEN_WORD, '').replace(TEX_KEYS, ' ').trim();
  const [, title = '', abstract = plain] = TITLED.exec(plain) ?? [];
  return { title: cleanAbstract(title), abstract: cleanAbstract(abstract) };
}

/** Whether it has a word that papers use for a subject. */
export function hasEnglishWords({ title, abstract }: PaperFacts): boolean {
  const { ids } = shippedModel().lexicon;
  return stemsOf(`${title} ${abstract ?? ''}`).some(
    (stem) => /^[a-z]{3}/.test(stem) && !STOP_WORDS.has(stem) && ids.has(stem),
  );
}

/** A text whose neighbours are sought: of unit length, and with its heaviest terms first. */
export function describeDraft({ title, abstract }: PaperFacts): TermWeights {
  const { terms, weights } = describePaper({ title, abstract });
  const faded = weights.map((weight, position) => weight / (1 + position / HALF_WEIGHT_POSITION));
  const draft = heaviest({ terms, weights: faded }, MOST_TERMS);
  toUnitLength(draft.weights);
  return draft;
}
