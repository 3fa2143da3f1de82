export * from './editors-notes.ts';
export { keySentence } from './excerpt/key-sentence.ts';
export * from './selection/announcements.ts';
export * from './selection/catch-up.ts';
export { passedOverOnWeb } from './selection/contents.ts';
export * from './selection/draft.ts';
export * from './selection/explain.ts';
export * from './selection/for-conference.ts';
export * from './selection/for-group.ts';
export * from './selection/for-reader.ts';
export * from './selection/forecast.ts';
export * from './selection/ledger.ts';
export { TOPICS_ONLY } from './selection/matches.ts';
export { type HeldNote, mailedListings } from './selection/pinned.ts';
export {
  hadPapersBy,
  LOOK_BACK,
  loadPool,
  loadPreviewPool,
  type Pool,
  poolOf,
} from './selection/pool.ts';
export * from './selection/preview.ts';
export { recommendationIdsIn } from './selection/recommended.ts';
export { loadTastes } from './selection/tastes.ts';
export { type CheckedTemplate, checkTemplate, samplesFor } from './templates/check.ts';
export type { RenderedMail } from './templates/compile.ts';
export * from './templates/folders.ts';
export { openTemplates, type TemplateLibrary } from './templates/library.ts';
export { readManifest } from './templates/manifest.ts';
export type { Pieces, SharedText } from './templates/pieces.ts';
export { describeProblem, distinctProblems } from './templates/problems.ts';
export * from './views/contract.ts';
export * from './views/digest-view.ts';
export { dateView } from './views/digest-words.ts';
export { editorsNoteViews } from './views/editors-notes.ts';
export {
  briefFor,
  byline,
  createPaperPreparer,
  type PaperPreparer,
  paperIn,
} from './views/paper-views.ts';
export { spellReason } from './views/reasons.ts';
export { digestWithNote, sampleLinks } from './views/samples.ts';
