import {
  indexPapers,
  isInPeriod,
  packTaste,
  papersToAskAbout,
  scorePapers,
  tierOf,
  trainTaste,
} from '@offprint/relevance';
import { mean, seededIntegers } from '../statistics.ts';
import { type Cell, markdownTable } from '../table.ts';
import { averagePrecision, type Lists, type Reader } from './data.ts';

const figure = (values: number[]): string => mean(values).toFixed(2);
const ofKind = ({ readers }: Lists, kind: string): Reader[] =>
  readers.filter((it) => it.kind === kind);

/** Joins lists into one reader, and asks what each part keeps of the wanted picks that it had alone. */
export function mixedTable(lists: Lists): string {
  const rows: Cell[][] = [];
  for (const kind of ['words', 'seeds', 'votes']) {
    const readers = ofKind(lists, kind);
    const tallies = [1, 2, 3].map(() => ({ found: [] as number[], picks: [] as number[] }));
    for (const [at, reader] of readers.entries())
      for (const [others, { found, picks }] of tallies.entries()) {
        const parts = [0, 7, 12]
          .slice(0, others + 1)
          .map((step) => readers[(at + step) % readers.length] as Reader);
        const likes = parts.flatMap((part) => part.likes);
        const dislikes = parts
          .flatMap((part) => part.dislikes)
          .filter(
            (paper) => !likes.includes(paper) && !parts.some(({ wanted }) => wanted.has(paper)),
          );
        const interests = parts.flatMap((part) => part.interests);
        const ranked = lists.ranker.rank({ ...reader, interests, likes, dislikes });
        const picked = ranked.filter(({ tier }) => tier === 'pick');
        found.push(
          picked.filter(({ paper }) => reader.wanted.has(paper)).length / reader.wanted.size,
        );
        picks.push(picked.length / parts.length);
      }
    rows.push([
      kind,
      ...tallies.map(({ found, picks }) => `${figure(found)} (${Math.round(mean(picks))})`),
    ]);
  }
  return markdownTable(
    [
      "Share of a list's papers picked (picks per list)",
      'Alone',
      'In a reader of two lists',
      'Of three',
    ],
    rows,
  );
}

export function narrowTable(lists: Lists): string {
  const cases: Record<string, (reader: Reader) => Reader> = {
    'The narrow readers': (reader) => reader,
    'The topic alone': (reader) => ({ ...reader, likes: [], dislikes: [] }),
    ...Object.fromEntries(
      [1, 2, 10].map((count) => [
        `The topic, and dislikes of ${count} of the list's papers`,
        (reader: Reader) => ({ ...reader, likes: [], dislikes: reader.likes.slice(0, count) }),
      ]),
    ),
  };
  const rows: Cell[][] = [];
  for (const [name, change] of Object.entries(cases)) {
    const [on, off]: [number[], number[]] = [[], []];
    for (const reader of ofKind(lists, 'narrow')) {
      const ranked = lists.ranker.rank(change(reader));
      const inTopic = ranked.filter(({ paper }) =>
        lists.described[paper]?.topics.includes(reader.topics[0] ?? ''),
      );
      const kept = (isListed: boolean): number =>
        mean(
          inTopic
            .filter(({ paper }) => reader.wanted.has(paper) === isListed)
            .map(({ tier }) => Number(tier !== null)),
        );
      on.push(kept(true));
      off.push(kept(false));
    }
    rows.push([name, figure(on), figure(off)]);
  }
  return markdownTable(
    ["Share of the topic's papers with a tier", 'On the list', 'Not on it'],
    rows,
  );
}

