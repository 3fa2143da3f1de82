import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { parseTopicFile, slugOfFile, type TopicDefinition } from './topic-file.ts';
import { checkFileSize } from './yaml-file.ts';

export interface TopicProblem {
  slug: string;
  message: string;
}

/** Hidden files, and the lock and autosave files of Emacs, macOS and Office. */
const EDITOR_LITTER = /^[.#~]/;

/** An unreadable folder throws: treating it as empty would retire every topic in it. */
async function listFolder(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw new UserError(`Cannot read the topics folder ${folder}: ${describeError(error)}`);
  }
}

export async function pathsBySlug(folder: string): Promise<Map<string, string[]>> {
  const paths = new Map<string, string[]>();
  for (const name of await listFolder(folder)) {
    const slug = slugOfFile(name);
    if (slug === undefined || EDITOR_LITTER.test(name)) continue;
    paths.set(slug, [...(paths.get(slug) ?? []), join(folder, name)]);
  }
  return paths;
}

/** Refuses a huge file, a pipe or a folder before opening it. */
export async function readTopicBytes(path: string): Promise<Buffer> {
  const unreadable = (error: unknown): never => {
    throw new UserError(`${path}:1: cannot be read: ${describeError(error)}`);
  };
  const details = await stat(path).catch(unreadable);
  if (!details.isFile()) throw new UserError(`${path}:1: this is not a file`);
  checkFileSize(path, details.size);
  return readFile(path).catch(unreadable);
}

export async function readTopicFile(path: string): Promise<TopicDefinition> {
  return parseTopicFile(path, await readTopicBytes(path));
}

/**
 * Every topic in `folders`, in order of slug. A later folder overrides an earlier one. A slug whose
 * winning file is bad appears only in `problems`, so the caller can keep its last good definition.
 */
export async function readTopicFolders(
  folders: string[],
): Promise<{ topics: TopicDefinition[]; problems: TopicProblem[] }> {
  const listings = await Promise.all(folders.map(pathsBySlug));
  const winners = new Map(listings.flatMap((listing) => [...listing]));
  const topics: TopicDefinition[] = [];
  const problems: TopicProblem[] = [];
  for (const slug of [...winners.keys()].sort()) {
    const [path = '', rival] = winners.get(slug) ?? [];
    try {
      if (rival) throw new UserError(`${rival}:1: ${path} defines the same topic; remove one`);
      topics.push(await readTopicFile(path));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push({ slug, message: error.message });
    }
  }
  return { topics, problems };
}

/** The topics in seeds/topics, for training and measuring, where a bad file must stop the work. */
export async function readShippedTopics(): Promise<TopicDefinition[]> {
  const { topics, problems } = await readTopicFolders([assetPath('seeds', 'topics')]);
  if (problems[0]) throw new UserError(problems[0].message);
  return topics;
}
