import { writeFile } from 'node:fs/promises';
import { assetPath, UserError } from '../packages/config/src/index.ts';
import { readShippedTopics } from '../packages/topics/src/definitions/topic-folders.ts';
import { MODEL_PATH } from '../packages/topics/src/tagger/model-file.ts';
import { readLabelledCorpus } from '../packages/topics/src/training/labelled-corpus.ts';
import { trainModel } from '../packages/topics/src/training/train-model.ts';

// Usage: npx tsx bench/topics-train.ts [CORPUS_FOLDER]
try {
  const topics = await readShippedTopics();
  const corpus = await readLabelledCorpus(process.argv[2] ?? assetPath('..', 'shared', 'corpus'));
  const { file, model } = trainModel(topics, corpus);
  await writeFile(MODEL_PATH, file);
  console.log(
    `Trained ${model.topics.size} of ${topics.length} topics on ${model.lexicon.ids.size} terms:`,
    `${file.length} bytes, version ${model.version.slice(0, 12)}`,
  );
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
