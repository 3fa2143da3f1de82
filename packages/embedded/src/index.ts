export { type EmbeddedDatabase, hasEmbedded, openEmbedded } from './open-embedded.ts';
export { type RowReader, takeSnapshot } from './snapshot.ts';
