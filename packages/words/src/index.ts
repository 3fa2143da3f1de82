export * from './fold.ts';
export * from './hash.ts';
export * from './plurals.ts';
export * from './spellings.ts';
export * from './split.ts';
export * from './stem.ts';
export * from './stop-words.ts';
export * from './term-index.ts';
