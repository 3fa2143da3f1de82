import { workerFile } from '@offprint/assets';
import type { WorkColumns } from '@offprint/database';
import { startChildProcess } from './child-process.ts';
import type { ModelFiles } from './model-files.ts';

type PaperText = Pick<WorkColumns, 'title' | 'abstract'>;

export interface Embedder {
  /** The name to store with the vectors. */
  model: string;
  /** Unit vectors, in the papers' order. After a failure, every call rejects: start another. */
  embed(papers: readonly PaperText[]): Promise<Float32Array[]>;
  /** Ends the worker and frees its memory. Calls still in progress reject. */
  close(): Promise<void>;
}

/** Far more than the model reads; it spares the tokeniser a feed's whole article. */
const MAX_CHARACTERS = 4_000;
/** A paper takes a fraction of a second, and loading the model a few. */
const REPLY_MS = 120_000;

function textOf({ title, abstract }: PaperText): string {
  return (abstract ? `${title}. ${abstract}` : title).slice(0, MAX_CHARACTERS);
}

/** Resolves once the model has loaded and has embedded a text. */
export async function startEmbedder(files: ModelFiles): Promise<Embedder> {
  const entry = workerFile('embedding-worker', import.meta.url);
  const child = startChildProcess<Float32Array>(entry, [JSON.stringify(files)], REPLY_MS);
  await child.ask('');
  return {
    model: files.name,
    async embed(papers): Promise<Float32Array[]> {
      const vectors: Float32Array[] = [];
      for (const paper of papers) vectors.push(await child.ask(textOf(paper)));
      return vectors;
    },
    close: child.close,
  };
}