/** A new install trains and scores on one day's papers, or on the first 30 of them. */
export function oneDayTable(lists: Lists): string {
  const days = [...new Set(lists.papers.map(({ day }) => day))].filter((_, at) => at % 3 === 0);
  const rows: Cell[][] = [];
  for (const size of [Number.POSITIVE_INFINITY, 30]) {
    const tallies = ['words', 'seeds', 'votes'].map((kind) => ({
      kind,
      hits: 0,
      picks: 0,
      wanted: 0,
      quiet: [] as number[],
    }));
    for (const day of days) {
      const pool = [...lists.papers.keys()]
        .filter((at) => lists.papers[at]?.day === day)
        .slice(0, size);
      const index = indexPapers(pool.flatMap((at) => lists.described[at] ?? []));
      for (const tally of tallies)
        for (const reader of ofKind(lists, tally.kind).filter((it) => isInPeriod(day, it))) {
          const scores = scorePapers(trainTaste(lists.ranker.tasteOf(reader), index), index);
          const picks = pool.filter((_, at) => tierOf(scores, at) === 'pick');
          const wanted = pool.filter((paper) => reader.wanted.has(paper));
          tally.hits += picks.filter((paper) => wanted.includes(paper)).length;
          tally.picks += picks.length;
          tally.wanted += wanted.length;
          if (wanted.length === 0) tally.quiet.push(Number(picks.length === 0));
        }
    }
    for (const { kind, hits, picks, wanted, quiet } of tallies)
      rows.push([
        `${size > 30 ? 'One day' : '30 papers'}, ${kind}`,
        figure([(2 * hits) / (picks + wanted)]),
        figure(quiet),
      ]);
  }
  return markdownTable(
    ['Pool', 'F1 of all picks', 'Days without a listed paper that have no pick'],
    rows,
  );
}

/** A reader votes on ten papers from before their period, and likes those on their list. */
export function askingTable(lists: Lists): string {
  const random = seededIntegers(1);
  const rows: Cell[][] = [];
  for (const kind of ['votes', 'narrow']) {
    const precisions: number[][] = [[], [], [], []];
    for (const reader of ofKind(lists, kind)) {
      const start = { ...reader, likes: [], dislikes: [] };
      const listed = ofKind(lists, 'words').find(({ list }) => list === reader.list)?.wanted;
      const { papers, index } = lists.ranker.poolOn(reader.after);
      const model = trainTaste(lists.ranker.tasteOf(start), index);
      const { score } = scorePapers(model, index);
      const best = [...score.keys()].sort((a, b) => (score[b] as number) - (score[a] as number));
      const likely = best.slice(0, 150).filter((at) => (score[at] as number) > 0);
      const drawn = Array.from({ length: 10 }, () =>
        likely.splice(random(likely.length), 1),
      ).flat();
      for (const [way, asked] of [
        [],
        drawn,
        best.slice(0, 10),
        papersToAskAbout(model, index),
      ].entries()) {
        const voted = asked.map((at) => papers[at] as number);
        const [likes, dislikes] = [true, false].map((liked) =>
          voted.filter((paper) => listed?.has(paper) === liked),
        ) as [number[], number[]];
        precisions[way]?.push(
          averagePrecision(lists.ranker.rank({ ...start, likes, dislikes }), reader.wanted),
        );
      }
    }
    rows.push([kind === 'votes' ? 'A sentence' : 'A topic', ...precisions.map(figure)]);
  }
  return markdownTable(
    [
      'AP after ten votes',
      'No votes',
      'Random among the best 150',
      'The best ten',
      "Offprint's ten",
    ],
    rows,
  );
}

/** Processor time, which a busy machine distorts less than it does the clock. */
function millisecondsEach<T, R>(items: T[], work: (item: T) => R): [string, R[]] {
  const start = process.cpuUsage();
  const results = items.map(work);
  const { user, system } = process.cpuUsage(start);
  return [((user + system) / 1000 / items.length).toFixed(1), results];
}

export function speedTable(lists: Lists): string {
  const { index } = lists.ranker.poolOn(null);
  const voters = ofKind(lists, 'votes');
  const rows = [1, 2, 5].map((joined) => {
    const tastes = [...voters, ...voters, ...voters].map((reader, at) => {
      const parts = Array.from(
        { length: joined },
        (_, i) => voters[(at + 4 * i) % voters.length] as Reader,
      );
      const [likes, dislikes] = [
        parts.flatMap((it) => it.likes),
        parts.flatMap((it) => it.dislikes),
      ];
      return lists.ranker.tasteOf({ ...reader, likes, dislikes });
    });
    const votes = mean(tastes.map(({ liked, disliked }) => liked.length + disliked.length));
    const [training, models] = millisecondsEach(tastes, (taste) => trainTaste(taste, index));
    const [scoring] = millisecondsEach(models, (model) => scorePapers(model, index));
    const bytes = mean(models.map((model) => packTaste(model).length));
    return [Math.round(votes), training, scoring, (bytes / 1000).toFixed(1)];
  });
  return markdownTable(
    ['Votes, with 7,000 papers', 'Training, ms', 'Scoring, ms', 'Model, kB'],
    rows,
  );
}
