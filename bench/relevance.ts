import { TUNING, type Tuning } from '@offprint/relevance';
import { DEFAULT_SHARED } from './corpus.ts';
import { baselinesOver } from './relevance/baselines.ts';
import {
  askingTable,
  mixedTable,
  narrowTable,
  oneDayTable,
  speedTable,
} from './relevance/cases.ts';
import {
  averagePrecision,
  f1OfPicks,
  KINDS,
  precisionOfBaseline,
  type Reader,
  readLists,
} from './relevance/data.ts';
import { mean, pairedGain } from './statistics.ts';
import { markdownTable } from './table.ts';

// Usage: npm run relevance [-- SHARED_FOLDER]

interface Result {
  reader: Reader;
  /** One for each of `TUNINGS`. */
  ours: { ap: number; f1: number }[];
  bm25: number;
  svm: number;
}

const NEGATIVES = 4_000;
/** The shipped settings, and each of them moved down and up. */
const TUNINGS: Tuning[] = [
  {},
  ...[1.5, 6].map((feedback) => ({ feedback })),
  ...[0.1, 0.4].map((dislikes) => ({ dislikes })),
  ...[0.03, 0.07].map((closeness) => ({ closeness })),
  ...[0.155, 0.185].map((pick) => ({ pick })),
].map((change) => ({ ...TUNING, ...change }));

const lists = await readLists(process.argv[2] ?? DEFAULT_SHARED);
const baselines = baselinesOver(lists.papers);
const results: Result[] = [];
for (const reader of lists.readers) {
  const ours = [];
  for (const tuning of TUNINGS) {
    const ranked = lists.ranker.rank(reader, tuning);
    ours.push({
      ap: averagePrecision(ranked, reader.wanted),
      f1: f1OfPicks(ranked, reader.wanted),
    });
  }
  const { interests, likes, until } = reader;
  const known = lists.papers.findLastIndex(({ day }) => day <= until) + 1;
  const bm25 =
    interests.length > 0
      ? precisionOfBaseline(lists, reader, baselines.bm25(interests.join(' ')))
      : Number.NaN;
  const svm =
    likes.length > 0
      ? precisionOfBaseline(lists, reader, baselines.svm(likes, known, NEGATIVES))
      : Number.NaN;
  results.push({ reader, ours, bm25, svm });
}

/** With the settings that do best, by AP plus F1, on the other lists' readers. */
function heldOut({ reader, ours }: Result): Result['ours'][number] | undefined {
  const others = results.filter((other) => other.reader.list !== reader.list);
  const merits = TUNINGS.map((_, at) =>
    mean(others.map(({ ours }) => (ours[at]?.ap ?? 0) + (ours[at]?.f1 ?? 0))),
  );
  return ours[merits.indexOf(Math.max(...merits))];
}

type Measure = (result: Result) => number | undefined;
const valuesOf = (kind: string, measure: Measure): number[] =>
  results
    .filter(({ reader }) => reader.kind === kind)
    .map((result) => measure(result) ?? Number.NaN);
const shipped: Measure = ({ ours }) => ours[0]?.ap;

function row(name: string, measure: Measure): string[] {
  const means = KINDS.map((kind) => mean(valuesOf(kind, measure)));
  return [name, ...means.map((value) => (Number.isNaN(value) ? '' : value.toFixed(3)))];
}

function gainRow(name: string, measure: Measure): string[] {
  const gains = KINDS.map((kind) => {
    const theirs = valuesOf(kind, measure);
    return theirs.some(Number.isNaN) ? '' : pairedGain(valuesOf(kind, shipped), theirs);
  });
  return [name, ...gains];
}

const quality = markdownTable(
  ['', ...KINDS],
  [
    row('AP, BM25 on the sentences', ({ bm25 }) => bm25),
    row('AP, TF-IDF SVM', ({ svm }) => svm),
    row('AP, Offprint', shipped),
    row('AP, Offprint, cross-validated by list', (result) => heldOut(result)?.ap),
    gainRow('Gain over BM25', ({ bm25 }) => bm25),
    gainRow('Gain over the SVM', ({ svm }) => svm),
    row('F1 of picks', ({ ours }) => ours[0]?.f1),
    row('F1 of picks, cross-validated by list', (result) => heldOut(result)?.f1),
  ],
);
console.log(`${quality}\n\nBrackets hold 95% intervals, from resampling the lists in pairs.`);
for (const table of [mixedTable, narrowTable, oneDayTable, askingTable, speedTable])
  console.log(`\n${table(lists)}`);
