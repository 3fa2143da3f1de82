import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { type FileHandle, mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { MINUTE, SECOND } from '@offprint/time';
import { MINILM, type ModelRelease, type ReleaseFile } from './model-release.ts';

export interface ModelSource {
  /** Laid out as the hub's repository is, so a copy made with `hf download` works. */
  folder: string;
  hubUrl?: string | undefined;
  offline: boolean;
  fetch: typeof fetch;
  /** How long the hub may stay silent, before its reply or within it. */
  silenceMs?: number;
}

/** The model's name and the paths of its verified files. */
export interface ModelFiles {
  name: string;
  weights: string;
  tokenizer: string;
  tokenizerConfig: string;
}

const DEFAULT_HUB_URL = 'https://huggingface.co';
const SILENCE_MS = 30 * SECOND;
/** Enough for the weights at 25 kB/s. It ends a reply that trickles and so is never silent. */
const DOWNLOAD_MS = 15 * MINUTE;
const PARTIAL_FILE = /\.[\da-f-]{36}\.partial$/;

async function isPresent(path: string, file: ReleaseFile): Promise<boolean> {
  const hash = createHash('sha256');
  try {
    // One byte past the right length is enough to spoil the checksum of a longer file.
    for await (const chunk of createReadStream(path, { end: file.bytes })) hash.update(chunk);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return false;
    throw new UserError(`Cannot read the embedding model at ${path}: ${describeError(error)}`);
  }
  if (hash.digest('hex') === file.sha256) return true;
  throw new UserError(`${path} is damaged or belongs to another model; remove it and try again`);
}

async function download(
  url: string,
  output: FileHandle,
  file: ReleaseFile,
  source: ModelSource,
): Promise<void> {
  const request = new AbortController();
  const abortAfter = (ms: number, reason: string): NodeJS.Timeout =>
    setTimeout(() => request.abort(new Error(reason)), ms);
  const silence = abortAfter(source.silenceMs ?? SILENCE_MS, 'the hub stopped answering');
  const deadline = abortAfter(DOWNLOAD_MS, 'the download is too slow');
  const hash = createHash('sha256');
  let bytes = 0;
  try {
    const response = await source.fetch(url, { signal: request.signal });
    if (!response.ok || response.body === null) throw new Error(`HTTP ${response.status}`);
    for await (const chunk of response.body) {
      silence.refresh();
      bytes += chunk.length;
      if (bytes > file.bytes) throw new Error(`the reply is over the expected ${file.bytes} bytes`);
      hash.update(chunk);
      await output.appendFile(chunk);
    }
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    // Frees the connection when the body was not read to its end.
    request.abort();
  }
  if (bytes < file.bytes) throw new Error(`the reply ended after ${bytes} of ${file.bytes} bytes`);
  if (hash.digest('hex') !== file.sha256) throw new Error('the reply has the wrong checksum');
  await output.sync();
}

/** Left by a process that was killed. A younger one may belong to a download still running. */
async function removeAbandonedDownloads(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => PARTIAL_FILE.test(name))) {
    const path = join(folder, name);
    const status = await stat(path).catch(() => null);
    if (status && Date.now() - status.mtimeMs > DOWNLOAD_MS) await rm(path, { force: true });
  }
}

/** Each process writes a file of its own and renames it, so racing ones install the same bytes. */
async function install(
  url: string,
  path: string,
  file: ReleaseFile,
  source: ModelSource,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await removeAbandonedDownloads(dirname(path));
  const partial = `${path}.${randomUUID()}.partial`;
  const output = await open(partial, 'wx');
  try {
    await download(url, output, file, source).finally(() => output.close());
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

export class ModelAbsentError extends UserError {}

/** Reads the model from its folder, first fetching any file that is missing. */
export async function ensureModel(
  source: ModelSource,
  release: ModelRelease = MINILM,
): Promise<ModelFiles> {
  const hub = (source.hubUrl ?? DEFAULT_HUB_URL).replace(/\/$/, '');
  async function ensureFile(file: ReleaseFile): Promise<string> {
    const path = join(source.folder, file.path);
    if (await isPresent(path, file)) return path;
    if (source.offline)
      throw new ModelAbsentError(
        `The embedding model is not in ${source.folder}, and OFFPRINT_OFFLINE keeps it from being fetched`,
      );
    const url = `${hub}/${release.repository}/resolve/${release.revision}/${file.path}`;
    try {
      await install(url, path, file, source);
    } catch (error) {
      throw new UserError(`Cannot fetch the embedding model from ${url}: ${describeError(error)}`);
    }
    return path;
  }
  return {
    name: release.name,
    tokenizerConfig: await ensureFile(release.tokenizerConfig),
    tokenizer: await ensureFile(release.tokenizer),
    weights: await ensureFile(release.weights),
  };
}
