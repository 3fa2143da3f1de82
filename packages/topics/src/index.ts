export * from './definitions/own-topics.ts';
export { parseTopicFile, type TopicDefinition } from './definitions/topic-file.ts';
export {
  readShippedTopics,
  readTopicFile,
  readTopicFolders,
  type TopicProblem,
} from './definitions/topic-folders.ts';
export * from './store/lessons.ts';
export * from './store/paper-tags.ts';
export * from './store/paper-threads.ts';
export { findRelated } from './store/related.ts';
export * from './store/stored-threads.ts';
export * from './store/tag-papers.ts';
export * from './store/topics.ts';
export * from './store/try-topic.ts';
export { MODEL_PATH } from './tagger/model-file.ts';
export { type SubjectFinder, subjectFinder } from './tagger/subject.ts';
export { createTagger, type Tag, type Tagger } from './tagger/tagger.ts';
export { readLabelledCorpus, readLabelledPapers } from './training/labelled-corpus.ts';
export { qualityOf, tallyTagger } from './training/tally.ts';
export { trainModel } from './training/train-model.ts';
