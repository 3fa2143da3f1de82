import { join } from 'node:path';
import type { TopicDefinition } from '../packages/topics/src/definitions/topic-file.ts';
import { readShippedTopics } from '../packages/topics/src/definitions/topic-folders.ts';
import { shippedModel } from '../packages/topics/src/tagger/model-file.ts';
import { createTagger } from '../packages/topics/src/tagger/tagger.ts';
import {
  DEV_TOPICS,
  type LabelledCorpus,
  readLabelledCorpus,
} from '../packages/trainer/src/labelled-corpus.ts';
import { qualityOf, type Tally, tallyTopic } from '../packages/trainer/src/tally.ts';
import { DEFAULT_SHARED } from './corpus.ts';
import { type Cell, markdownTable } from './table.ts';
import { keywordBaseline, tfIdfBaseline } from './topics/baselines.ts';
import { type Effort, estimateColdStart } from './topics/cold-start.ts';
import {
  devFolds,
  drawForJudging,
  estimateQuality,
  labelledPapers,
  sumTallies,
} from './topics/estimates.ts';

// Usage: npx tsx bench/topics.ts [SHARED_FOLDER]

const EFFORTS: [string, Effort][] = [
  ['New: no phrases', { phrases: 0, examples: 0, corrections: 0 }],
  ['New: two phrases', { phrases: 2, examples: 0, corrections: 0 }],
  ['New: two phrases, 5 examples', { phrases: 2, examples: 5, corrections: 0 }],
  ['New: whole file', { examples: 0, corrections: 0 }],
  ['New: file, 5 examples', { examples: 5, corrections: 0 }],
  ['New: file, 10 examples, 10 corrections', { examples: 10, corrections: 10 }],
];

function figures(tally: Tally): string[] {
  const { precision, recall, f1 } = qualityOf(tally);
  return [precision, recall, f1].map((figure) => figure.toFixed(2));
}

function macroF1(tallies: Tally[]): string {
  return (tallies.reduce((sum, tally) => sum + qualityOf(tally).f1, 0) / tallies.length).toFixed(3);
}

function namedIn(tallies: Map<string, Tally>): Tally[] {
  return DEV_TOPICS.flatMap((slug) => tallies.get(slug) ?? []);
}

function namedSection(topics: TopicDefinition[], corpus: LabelledCorpus): string[] {
  const named = DEV_TOPICS.flatMap((slug) => topics.filter((topic) => topic.slug === slug));
  const [model, labelled, folds] = [shippedModel(), labelledPapers(corpus), devFolds(corpus.dev)];
  const methods: [string, Tally[]][] = [
    ["Keywords (the file's phrases)", named.map((topic) => keywordBaseline(topic, corpus.dev))],
    ['TF-IDF regression', DEV_TOPICS.map((slug) => tfIdfBaseline(model, slug, labelled, folds))],
    ['Offprint', namedIn(estimateQuality(model, named, labelled, folds))],
  ];
  const cell = (tally: Tally): string => {
    const [precision, recall, f1] = figures(tally);
    return `${f1} (${precision}, ${recall})`;
  };
  return [
    '### The three named topics',
    `F1 (precision, recall) on the ${corpus.dev.length} papers of \`topics-dev.jsonl\`, in ${folds.length} folds, with unsure papers left out. Both trained methods also learn from our ${labelled.length - corpus.dev.length} labels. The tagger's features and threshold were chosen with this set in view, so expect a little less on unseen papers.`,
    markdownTable(
      ['Method', ...DEV_TOPICS.map((slug) => `\`${slug}\``), 'Macro F1'],
      methods.map(([method, tallies]) => [method, ...tallies.map(cell), macroF1(tallies)]),
    ),
  ];
}

function coldStartSection(topics: TopicDefinition[], corpus: LabelledCorpus): string[] {
  const { uniform, dev } = corpus;
  const model = shippedModel();
  const keywords = (papers: typeof dev): Map<string, Tally> =>
    new Map(topics.map((topic) => [topic.slug, keywordBaseline(topic, papers)]));
  const efforts = EFFORTS.map(([, effort]) => effort);
  const cold = estimateColdStart(model, topics, corpus, efforts);
  const trained = estimateQuality(model, topics, labelledPapers(corpus), [uniform]);
  const pooled = (tallies: Map<string, Tally>): string[] => figures(sumTallies(tallies.values()));
  return [
    '### Real days, and new topics',
    `All ${topics.length} topics pooled, on ${uniform.length} uniformly drawn papers that gave no example, correction or label to the tagger being scored. In the "New" rows each topic is tagged without its weights, as an operator's own would be. The shipped topics are broad, and narrower ones are not measured.`,
    markdownTable(
      ['Tagger', 'Precision', 'Recall', 'F1', 'Macro F1 on `topics-dev`'],
      [
        ['Keywords', ...pooled(keywords(uniform)), macroF1(namedIn(keywords(dev)))],
        ...cold.map((result, i) => {
          return [EFFORTS[i]?.[0] ?? '', ...pooled(result.uniform), macroF1(namedIn(result.dev))];
        }),
        ['Trained', ...pooled(trained), 'above'],
      ],
    ),
  ];
}

function judgedSection(topics: TopicDefinition[], { heldOut }: LabelledCorpus): string[] {
  const draws = [...drawForJudging(createTagger(topics), heldOut)].map(([slug, draw]) => {
    return { slug, ...draw, tally: tallyTopic(slug, draw.drawn, () => true) };
  });
  const row = (name: string, tagged: number, tally: Tally): Cell[] => {
    const strict = { ...tally, wrong: tally.wrong + tally.unsure };
    const precisions = [tally, strict].map((one) => qualityOf(one).precision.toFixed(2));
    return [name, tagged, tally.right, tally.unsure, tally.wrong, ...precisions];
  };
  const unjudged = draws.flatMap(({ drawn }) => drawn).filter((paper) => !paper.labels).length;
  const allTagged = draws.reduce((sum, { tagged }) => sum + tagged, 0);
  return [
    '### Precision on days that were not trained on',
    `Up to 30 random tagged papers for each topic, from ${heldOut.length} later papers, model-labelled without sight of the tags. "Precision" leaves unsure papers out, and "Strict" counts them as wrong.`,
    markdownTable(
      ['Topic', 'Tagged', 'Right', 'Unsure', 'Wrong', 'Precision', 'Strict'],
      [
        ...draws.map(({ slug, tagged, tally }) => row(`\`${slug}\``, tagged, tally)),
        row('All', allTagged, sumTallies(draws.map(({ tally }) => tally))),
      ],
    ),
    ...(unjudged > 0
      ? [`${unjudged} drawn papers are not judged yet: \`bench/topics/judge.ts\` lists them.`]
      : []),
  ];
}

export async function topicsReport(sharedDir: string): Promise<string> {
  const topics = await readShippedTopics();
  const corpus = await readLabelledCorpus(join(sharedDir, 'corpus'));
  const sections = [namedSection, coldStartSection, judgedSection];
  return `${['## Topics', ...sections.flatMap((section) => section(topics, corpus))].join('\n\n')}\n`;
}

if (process.argv[1] === import.meta.filename)
  console.log(await topicsReport(process.argv[2] ?? DEFAULT_SHARED));
