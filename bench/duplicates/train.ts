import { writeFileSync } from 'node:fs';
import {
  MODEL_PATH,
  type ModelFile,
  vocabularyOf,
} from '../../packages/papers/src/matching/model.ts';
import { DEFAULT_SHARED } from '../corpus.ts';
import { readCorpus, readPairs } from './data.ts';
import { countWords, examplesOf, fit, hardNegatives } from './fit.ts';

// Usage: npx tsx bench/duplicates/train.ts [SHARED_FOLDER]
// Rewrites the shipped model of duplicates.
const sharedDir = process.argv[2] ?? DEFAULT_SHARED;
const corpus = readCorpus(sharedDir);
const words = countWords(corpus);
const vocabulary = vocabularyOf(words);
const labelled = examplesOf(readPairs(sharedDir), vocabulary);
const negatives = hardNegatives(corpus, vocabulary);
const file: ModelFile = { ...fit([...labelled, ...negatives]), ...words };

writeFileSync(MODEL_PATH, `${JSON.stringify(file, null, 2)}\n`);
console.error(
  `Wrote ${MODEL_PATH} from ${labelled.length} labelled pairs and ${negatives.length} corpus pairs`,
);
