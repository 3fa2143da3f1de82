import { parseArgs } from 'node:util';
import { THREAD_WINDOW_DAYS } from '../packages/topics/src/threads/find-threads.ts';
import { type CorpusPaper, DEFAULT_SHARED, readPapers } from './corpus.ts';
import { mean } from './statistics.ts';
import { markdownTable } from './table.ts';
import { isWithin, readLabels, replay, type ThreadDay } from './threads/replay.ts';
import { withVectors } from './vectors.ts';

// Usage: npx tsx bench/threads.ts [--model FOLDER] [--shared FOLDER]

const FIRST_DAY = '2026-08-07';
const LAST_DAY = '2026-08-21';
const REPLAY_DAYS = 14;

type Labels = ReturnType<typeof readLabels>;

function percent(values: readonly (number | boolean)[]): string {
  return `${(100 * mean(values)).toFixed(1)}%`;
}

/** The share of `others` that have one of the paper's topics. Empty when the labels cannot say. */
function topicAgreement(id: string, others: readonly string[], labels: Labels): number[] {
  const topics = labels.get(id)?.topics ?? [];
  const verdicts = others.flatMap((other) => {
    const label = labels.get(other);
    if (other === id || !label || topics.length === 0) return [];
    if (label.topics.some((topic) => topics.includes(topic))) return [true];
    return label.unsure.some((topic) => topics.includes(topic)) ? [] : [false];
  });
  return verdicts.length > 0 ? [mean(verdicts)] : [];
}

/** Means are over papers, not pairs, so that the largest threads do not decide them. */
function quality(days: readonly ThreadDay[], labels: Labels): Record<string, string> {
  const threads = days.flatMap((day) => day.threads);
  const category = new Map(
    days.flatMap(({ papers }) => papers.map((paper) => [paper.id, paper.categories[0]] as const)),
  );
  const members = threads.flatMap(({ paperIds }) =>
    paperIds.map((id) => ({ id, mates: paperIds.filter((mate) => mate !== id) })),
  );
  const overMates = (score: (id: string, mates: string[]) => number[]): string =>
    percent(members.flatMap(({ id, mates }) => score(id, mates)));
  const sizes = threads.map(({ paperIds }) => paperIds.length).sort((a, b) => a - b);
  return {
    Threads: mean(days.map((day) => day.threads.length)).toFixed(0),
    'Median and largest thread': `${sizes[sizes.length >> 1]}, ${sizes.at(-1)}`,
    'Papers in a thread': percent(
      days.map(({ threadOf, papers }) => threadOf.size / papers.length),
    ),
    'Thread-mates that share a topic': overMates((id, mates) => topicAgreement(id, mates, labels)),
    'Thread-mates that share a primary category': overMates((id, mates) => [
      mean(mates.map((mate) => category.get(mate) === category.get(id))),
    ]),
    'Rising threads per day': mean(
      days.map((day) => day.threads.filter(({ rising }) => rising).length),
    ).toFixed(1),
    'CPU seconds per run': mean(days.map(({ cpuSeconds }) => cpuSeconds)).toFixed(1),
  };
}

function stability(days: readonly ThreadDay[]): Record<string, string> {
  const steps = days.slice(1).map((today, i) => ({ today, yesterday: days[i] as ThreadDay }));
  const successors = steps.flatMap(({ today, yesterday }) =>
    yesterday.threads.map(({ id, name }) => ({
      name,
      next: today.threads.find((thread) => thread.id === id),
    })),
  );
  return {
    'Ids that last to the next day': percent(successors.map(({ next }) => next !== undefined)),
    'Of those, names unchanged': percent(
      successors.flatMap(({ name, next }) => (next ? [next.name === name] : [])),
    ),
    'Papers still in their thread the next day': percent(
      steps.flatMap(({ today }) =>
        today.papers.flatMap(({ id, threadId }) =>
          threadId ? [today.threadOf.get(id) === threadId] : [],
        ),
      ),
    ),
  };
}

async function measure(papers: CorpusPaper[], labels: Labels): Promise<Record<string, string>> {
  const days = await replay(papers, FIRST_DAY);
  return { ...quality(days, labels), ...stability(days) };
}

/**
 * A Markdown table of threads found day by day: on words, and with embeddings if a model is given.
 */
async function threadsReport(sharedDir: string, modelDir?: string): Promise<string> {
  const papers = readPapers(sharedDir).filter((paper) =>
    isWithin(paper, THREAD_WINDOW_DAYS + REPLAY_DAYS, LAST_DAY),
  );
  const labels = readLabels();
  const columns = new Map([['Words', await measure(papers, labels)]]);
  if (modelDir) {
    const embedded = await withVectors(papers, modelDir);
    const half = embedded.map((paper, i) => (i % 2 ? paper : { ...paper, vector: null }));
    columns.set('Half embedded', await measure(half, labels));
    columns.set('All embedded', await measure(embedded, labels));
  }
  const figures = [...columns.values()];
  const names = Object.keys(figures[0] ?? {});
  const rows = names.map((name) => [name, ...figures.map((column) => column[name] ?? '')]);
  return [
    `Each listing day from ${FIRST_DAY} to ${LAST_DAY}, with a window of ${THREAD_WINDOW_DAYS} days.`,
    'Topics are model-labelled and are compared among labelled papers only.',
    '',
    markdownTable(['', ...columns.keys()], rows),
  ].join('\n');
}

const { values } = parseArgs({
  options: {
    shared: { type: 'string', default: DEFAULT_SHARED },
    model: { type: 'string' },
  },
});
console.log(await threadsReport(values.shared, values.model));
