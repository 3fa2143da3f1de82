import { subjectFinder } from '@offprint/topics';
import { type Described, describeSample } from '../packages/digests/src/taste/describe-sample.ts';
import type { Weighing } from '../packages/digests/src/taste/evidence.ts';
import { createTastePool, VOTE_WEIGHING } from '../packages/digests/src/taste/taste-pool.ts';
import { buildLexicon } from '../packages/trainer/src/build-lexicon.ts';
import { DEFAULT_SHARED } from './duplicates-data.ts';
import {
  categorySvmRankers,
  meanEmbeddingRankers,
  type Ranker,
  type Rankers,
  svmRankers,
} from './ranking-baselines.ts';
import { learningPapers, readPapers, seededIntegers } from './ranking-data.ts';
import { type StandIn, standInReaders } from './ranking-readers.ts';
import { speedTable, strongTable } from './ranking-use.ts';
import { markdownTable } from './table.ts';

interface Result {
  method: string;
  setting: string;
  tuning: number;
  /** nDCG@10 for each test reader. */
  test: number[];
}

const CUTOFF = 10;
const RESAMPLES = 10_000;
const EMBEDDING_WEIGHTS = [0.1, 0.15, 0.2];
const SUBJECT_WEIGHTS = [0.05, 0.1];
const DECAYS = [0.4, 0.7, 1];

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** With one relevant paper, nDCG is the discount at its rank. Ties count against it. */
function gains(ranker: Ranker, readers: StandIn[]): number[] {
  return readers.map((reader) => {
    const scores = ranker.score(reader);
    const own = scores[reader.candidates.indexOf(reader.target)] as number;
    const rank = scores.filter((score) => !(score < own)).length;
    return rank <= CUTOFF ? 1 / Math.log2(rank + 1) : 0;
  });
}

function ourRanker(
  described: Described[],
  tuned: Pick<Weighing, 'embedding' | 'subject' | 'decay'>,
): Ranker {
  const { embedding, subject, decay } = tuned;
  const some = (papers: number[]): Described[] => papers.map((at) => described[at] as Described);
  return {
    setting: `${embedding ? `embedding ${embedding}, ` : ''}subject ${subject}, decay ${decay}`,
    score({ liked, candidates }): number[] {
      const pool = createTastePool(some(candidates), { ...VOTE_WEIGHING, ...tuned });
      return [...pool.score({ liked: some(liked), disliked: [], interests: [] }).affinity];
    },
  };
}

/** Only the setting that does best on the tuning half ever meets the test half. */
function evaluate(method: string, rankers: Rankers, tuning: StandIn[], test: StandIn[]): Result {
  let best: { ranker: Ranker; tuning: number } | undefined;
  for (const ranker of rankers) {
    const score = mean(gains(ranker, tuning));
    console.error(`${method}, ${ranker.setting}: ${score.toFixed(4)} on the tuning half`);
    if (!best || score > best.tuning) best = { ranker, tuning: score };
  }
  if (!best) throw new Error(`${method} has no setting to try`);
  const { setting } = best.ranker;
  return { method, setting, tuning: best.tuning, test: gains(best.ranker, test) };
}

/** The relative gain in mean nDCG, with a 95% interval from resampling the readers in pairs. */
function gainOver(baseline: Result, ours: Result): string {
  const gain = (readers: number[]): number =>
    mean(readers.map((at) => ours.test[at] as number)) /
      mean(readers.map((at) => baseline.test[at] as number)) -
    1;
  const random = seededIntegers(1);
  const readers = [...ours.test.keys()];
  const resampled = Float64Array.from({ length: RESAMPLES }, () =>
    gain(readers.map(() => random(readers.length))),
  ).sort();
  const percent = (share = 0): string => `${share < 0 ? '' : '+'}${(100 * share).toFixed(1)}%`;
  const [low, high] = [0.025, 0.975].map((share) => resampled[Math.floor(share * RESAMPLES)]);
  return `${percent(gain(readers))} (${percent(low)} to ${percent(high)})`;
}

function qualityTable(baselines: Result[], ours: Result[]): string {
  const head = ['Ranking', 'Setting', 'nDCG@10, tuning half', 'nDCG@10, test half'].concat(
    baselines.map(({ method }) => `Gain over ${method}`),
  );
  const rows = [...baselines, ...ours].map((result) => [
    result.method,
    result.setting,
    result.tuning.toFixed(3),
    mean(result.test).toFixed(3),
    ...baselines.map((baseline) => (ours.includes(result) ? gainOver(baseline, result) : '–')),
  ]);
  return markdownTable(head, rows);
}

function method(tuning: StandIn[], test: StandIn[]): string {
  const likes = mean(test.map(({ liked }) => liked.length)).toFixed(1);
  const candidates = Math.round(mean(test.map((reader) => reader.candidates.length)));
  return (
    "A stand-in reader is one author name's papers (of 20 authors at most), linked by shared " +
    'co-authors, on three or more days; no two readers share a paper. With names and links hidden, ' +
    `the earlier papers are likes (${likes} on average) and the last is ranked among its day's ` +
    `papers of the same primary category (${candidates} on average). Settings were chosen on ` +
    `${tuning.length} readers and tested on ${test.length} others. Brackets hold 95% paired ` +
    'bootstrap intervals. All methods take word rarities, word vectors and embedding statistics ' +
    "from the text of the corpus's first 25 days, without labels, so the few targets of those " +
    'days are among it. ' +
    'Writing a paper is not liking one: an author also repeats turns of phrase, which favours ' +
    'matching words over matching meaning. Offprint also reads cross-listings, which only the ' +
    'second SVM is given. Dislikes, interests and long histories are not tested.'
  );
}

/** The quality of personal ranking beside its baselines, as Markdown. Embeddings need `modelDir`. */
export async function rankingReport(
  sharedDir: string = DEFAULT_SHARED,
  modelDir?: string,
): Promise<string> {
  const papers = await readPapers(sharedDir, modelDir);
  const { tuning, test } = standInReaders(papers);
  const run = (name: string, rankers: Rankers): Result => evaluate(name, rankers, tuning, test);
  // The shipped word vectors have seen later days, so they are learned again from the first ones.
  const subjectOf = subjectFinder(buildLexicon(learningPapers(papers)));
  const described = papers.map((paper) => describeSample(paper, subjectOf));
  const wordsOnly = described.map((paper) => ({ ...paper, embedding: null }));

  const baselines = [
    run('TF-IDF SVM', svmRankers(papers)),
    run('SVM with categories', categorySvmRankers(papers)),
  ];
  const ours = [
    run('Offprint without embeddings', [ourRanker(wordsOnly, { ...VOTE_WEIGHING, embedding: 0 })]),
  ];
  if (modelDir !== undefined) {
    baselines.push(run('Mean embedding', meanEmbeddingRankers(papers)));
    const settings = EMBEDDING_WEIGHTS.flatMap((embedding) =>
      SUBJECT_WEIGHTS.flatMap((subject) => DECAYS.map((decay) => ({ embedding, subject, decay }))),
    );
    ours.push(
      run(
        'Offprint',
        settings.map((tuned) => ourRanker(described, tuned)),
      ),
    );
  }
  return [
    qualityTable(baselines, ours),
    method(tuning, test),
    strongTable(papers, described, tuning),
    speedTable(described),
  ].join('\n\n');
}

if (process.argv[1] === import.meta.filename)
  console.log(await rankingReport(process.argv[2], process.argv[3]));
