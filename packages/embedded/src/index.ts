export { type EmbeddedDatabase, openEmbedded } from './open-embedded.ts';
