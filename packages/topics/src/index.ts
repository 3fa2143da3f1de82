export { similarity, toUnitLength } from './meaning/vectors.ts';
export { splitWords } from './tagger/words.ts';
