import { writeFile } from 'node:fs/promises';
import { UserError } from '@offprint/errors';
import { correctTopic, createCurator, fetchExamples } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { requirePaper } from '@offprint/papers';
import { addDays } from '@offprint/time';
import {
  checkSlugs,
  createTaggerLoader,
  listTopics,
  MODEL_PATH,
  readShippedTopics,
  recentDays,
  syncTopics,
  topicVolumes,
} from '@offprint/topics';
import {
  qualityOf,
  readLabelledCorpus,
  readLabelledPapers,
  tallyTagger,
  trainModel,
} from '@offprint/trainer';
import { count } from '@offprint/wording';
import type { Command } from 'commander';
import { curateNow } from '../curating.ts';
import { stopSignal, withInstance } from '../lifetime.ts';
import { inform, print, printJson, printTable } from '../terminal.ts';
import { registerTry } from './topics-try.ts';

async function list(instance: Instance, json: boolean): Promise<void> {
  const { db, clock, settings } = instance;
  for (const { message } of await syncTopics(db, settings.topicsDir)) inform(message);
  const days = await recentDays(db, clock.now());
  const volumes = days && (await topicVolumes(db, addDays(days.to, -6), days.to));
  const { trained } = (await createTaggerLoader(db)()).tagger;
  const topics = (await listTopics(db)).map(({ slug, name, group, description, problem }) => ({
    slug,
    name,
    group,
    description,
    problem,
    trained: trained.has(slug),
    papersLastWeek: volumes?.get(slug) ?? 0,
  }));
  if (json) return printJson(topics);
  printTable([
    ['SLUG', 'NAME', 'GROUP', 'LAST WEEK', 'TAGGED BY'],
    ...topics.map((each) => [
      each.slug,
      each.name,
      each.group,
      each.papersLastWeek,
      each.trained ? 'trained weights' : 'its file',
    ]),
  ]);
  inform(`Your topics go in ${settings.topicsDir}`);
}

async function train(instance: Instance): Promise<void> {
  const problems = await syncTopics(instance.db, instance.settings.topicsDir);
  for (const problem of await fetchExamples(instance, await listTopics(instance.db)))
    inform(problem);
  const { retagged } = await curateNow(instance, 0, stopSignal());
  print(
    `Learned from the topic files, their examples and corrections. Retagged ${count(retagged, 'paper')}`,
  );
  if (problems.length > 0) throw new UserError(problems.map(({ message }) => message).join('\n'));
}

async function trainShipped(corpus: string): Promise<void> {
  const topics = await readShippedTopics();
  const papers = await readLabelledCorpus(corpus);
  inform('Training, which takes a few minutes');
  const { file, model } = trainModel(topics, papers);
  await writeFile(MODEL_PATH, file);
  print(`Trained ${model.topics.size} of ${count(topics.length, 'topic')} into ${MODEL_PATH}`);
}

/** Only topics that the file uses are scored: for any other, its silence would mean nothing. */
async function evaluate(path: string): Promise<void> {
  const papers = await readLabelledPapers(path);
  const used = new Set(papers.flatMap((paper) => paper.labels?.topics ?? []));
  if (used.size === 0) throw new UserError(`${path} gives no paper a topic`);
  const { tagger } = await withInstance(async (instance) => {
    await createCurator(instance).readTopics();
    checkSlugs(await listTopics(instance.db), [...used]);
    return createTaggerLoader(instance.db)();
  });
  const rows = [...tallyTagger(tagger, papers)].filter(([slug]) => used.has(slug));
  printTable([
    ['TOPIC', 'PRECISION', 'RECALL', 'F1', 'RIGHT', 'WRONG', 'MISSED'],
    ...rows.map(([slug, tally]) => {
      const { precision, recall, f1 } = qualityOf(tally);
      return [
        slug,
        ...[precision, recall, f1].map((value) => value.toFixed(2)),
        tally.right,
        tally.wrong,
        tally.missed,
      ];
    }),
  ]);
  inform('Scores are too high on any papers that the tagger was trained on');
}

async function correct(
  instance: Instance,
  slug: string,
  reference: string,
  applies: boolean,
): Promise<void> {
  await createCurator(instance).readTopics();
  const paper = await requirePaper(instance.db, reference);
  const { topic } = await correctTopic(instance, 'command', { paper, slug, applies });
  print(`Paper ${paper.id} ${applies ? 'is' : 'is not'} in ${topic}`);
}

export function register(program: Command): void {
  const topics = program.command('topics').description('list, try, teach and score topics');
  topics
    .command('list')
    .description('show every topic')
    .option('--json', 'print JSON')
    .action(({ json = false }: { json?: boolean }) =>
      withInstance((instance) => list(instance, json)),
    );
  registerTry(topics);
  topics
    .command('correct <topic> <paper>')
    .description('say that a paper is in a topic; the tagger learns from it')
    .option('--remove', 'say that it is not')
    .action((slug: string, paper: string, { remove }: { remove?: boolean }) =>
      withInstance((instance) => correct(instance, slug, paper, !remove)),
    );
  topics
    .command('train')
    .description('fetch example papers, learn from them and from corrections, and retag')
    .option('--corpus <folder>', 'rebuild the shipped weights from the labelled corpus instead')
    .action(({ corpus }: { corpus?: string }) =>
      corpus ? trainShipped(corpus) : withInstance(train),
    );
  topics
    .command('eval <file>')
    .description('score the tagger on a papers file whose lines have "topics"')
    .action(evaluate);
}
