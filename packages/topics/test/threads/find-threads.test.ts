import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findThreads, type KnownThread, type ThreadPaper } from '../../src/threads/find-threads.ts';
import { about, background, paper, range, TODAY } from './invented-papers.ts';

const others = background(range(28), 15);
const steady = [0, 4, 8, 12, 16, 20, 24, 27];
const kelp = about('kelp farming', 'kelp', steady);
const bees = about('Bayesian bee counting', 'bee', steady.slice(2));

const find = (papers: ThreadPaper[], previous: KnownThread[] = []) =>
  findThreads({ papers: [...others, ...papers], previous, today: TODAY });
const namesIn = async (papers: ThreadPaper[]) => (await find(papers)).map(({ name }) => name);
const idsOf = (papers: ThreadPaper[]) => papers.map(({ id }) => id).sort();
const inThread = (papers: ThreadPaper[], threadId: string) =>
  papers.map((each) => ({ ...each, threadId }));

test('papers on a subject form a named thread, and the rest belong to none', async () => {
  const threads = await find([...bees, ...kelp]);
  expect(threads.map(({ id, name, paperIds }) => [id, name, paperIds.toSorted()])).toEqual([
    [null, 'Kelp farming', idsOf(kelp)],
    [null, 'Bayesian bee counting', idsOf(bees)],
  ]);
});

test('a phrase shared by papers with nothing else in common is no thread', async () => {
  const papers = range(12).flatMap((i) => about('deep nets', `field${i}n`, [i], i));
  expect(await namesIn(papers)).toEqual([]);
});

test('a close paper joins without using the phrase, and a passing mention does not', async () => {
  const close = paper(
    'close',
    'Seaweed at Scale',
    kelp[0]?.abstract?.replace('kelp farming', 'it') ?? '',
  );
  const passing = paper('passing', 'Tax Law', `Unlike kelp farming, ${others[0]?.abstract}`);
  const [thread] = await find([...kelp, close, passing]);
  expect(thread?.paperIds.toSorted()).toEqual(idsOf([...kelp, close]));
});

test('two names for one subject make one thread', async () => {
  const threads = await find([
    ...about('robot weeding', 'weed', steady),
    ...about('robotic weeding', 'weed', [1, 2, 3, 5, 6, 7], 50),
  ]);
  expect(threads.map(({ paperIds }) => paperIds.length)).toEqual([14]);
});

test('the order of the papers changes nothing', async () => {
  const papers = [...others, ...kelp, ...bees];
  expect(await findThreads({ papers: papers.toReversed(), previous: [], today: TODAY })).toEqual(
    await findThreads({ papers, previous: [], today: TODAY }),
  );
});

test('a thread keeps its id and name as it gains papers', async () => {
  const papers = [...inThread(kelp, '7'), ...about('kelp farming', 'kelp', [0], 50), ...bees];
  const threads = await find(papers, [{ id: '7', name: 'Kelp Farming' }]);
  expect(threads.map(({ id, name, paperIds }) => [id, name, paperIds.length])).toEqual([
    ['7', 'Kelp Farming', 9],
    [null, 'Bayesian bee counting', 6],
  ]);
});

test('a thread lives on with fewer papers than it took to start, and then ends', async () => {
  const previous = [{ id: '7', name: 'Kelp farming' }];
  expect(await find(kelp.slice(0, 4))).toEqual([]);
  expect(await find(inThread(kelp.slice(0, 4), '7'), previous)).toMatchObject(previous);
  expect(await find(inThread(kelp.slice(0, 2), '7'), previous)).toEqual([]);
});

test('a thread whose name fell out of use keeps its id under the new name', async () => {
  const threads = await find(inThread(kelp, '7'), [{ id: '7', name: 'Seaweed growing' }]);
  expect(threads).toMatchObject([{ id: '7', name: 'Kelp farming' }]);
});

