export { type Embedder, startEmbedder } from './embedder.ts';
export { memoryShortfall } from './memory.ts';
export { ensureModel, ModelAbsentError, type ModelFiles } from './model-files.ts';
export { MINILM } from './model-release.ts';
export * from './paper-vectors.ts';
export { packVector, similarity, toUnitLength, unpackVector } from './vectors.ts';
