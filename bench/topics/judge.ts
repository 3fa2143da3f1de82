import { assetPath } from '@offprint/assets';
import { readShippedTopics } from '../../packages/topics/src/definitions/topic-folders.ts';
import { seededRandom, shuffled } from '../../packages/topics/src/tagger/logistic.ts';
import { createTagger } from '../../packages/topics/src/tagger/tagger.ts';
import { readLabelledCorpus } from '../../packages/trainer/src/labelled-corpus.ts';
import { drawForJudging } from './estimates.ts';

// Usage: npx tsx bench/topics/judge.ts [CORPUS_FOLDER]
// Prints the drawn papers that judged.jsonl lacks, in an order that hides which topic drew them.
const corpus = await readLabelledCorpus(process.argv[2] ?? assetPath('..', 'shared', 'corpus'));
const draws = drawForJudging(createTagger(await readShippedTopics()), corpus.heldOut);
const papers = new Set([...draws.values()].flatMap(({ drawn }) => drawn));
for (const { id, title, abstract, labels } of shuffled([...papers], seededRandom(1)))
  if (!labels) console.log(`${id} | ${title} | ${abstract}`);
