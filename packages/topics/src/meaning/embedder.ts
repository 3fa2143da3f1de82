import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PaperText } from '../tagger/words.ts';
import type { ModelFiles } from './model-files.ts';
import { openLine } from './worker-line.ts';

export interface Embedder {
  /** The name to store with the vectors. */
  model: string;
  /** Unit vectors, in the papers' order. After a failure, every call rejects: start another. */
  embed(papers: readonly PaperText[]): Promise<Float32Array[]>;
  /** Ends the worker and frees its memory. Calls still in progress reject. */
  close(): Promise<void>;
}

export interface WorkerSettings {
  files: ModelFiles;
  maxTokens: number;
}

/** The length the model was trained on. docs/threads.md says what reading further would buy. */
const MAX_TOKENS = 128;
/** Far more than the tokens can hold; it spares the tokeniser a feed's whole article. */
const MAX_CHARACTERS = 4_000;
/** A paper takes a fraction of a second, and loading the model a few. */
const REPLY_MS = 120_000;

function startWorker(workerData: WorkerSettings): Worker {
  const extension = extname(import.meta.filename);
  const entry = new URL(`./embedding-worker${extension}`, import.meta.url);
  if (extension !== '.ts') return new Worker(entry, { workerData });
  // On Node 20, `--import tsx` does nothing in a worker thread, so the worker registers it itself.
  const start = `import('tsx/esm/api').then((tsx) => {
    tsx.register();
    return import(${JSON.stringify(entry)});
  })`;
  return new Worker(start, { workerData, eval: true, execArgv: [] });
}

function textOf({ title, abstract }: PaperText): string {
  return (abstract ? `${title}. ${abstract}` : title).slice(0, MAX_CHARACTERS);
}

/** Resolves once the model has loaded and has embedded a text. */
export async function startEmbedder(files: ModelFiles, maxTokens = MAX_TOKENS): Promise<Embedder> {
  const line = openLine<string, Float32Array>(startWorker({ files, maxTokens }), REPLY_MS);
  await line.ask('');
  return {
    model: files.name,
    async embed(papers): Promise<Float32Array[]> {
      const vectors: Float32Array[] = [];
      for (const paper of papers) vectors.push(await line.ask(textOf(paper)));
      return vectors;
    },
    close: line.close,
  };
}
