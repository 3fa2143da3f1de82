import { candidateKeys } from '../packages/papers/src/matching/candidate-keys.ts';
import type { Comparable } from '../packages/papers/src/matching/comparable.ts';
import { groupDuplicates } from '../packages/papers/src/matching/group-duplicates.ts';
import {
  addKeys,
  findCandidates,
  type KeyIndex,
} from '../packages/papers/src/matching/key-index.ts';
import { shippedModel } from '../packages/papers/src/matching/model.ts';
import { titleKey } from '../packages/papers/src/matching/titles.ts';
import { DEFAULT_SHARED } from './corpus.ts';
import { type Pair, readCorpus, readPairs } from './duplicates/data.ts';
import { examplesOf, fit, hardNegatives } from './duplicates/fit.ts';
import { type Cell, markdownTable } from './table.ts';

// Usage: npx tsx bench/duplicates.ts [SHARED_FOLDER]

const FOLDS = 10;

/** The quality of duplicate matching beside its baseline, as Markdown. */
export async function duplicatesReport(sharedDir: string = DEFAULT_SHARED): Promise<string> {
  const pairs = readPairs(sharedDir);
  const corpus = readCorpus(sharedDir);
  const equalTitles = pairs.map(({ a, b }) => titleKey(a.title) === titleKey(b.title));
  const titleMerges = corpus.length - new Set(corpus.map(({ title }) => titleKey(title))).size;
  const merges = corpus.length - new Set(groupDuplicates(corpus)).size;
  const without = (missing: Partial<Comparable>): boolean[] =>
    mergedPairs(groupDuplicates(pairs.flatMap(({ a, b }) => [a, { ...b, ...missing }])));
  const positives = pairs.filter(({ same }) => same);
  const head = [
    'Duplicates',
    'Precision',
    'Recall',
    'Wrong merges',
    'Missed',
    'False merges in the corpus',
  ];
  const rows = [
    row('Equal titles', pairs, equalTitles, titleMerges),
    row(`Offprint, ${FOLDS}-fold cross-validation`, pairs, crossValidate(pairs, corpus), merges),
    row('Offprint, one side without its abstract', pairs, without({ abstract: null })),
    row('Offprint, one side without its authors', pairs, without({ authors: [] })),
  ];
  return [
    markdownTable(head, rows),
    '',
    `${pairs.length} model-labelled pairs, grouped together in one file. The features and the ` +
      'threshold were chosen on these pairs, so expect a little less on others. The corpus is ' +
      `${corpus.length.toLocaleString('en')} arXiv papers with their ids hidden, matched with the ` +
      'shipped weights, which were partly trained on it; every merge counts as false, even of a ' +
      `paper submitted twice. Among those papers the index finds ${countFound(positives, corpus)} ` +
      `of the ${positives.length} true pairs.`,
  ].join('\n');
}

/** Groups all records with each fold's weights, and keeps the verdicts on the held-out pairs. */
function crossValidate(pairs: Pair[], corpus: Comparable[]): boolean[] {
  const { vocabulary } = shippedModel();
  const negatives = hardNegatives(corpus, vocabulary);
  const records = pairs.flatMap(({ a, b }) => [a, b]);
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const training = pairs.filter((_pair, at) => at % FOLDS !== fold);
    const model = { ...fit([...examplesOf(training, vocabulary), ...negatives]), vocabulary };
    return mergedPairs(groupDuplicates(records, model));
  });
  return pairs.map((_, at) => folds[at % FOLDS]?.[at] === true);
}

function mergedPairs(groups: number[]): boolean[] {
  return groups.flatMap((group, at) => (at % 2 ? [] : [group === groups[at + 1]]));
}

function countFound(pairs: Pair[], corpus: Comparable[]): number {
  const index: KeyIndex<Comparable> = new Map();
  for (const paper of [...corpus, ...pairs.map(({ a }) => a)]) {
    addKeys(index, candidateKeys(paper), paper);
  }
  return pairs.filter(({ a, b }) => findCandidates(index, candidateKeys(b)).includes(a)).length;
}

function row(method: string, pairs: Pair[], merged: boolean[], corpusMerges?: number): Cell[] {
  const count = (same: boolean, isMerged: boolean): number =>
    pairs.filter((pair, at) => pair.same === same && merged[at] === isMerged).length;
  const [right, wrong, missed] = [count(true, true), count(false, true), count(true, false)];
  const shares = [right / (right + wrong), right / (right + missed)].map((share) =>
    share.toFixed(3),
  );
  return [method, ...shares, wrong, missed, corpusMerges ?? '–'];
}

if (process.argv[1] === import.meta.filename) console.log(await duplicatesReport(process.argv[2]));
