export { arxivCategory } from './adapters/arxiv-categories.ts';
export { gatesFor } from './adapters/feed.ts';
export { adapterOf, SOURCE_KINDS } from './adapters/kinds.ts';
export { parseArxivId } from './arxiv-id.ts';
export {
  blockedUntil,
  type Coverage,
  coverageOf,
  isGap,
  isIngestOverdue,
  nextReading,
  requestRefetch,
  type SourceHealth,
  sourceHealth,
} from './coverage.ts';
export * from './curated-listings.ts';
export * from './edit-sources.ts';
export type * from './entry.ts';
export { askedWait } from './fetching/asked-wait.ts';
export { fetchDocument } from './fetching/fetch-document.ts';
export { createHttp, type Http } from './fetching/http.ts';
export { createFetch } from './fetching/outside.ts';
export { withoutMarkup } from './formats/feed-text.ts';
export { parseDocument } from './formats/parse-document.ts';
export { importDocument, type Listing, type Stored, storeDocument } from './listings.ts';
export { fillAbstracts, idsLackingAbstracts, lookUpPapers } from './look-up.ts';
export { type PollOptions, pollSource } from './poll.ts';
export type { DayResult, Ingest } from './read-day.ts';
export { rewindFetchWaits } from './rewind-waits.ts';
export * from './set-aside.ts';
export * from './sources.ts';
