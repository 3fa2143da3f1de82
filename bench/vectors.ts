import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { batches } from '@offprint/collections';
import { z } from 'zod';
import { startEmbedder } from '../packages/embeddings/src/embedder.ts';
import { ensureModel, type ModelFiles } from '../packages/embeddings/src/model-files.ts';
import { packVector, unpackVector } from '../packages/embeddings/src/vectors.ts';
import type { CorpusPaper } from './corpus.ts';
import { readJsonLines } from './json-lines.ts';

const EMBEDDING_BATCH = 200;

async function embedInto(cache: string, papers: CorpusPaper[], files: ModelFiles): Promise<void> {
  const embedder = await startEmbedder(files);
  try {
    let left = papers.length;
    for (const batch of batches(papers, EMBEDDING_BATCH)) {
      console.error(`${left} papers left to embed`);
      for (const [i, vector] of (await embedder.embed(batch)).entries()) {
        const line = JSON.stringify([batch[i]?.id, packVector(vector).toString('base64')]);
        appendFileSync(cache, `${line}\n`);
      }
      left -= batch.length;
    }
  } finally {
    await embedder.close();
  }
}

function readCache(cache: string): Map<string, string> {
  return new Map(existsSync(cache) ? readJsonLines(cache, z.tuple([z.string(), z.base64()])) : []);
}

/** Embedding six weeks takes a quarter of an hour, so the vectors are kept beside the model, by id. */
export async function withVectors(papers: CorpusPaper[], modelDir: string): Promise<CorpusPaper[]> {
  const files = await ensureModel({ folder: modelDir, offline: false, fetch });
  const cache = join(modelDir, `corpus-${files.name}.jsonl`);
  const cached = readCache(cache);
  const missing = papers.filter(({ id }) => !cached.has(id));
  if (missing.length > 0) await embedInto(cache, missing, files);
  const packed = readCache(cache);
  return papers.map((paper) => ({
    ...paper,
    vector: unpackVector(Buffer.from(packed.get(paper.id) ?? '', 'base64')),
  }));
}
