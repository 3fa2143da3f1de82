import type { Described } from '../packages/digests/src/taste/describe-sample.ts';
import { createTastePool, STRONG_AFFINITY } from '../packages/digests/src/taste/taste-pool.ts';
import type { RankedPaper } from './ranking-data.ts';
import { indexBy, type StandIn } from './ranking-readers.ts';
import { markdownTable } from './table.ts';

const DAYS = 5;
const READERS = 40;
/** Readers with a long history are made by joining this many stand-ins. */
const JOINED = [1, 4, 20, 80];
const SIZES = [
  { papers: 500, likes: 10 },
  { papers: 7_000, likes: 10 },
  { papers: 7_000, likes: 200 },
];
const TIMED_READERS = 31;

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;
}

/** How many papers a day reach `STRONG_AFFINITY`, over the corpus's last days. */
export function strongTable(
  papers: RankedPaper[],
  described: Described[],
  readers: StandIn[],
): string {
  const some = (indexes: number[]): Described[] => indexes.map((at) => described[at] as Described);
  const days = [...indexBy(papers, ({ day }) => [day]).values()].slice(-DAYS);
  const pools = days.map((day) => createTastePool(some(day)));
  const earlier = readers.filter(({ target }) => target < (days[0]?.[0] ?? 0));
  const rows = JOINED.map((joined) => {
    const histories = Array.from({ length: READERS }, (_, reader) =>
      Array.from({ length: joined }, (_, i) => earlier[(reader * joined + i) % earlier.length]),
    ).map((group) => some(group.flatMap((standIn) => standIn?.liked ?? [])));
    const counts = histories.flatMap((liked) =>
      pools
        .map((pool) => pool.score({ liked, disliked: [], interests: [] }).affinity)
        .map((affinity) => affinity.filter((value) => value >= STRONG_AFFINITY).length),
    );
    const likes = Math.round(histories.flat().length / READERS);
    const none = Math.round((100 * counts.filter((count) => count === 0).length) / counts.length);
    return [likes, quantile(counts, 0.5), quantile(counts, 0.9), `${none}%`];
  });
  const head = ['Likes', 'Strong papers a day, median', '90th percentile', 'Days with none'];
  return markdownTable(head, rows);
}

/** Processor time, which a busy machine distorts less than it does the clock. */
function millisecondsOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function speedTable(described: Described[]): string {
  const rows = SIZES.map(({ papers, likes }) => {
    const recent = described.slice(-papers);
    const building = millisecondsOf(() => createTastePool(recent));
    const pool = createTastePool(recent);
    const times = Array.from({ length: TIMED_READERS }, (_, reader) => {
      const liked = described.slice(reader * likes, (reader + 1) * likes);
      return millisecondsOf(() => pool.score({ liked, disliked: [], interests: [] }));
    });
    const size = papers.toLocaleString('en');
    return [size, likes, building.toFixed(0), quantile(times, 0.5).toFixed(1)];
  });
  const head = [
    'Papers in the pool',
    'Likes',
    'Building the pool, ms',
    'Scoring a reader, median ms',
  ];
  return markdownTable(head, rows);
}
