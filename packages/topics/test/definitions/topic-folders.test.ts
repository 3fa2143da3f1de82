import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readTopicFolders } from '../../src/definitions/topic-folders.ts';

async function folderWith(files: Record<string, string>) {
  const folder = await mkdtemp(join(tmpdir(), 'offprint-topics-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return folder;
}

const named = (name: string) => `name: ${name}\ndescription: Insects.\n`;

describe('topic folders', () => {
  it('let a later folder override an earlier one', async () => {
    const shipped = await folderWith({ 'bees.yaml': named('Bees'), 'ants.yaml': named('Ants') });
    const own = await folderWith({ 'bees.yml': named('My bees') });
    const { topics } = await readTopicFolders([shipped, own, join(own, 'absent')]);
    expect(topics.map(({ name }) => name)).toEqual(['Ants', 'My bees']);
  });

  it('report a bad override without falling back to the file it overrides', async () => {
    const shipped = await folderWith({ 'bees.yaml': named('Bees') });
    const own = await folderWith({ 'bees.yaml': 'name: Bees' });
    expect(await readTopicFolders([shipped, own])).toEqual({
      topics: [],
      problems: [
        { slug: 'bees', message: `${join(own, 'bees.yaml')}:1: "description" is missing` },
      ],
    });
  });

  it('ignore other files and the litter of editors', async () => {
    const folder = await folderWith({ 'notes.txt': '', '._bees.yaml': '', '~$bees.yaml': '' });
    expect(await readTopicFolders([folder])).toEqual({ topics: [], problems: [] });
  });

  it('report two files for one slug, and a folder named as a topic', async () => {
    const folder = await folderWith({ 'bees.yaml': named('Bees'), 'bees.yml': named('Bees') });
    await mkdir(join(folder, 'wasps.yaml'));
    const { problems } = await readTopicFolders([folder]);
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('defines the same topic'),
      expect.stringContaining('this is not a file'),
    ]);
  });

  it('fail when a folder cannot be listed', async () => {
    const folder = await folderWith({ topics: '' });
    await expect(readTopicFolders([join(folder, 'topics')])).rejects.toThrow(
      'Cannot read the topics folder',
    );
  });
});
