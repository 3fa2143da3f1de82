export * from './definitions/own-topics.ts';
export { parseTopicFile, type TopicDefinition } from './definitions/topic-file.ts';
export {
  readShippedTopics,
  readTopicFile,
  readTopicFolders,
} from './definitions/topic-folders.ts';
export * from './store/paper-tags.ts';
export * from './store/paper-threads.ts';
export * from './store/removals.ts';
export * from './store/stored-tagger.ts';
export * from './store/stored-threads.ts';
export * from './store/tag-papers.ts';
export * from './store/thread-glances.ts';
export * from './store/topic-counts.ts';
export * from './store/topics.ts';
export * from './store/try-topic.ts';
export * from './tagger/features.ts';
export type { TopicLabel } from './tagger/labels.ts';
export * from './tagger/lexicon.ts';
export * from './tagger/logistic.ts';
export * from './tagger/model-file.ts';
export * from './tagger/passage.ts';
export * from './tagger/phrases.ts';
export * from './tagger/profile.ts';
export * from './tagger/rows.ts';
export * from './tagger/scorers.ts';
export * from './tagger/tagger.ts';
export * from './translated.ts';
