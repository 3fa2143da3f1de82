export { describePaper, type PaperFacts } from './describe-paper.ts';
export { splitInterest } from './negation.ts';
export { indexOf, offThread } from './off-thread.ts';
export { indexPapers, type PaperIndex } from './paper-index.ts';
export * from './papers-to-ask-about.ts';
export * from './rank-readers.ts';
export * from './read-tastes.ts';
export { readableShare } from './readable-share.ts';
export * from './reason.ts';
export * from './score-papers.ts';
export * from './similar/close-work.ts';
export { describeDraft, hasEnglishWords, readDraft } from './similar/describe-draft.ts';
export * from './similar/find-similar.ts';
export { describeOlderPapers, hasPapersToDescribe, storeTerms } from './similar/stored-terms.ts';
export * from './stored-models.ts';
export { type Example, TASTE_LIMITS, type Taste } from './taste.ts';
export {
  packTaste,
  type TasteModel,
  unpackTaste,
} from './taste-model.ts';
export * from './train-taste.ts';
export * from './tuning.ts';
