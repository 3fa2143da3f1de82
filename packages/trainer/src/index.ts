export { readLabelledCorpus, readLabelledPapers } from './labelled-corpus.ts';
export { qualityOf, tallyTagger } from './tally.ts';
export { trainModel } from './train-model.ts';
