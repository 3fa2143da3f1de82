import { UserError } from '@offprint/errors';
import { cleaned, groupDuplicates } from '@offprint/papers';
import type { Entry } from '@offprint/sources';
import { createTagger, readTopicFolders, topicFolders } from '@offprint/topics';
import type { Command } from 'commander';
import { readDocument } from '../input.ts';
import { loadSettings } from '../settings.ts';
import { printJsonLines } from '../terminal.ts';

// These need no database, and run the same functions as the workers.

async function readEntries(path: string): Promise<Entry[]> {
  return (await readDocument(path)).entries.map(cleaned);
}

async function parse(path: string): Promise<void> {
  const entries = await readEntries(path);
  await printJsonLines(entries.map(({ externalId, ...facts }) => ({ id: externalId, ...facts })));
}

async function tag(path: string, { explain }: { explain?: boolean }): Promise<void> {
  const { topics, problems } = await readTopicFolders(topicFolders(loadSettings().topicsDir));
  if (problems.length > 0) throw new UserError(problems.map(({ message }) => message).join('\n'));
  const tagger = createTagger(topics);
  function* lines(entries: Entry[]): Generator<object> {
    for (const entry of entries) {
      const tags = tagger.tag(entry);
      yield {
        id: entry.externalId,
        topics: tags.map(({ topic }) => topic),
        ...(explain ? { tags } : {}),
      };
    }
  }
  await printJsonLines(lines(await readEntries(path)));
}

async function dedupe(path: string): Promise<void> {
  const entries = await readEntries(path);
  const groups = groupDuplicates(entries);
  await printJsonLines(
    entries.map((entry, index) => ({ id: entry.externalId, group: groups[index] })),
  );
}

export function register(program: Command): void {
  program
    .command('parse <file>')
    .description('print each entry of a listing, in any format, as a line of JSON')
    .action(parse);
  program
    .command('tag <file>')
    .description('print the topics of each paper in a papers file')
    .option('--explain', 'add the score and the phrases behind each tag')
    .action(tag);
  program
    .command('dedupe <file>')
    .description('print a group for each paper in a papers file; equal groups are one paper')
    .action(dedupe);
}
