export { choicesAfter } from './activate.ts';
export * from './address.ts';
export * from './consent.ts';
export { type ConsentEvent, consentHistory } from './consent-record.ts';
export * from './directory.ts';
export * from './drafts.ts';
export * from './due-counts.ts';
export * from './followers.ts';
export * from './follows.ts';
export * from './groups/copies.ts';
export * from './groups/groups.ts';
export * from './groups/invitations.ts';
export * from './groups/meetings.ts';
export * from './groups/members.ts';
export * from './groups/recommendations.ts';
export * from './library/annotations.ts';
export * from './library/bib-addresses.ts';
export {
  annotateItem,
  linkArrivedWorks,
  removeFromLibrary,
  savePaper,
} from './library/change-items.ts';
export * from './library/import-items.ts';
export * from './library/read-items.ts';
export * from './links.ts';
export * from './preferences.ts';
export * from './rate-counts.ts';
export * from './schedule.ts';
export * from './seed-papers/read-seed-papers.ts';
export * from './spent-tokens.ts';
export * from './subscribers.ts';
export * from './summary-readers.ts';
export * from './suppressions.ts';
export * from './taste-items.ts';
export * from './taste-upkeep.ts';
export * from './tokens.ts';
export * from './transfer/admit.ts';
export { readAddress, readAddresses } from './transfer/cells.ts';
export * from './transfer/export-list.ts';
export { listText } from './transfer/list-text.ts';
export * from './transfer/read-list.ts';
export { readMeanings, UnclearListError } from './transfer/read-standing.ts';
export * from './turns.ts';
export { type Upload, uploadsOf } from './uploads.ts';
