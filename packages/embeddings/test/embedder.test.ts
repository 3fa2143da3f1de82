import { need } from '@offprint/testing';
import { expect, onTestFinished, type TestContext, test } from 'vitest';
import { startEmbedder } from '../src/embedder.ts';
import { ensureModel } from '../src/model-files.ts';
import { similarity } from '../src/vectors.ts';

async function realEmbedder(context: TestContext) {
  const folder = need(context, process.env.OFFPRINT_TEST_MODEL_DIR, 'OFFPRINT_TEST_MODEL_DIR');
  const embedder = await startEmbedder(await ensureModel({ folder, offline: true, fetch }));
  onTestFinished(embedder.close);
  return embedder;
}

type Three = [Float32Array, Float32Array, Float32Array];

test('papers on one subject are close although they share no word', async (context) => {
  const embedder = await realEmbedder(context);
  const lungs = { title: 'Finding tumours in chest scans', abstract: null };
  const [tumours, cancer, compilers] = (await embedder.embed([
    lungs,
    { title: 'Lung cancer detection', abstract: 'We read CT images.' },
    { title: 'Register allocation for optimising compilers', abstract: null },
  ])) as Three;

  expect(embedder.model).toBe('all-MiniLM-L6-v2-q8');
  expect(tumours).toHaveLength(384);
  expect(similarity(tumours, cancer)).toBeGreaterThan(0.55);
  expect(similarity(tumours, compilers)).toBeLessThan(0.2);
  expect(await embedder.embed([lungs])).toEqual([tumours]);
});

test('empty, foreign and huge texts give unit vectors', async (context) => {
  const embedder = await realEmbedder(context);
  const vectors = await embedder.embed([
    { title: '', abstract: '' },
    { title: '深度学习 🙂 \u0000\ud800 [SEP]', abstract: null },
    { title: 'x'.repeat(1_000_000), abstract: null },
    { title: 'Long', abstract: 'word '.repeat(1_000_000) },
  ]);
  expect(vectors.map((vector) => similarity(vector, vector).toFixed(4))).toEqual(
    Array(4).fill('1.0000'),
  );
});

test('a model that cannot be loaded fails the start with the cause', async () => {
  const path = import.meta.filename;
  const files = { name: 'none', weights: path, tokenizer: path, tokenizerConfig: path };
  await expect(startEmbedder(files)).rejects.toThrow(/ended with code 1: .*protobuf parsing/);
});
