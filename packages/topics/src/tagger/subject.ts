import { countTerms, type Lexicon, positionOf, weighTerms } from './lexicon.ts';
import { shippedModel } from './model-file.ts';
import { type PaperText, passageOf } from './passage.ts';

/** A unit vector for what a text is about, from its words alone. All zero if none of them is known. */
export type SubjectFinder = (paper: PaperText) => Float32Array;

export function subjectFinder(lexicon: Lexicon = shippedModel().lexicon): SubjectFinder {
  return (paper) => {
    const counts = countTerms(lexicon.ids, passageOf(paper));
    return positionOf(lexicon, weighTerms(lexicon.rarity, counts));
  };
}
