import { UserError } from '@offprint/errors';
import { fetchExamples } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { cleaned } from '@offprint/papers';
import { addDays } from '@offprint/time';
import {
  type Catch,
  catchesOf,
  createTagger,
  readTopicFile,
  recentDays,
  type TopicDefinition,
  tryTopic,
} from '@offprint/topics';
import { count } from '@offprint/wording';
import { type Command, Option } from 'commander';
import { countArgument, readDocument } from '../input.ts';
import { withInstance } from '../lifetime.ts';
import { inform, print, printTable } from '../terminal.ts';

const MAX_DAYS = 3650;

function printCatches(caught: Catch<{ title: string; arxivId: string | null }>[]): void {
  printTable(
    caught.map(({ paper, tag }) => [
      tag.score.toFixed(2),
      paper.arxivId,
      `${paper.title} [${tag.phrases.join('; ')}]`,
    ]),
  );
}

async function tryOnFile(draft: TopicDefinition, path: string): Promise<void> {
  const papers = (await readDocument(path)).entries.map(cleaned);
  const examples = papers.filter(({ arxivId }) => draft.examples.includes(arxivId ?? ''));
  const labels = new Map([[draft.slug, examples.map((paper) => ({ paper, applies: true }))]]);
  const caught = await catchesOf(createTagger([draft], labels).tag, papers);
  printCatches(caught);
  print(`${draft.slug} catches ${caught.length} of ${count(papers.length, 'paper')}`);
}

async function tryOnStored(
  instance: Instance,
  draft: TopicDefinition,
  days: number,
): Promise<void> {
  const { db, clock, settings } = instance;
  const to = (await recentDays(db, clock.now()))?.to;
  if (!to)
    throw new UserError(
      'No papers are stored yet. Run "offprint ingest", or give a file with --papers',
    );
  for (const problem of await fetchExamples(instance, [draft])) inform(problem);
  const from = addDays(to, 1 - Math.min(days, MAX_DAYS));
  const { caught, read, lost } = await tryTopic(db, draft, { from, to });
  const change = `${caught.filter((each) => each.isGained).length} gained, ${lost.length} lost`;
  printCatches(caught);
  print(
    `${draft.slug} catches ${caught.length} of ${count(read, 'paper')} from ${from} to ${to} (${change})`,
  );
  inform(`A topic is in use once its file is in ${settings.topicsDir}`);
}

export function registerTry(topics: Command): void {
  topics
    .command('try <file>')
    .description('show what a draft topic would catch in recent papers')
    .option('--days <count>', 'how many days back', countArgument, 7)
    .addOption(
      new Option('--papers <file>', 'try it on a papers file, with no database').conflicts('days'),
    )
    .action(async (path: string, { papers, days }: { papers?: string; days: number }) => {
      const draft = await readTopicFile(path);
      if (papers) await tryOnFile(draft, papers);
      else await withInstance((instance) => tryOnStored(instance, draft, days));
    });
}
