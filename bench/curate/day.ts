import { batches } from '@offprint/collections';
import type { Environment } from '@offprint/config';
import { type Embedder, embedPapers, MINILM, modelState, toUnitLength } from '@offprint/embeddings';
import { createCurator, createEmbeddingJob } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { mergeListings } from '@offprint/papers';
import type { Entry } from '@offprint/sources';
import { addDays } from '@offprint/time';
import { plainWords } from '@offprint/words';
import { THREAD_WINDOW_DAYS } from '../../packages/topics/src/threads/find-threads.ts';
import { markdownTable } from '../table.ts';
import { type Cost, costOf, DAY_SIZE, openStore, store } from './setup.ts';

const HEAD = ['Database', 'Embeddings', 'Merge', 'Tag', 'Embed', 'Threads', 'CPU s', 'Elapsed s'];

function hashedWords(text: string): Float32Array {
  const vector = new Float32Array(384);
  for (const word of new Set(plainWords(text).split(' '))) {
    const hash = [...word].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
    vector[hash % vector.length] = hash % 2 ? word.length : -word.length;
  }
  return toUnitLength(vector);
}

/** Embedding the earlier weeks would take half an hour, and only their bulk matters here. */
async function giveStandInVectors({ db }: Instance, today: string): Promise<void> {
  const standIn: Embedder = {
    model: MINILM.name,
    embed: async (papers) => papers.map((paper) => hashedWords(`${paper.title} ${paper.abstract}`)),
    close: async () => undefined,
  };
  const earlier = await db.selectFrom('papers').selectAll().where('listedOn', '<', today).execute();
  for (const papers of batches(earlier, 500)) await embedPapers(db, standIn, papers);
}

function row(database: string, embeddings: string, steps: (Cost | undefined)[]): string[] {
  const total = (kind: keyof Cost): string =>
    steps.reduce((sum, step) => sum + (step?.[kind] ?? 0), 0).toFixed(1);
  const cells = steps.map((step) => step?.cpu.toFixed(1) ?? '');
  return [database, embeddings, ...cells, total('cpu'), total('wall')];
}

/** The corpus's last 1,000 papers as one day, and the weeks that threads look back over. */
function splitCorpus(corpus: Entry[]): { today: string; day: Entry[]; earlier: Entry[] } {
  const before = corpus.slice(0, -DAY_SIZE);
  const today = addDays(before.at(-1)?.publishedOn ?? '', 1);
  const from = addDays(today, -THREAD_WINDOW_DAYS);
  const earlier = before.filter((entry) => (entry.publishedOn ?? '') >= from);
  return { today, day: corpus.slice(-DAY_SIZE), earlier };
}

export async function benchDay(
  corpus: Entry[],
  databases: Record<string, Environment>,
  modelDir: string | undefined,
): Promise<void> {
  const { today, day, earlier } = splitCorpus(corpus);
  const rows: string[][] = [];
  for (const [name, environment] of Object.entries(databases)) {
    const instance = await openStore({ ...environment, OFFPRINT_MODEL_DIR: modelDir }, today);
    const curator = createCurator(instance);
    await store(instance, earlier);
    await curator.curate();
    await curator.thread();
    await store(instance, day, today);
    const merge = await costOf(async () => {
      while (await mergeListings(instance.db));
    });
    const tag = await costOf(curator.curate);
    rows.push(row(name, 'no', [merge, tag, undefined, await costOf(curator.thread)]));
    if (modelDir) {
      await giveStandInVectors(instance, today);
      const embed = await costOf(createEmbeddingJob(instance).embed);
      const { modelProblem } = await modelState(instance.db);
      if (modelProblem) throw new Error(modelProblem);
      rows.push(row(name, 'yes', [merge, tag, embed, await costOf(curator.thread)]));
    }
    await instance.close();
  }
  console.log(
    `\nA day of ${DAY_SIZE} papers, after ${earlier.length} in the four weeks before. Steps are in CPU seconds. The earlier papers' vectors are synthetic.\n`,
  );
  console.log(markdownTable(HEAD, rows));
}