test('when a thread splits, its id goes to one part only', async () => {
  const threads = await find(inThread([...kelp, ...bees], '7'), [{ id: '7', name: 'Farming' }]);
  expect(threads.map(({ id }) => id)).toEqual(['7', null]);
});

test('a vector keeps out a paper that only shares words, even when some papers have none', async () => {
  const [along, across] = [Float32Array.of(1, 0), Float32Array.of(0, 1)];
  const members = kelp.map((each, i) => ({ ...each, vector: i < 6 ? along : null }));
  const lookalike = paper(
    'lookalike',
    'Soup',
    kelp[0]?.abstract?.replace('kelp farming', 'it') ?? '',
  );
  const sizeWith = async (vector: Float32Array | null) =>
    (await find([...members, { ...lookalike, vector }]))[0]?.paperIds.length;
  expect([await sizeWith(null), await sizeWith(along), await sizeWith(across)]).toEqual([9, 9, 8]);
});

test('a thread that bursts in the last week is rising, and a steady one is not', async () => {
  const threads = await find([
    ...about('moss radar', 'moss', [0, 1, 1, 2, 3, 3, 4, 5, 6, 20]),
    ...kelp,
  ]);
  expect(threads.map(({ name, rising }) => [name, rising])).toEqual([
    ['Moss radar', true],
    ['Kelp farming', false],
  ]);
});

test('the event loop runs while threads are found', async () => {
  let turned = false;
  setImmediate(() => {
    turned = true;
  });
  await find(kelp);
  expect(turned).toBe(true);
});

test('no papers make no threads', async () => {
  expect(
    await findThreads({ papers: [], previous: [{ id: '1', name: '' }], today: TODAY }),
  ).toEqual([]);
});

test('on any text, names and ids are distinct and no paper is in two threads', async () => {
  const piece = fc.constantFrom(
    'kelp',
    'Farm',
    'of',
    'LLMs',
    '-',
    ': ',
    ' ',
    ' ',
    '海',
    'İ',
    '$',
    "'s",
    '\n',
  );
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(fc.array(text, { maxLength: 4 }), fc.array(text), async (phrases, names) => {
      const papers = phrases.flatMap((phrase, i) =>
        inThread(about(phrase, `f${i}n`, steady), `${i % 2}`),
      );
      const threads = await find(
        papers,
        names.map((name, i) => ({ id: `${i}`, name })),
      );
      const ids = threads.flatMap(({ id }) => id ?? []);
      for (const values of [
        ids,
        threads.map(({ name }) => name),
        threads.flatMap(({ paperIds }) => paperIds),
      ]) {
        expect(new Set(values).size).toBe(values.length);
        expect(values).not.toContain('');
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.for([
  ['Holdfasts', 'Holdfasts matter to tidal anchoring.', 'Holdfasts (tidal anchoring)'],
  ['Holdfasts', 'Kelp holdfasts are strong.', 'Kelp holdfasts'],
  ['Kelp farming', 'Kelp farming rafts are strong.', 'Kelp farming rafts'],
  ['KFUs', 'We build kelp farming units (KFUs).', 'Kelp farming units (KFUs)'],
  ['Kelp farming', 'It needs tidal anchoring.', 'Kelp farming'],
])('"%s" gets a fuller name where its papers say "%s"', async ([phrase, sentence, name]) => {
  const subject =
    sentence.match(/tidal anchoring|Kelp holdfasts|Kelp farming rafts/)?.[0] ?? 'Ropes';
  const papers = about(phrase, 'kelp', range(12)).map((each, place) => ({
    ...each,
    title: place < 3 ? `${each.title}: On ${subject}` : each.title,
    abstract: place < 7 ? `${sentence} ${each.abstract}` : each.abstract,
  }));
  const [thread] = await find(papers);
  expect(thread).toMatchObject({ name, phrase });
  const later = inThread(about(phrase, 'kelp', range(12)), '7');
  expect(await find(later, [{ id: '7', name, phrase }])).toMatchObject([{ id: '7', name }]);
});
