export { type EmbeddedDatabase, hasEmbedded, openEmbedded } from './open-embedded.ts';
