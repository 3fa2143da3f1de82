import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { assetPath } from '@offprint/assets';
import { decodeText } from '@offprint/decoding';
import { describeError, UserError } from '@offprint/errors';
import { parseTopicFile, type TopicDefinition } from './topic-file.ts';
import { pathsBySlug, readTopicBytes } from './topic-folders.ts';

/** `edited` is a shipped topic that a file of the operator's overrides. */
export type TopicOrigin = 'shipped' | 'edited' | 'own';

export interface TopicFile {
  origin: TopicOrigin;
  /** The file that is in force. */
  path: string;
}

/** By slug, every topic that has a file, good or bad. */
export async function topicFiles(topicsDir: string): Promise<Map<string, TopicFile>> {
  const files = new Map<string, TopicFile>();
  for (const [slug, [path = '']] of await pathsBySlug(assetPath('seeds', 'topics')))
    files.set(slug, { origin: 'shipped', path });
  for (const [slug, [path = '']] of await pathsBySlug(topicsDir))
    files.set(slug, { origin: files.has(slug) ? 'edited' : 'own', path });
  return files;
}

export async function readTopicText(path: string): Promise<string> {
  return decodeText(await readTopicBytes(path));
}

/** A mistake throws a `UserError` of the form `slug.yaml:line: cause`. */
export function parseTopicDraft(slug: string, text: string): TopicDefinition {
  return parseTopicFile(`${slug}.yaml`, Buffer.from(text));
}

async function ownPaths(topicsDir: string, slug: string): Promise<string[]> {
  if (!relative(assetPath('seeds'), topicsDir).startsWith('..'))
    throw new UserError(
      'OFFPRINT_TOPICS_DIR is among the shipped files. Set it to a folder of your own',
    );
  return (await pathsBySlug(topicsDir)).get(slug) ?? [];
}

/** Refuses a draft with a mistake. The curator sees the old file or the new one, never a part. */
export async function saveOwnTopic(topicsDir: string, slug: string, text: string): Promise<void> {
  const name = `${parseTopicDraft(slug, text).slug}.yaml`;
  const [path = join(topicsDir, name)] = await ownPaths(topicsDir, slug);
  // Hidden files are not read as topics.
  const draft = join(topicsDir, `.${randomUUID()}.draft`);
  try {
    await mkdir(topicsDir, { recursive: true });
    await writeFile(draft, text, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new UserError(`Cannot write to the topics folder ${topicsDir}: ${describeError(error)}`);
  }
}

/** A shipped topic of that slug comes back into force. */
export async function removeOwnTopic(topicsDir: string, slug: string): Promise<void> {
  const paths = await ownPaths(topicsDir, slug);
  if (paths.length === 0) throw new UserError(`The topic ${slug} has no file of your own`);
  for (const path of paths)
    await rm(path).catch((error) => {
      throw new UserError(`Cannot remove ${path}: ${describeError(error)}`);
    });
}
