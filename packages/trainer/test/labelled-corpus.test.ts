import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { needShared } from '@offprint/testing';
import { createTagger, readShippedTopics, shippedModel } from '@offprint/topics';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sumTallies } from '../../../bench/topics/estimates.ts';
import { readLabelledCorpus, targetOf } from '../src/labelled-corpus.ts';
import { qualityOf, tallyTagger } from '../src/tally.ts';

const lines = (...values: object[]) => values.map((value) => JSON.stringify(value)).join('\n');
const paper = (arxivId: string, publishedAt: string) => {
  return { arxivId, publishedAt, title: '\\emph{Bees}', abstract: 'Hives.' };
};
const label = (id: string, slug: string) => ({ id, topics: [slug], unsure: [], random: true });

async function corpusWith(labels: string) {
  const folder = await mkdtemp(join(tmpdir(), 'offprint-corpus-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const dev = { ...paper('dev', '2026-07-01'), topics: ['rlvr'], unsure: [] };
  const papers = lines(paper('early', '2026-08-04'), paper('late', '2026-08-05'), dev);
  await writeFile(join(folder, 'papers.jsonl.gz'), gzipSync(papers));
  await writeFile(join(folder, 'topics-dev.jsonl'), lines(dev));
  await writeFile(join(folder, 'labels.jsonl'), labels);
  await writeFile(join(folder, 'judged.jsonl'), lines(label('late', 'speech')));
  return readLabelledCorpus(folder, folder);
}

describe('the labelled corpus', () => {
  it('keeps held-out days and dev papers from training, even when they are labelled', async () => {
    const corpus = await corpusWith(
      lines(...['early', 'late', 'dev'].map((id) => label(id, 'rag'))),
    );
    expect(corpus).toMatchObject({
      training: [{ id: 'early', title: 'Bees', labels: { topics: ['rag'] } }],
      uniform: [{ id: 'early' }],
      heldOut: [{ id: 'late', labels: { topics: ['speech'] } }],
    });
    expect(corpus.dev.map((dev) => [targetOf(dev, 'rlvr'), targetOf(dev, 'rag')])).toEqual([
      [1, undefined],
    ]);
  });

  it('names the line of a bad label', async () => {
    await expect(corpusWith('\n{"id":"early"}')).rejects.toThrow(/labels\.jsonl:2: .*topics/);
  });

  it('names a missing file', async () => {
    await expect(readLabelledCorpus('absent')).rejects.toThrow(/Cannot read .*topics-dev\.jsonl/);
  });
});

it('ships a tagger that is precise on days it was not trained on', async (context) => {
  const { heldOut } = await readLabelledCorpus(needShared(context, 'corpus'));
  const judged = heldOut.filter(({ labels }) => labels);
  // A topic that was added without training has no judged papers.
  const topics = (await readShippedTopics()).filter(({ slug }) => shippedModel().topics.has(slug));
  const tallies = [...tallyTagger(createTagger(topics), judged).values()];
  expect(qualityOf(sumTallies(tallies)).precision).toBeGreaterThanOrEqual(0.85);
  expect(Math.min(...tallies.map((one) => qualityOf(one).precision))).toBeGreaterThanOrEqual(0.7);
});
