import { expect, test } from 'vitest';
import {
  describePaper,
  indexPapers,
  packTaste,
  papersToAskAbout,
  reasonFor,
  scorePapers,
  splitInterest,
  type TasteModel,
  type Tier,
  tierOf,
  trainTaste,
  unpackTaste,
} from '../src/index.ts';
import {
  ALL_SUBJECTS,
  inventPaper,
  inventPool,
  type Subject,
  tasteWith,
  votesOn,
} from './invented-papers.ts';

type Given = Parameters<typeof tasteWith>[0];

const pool = inventPool();
const index = indexPapers(pool);
const train = (given: Given): TasteModel => trainTaste(tasteWith(given), index);
const first = (subject: Subject): number => pool.findIndex((paper) => paper.subject === subject);

/** How many of each subject's eight papers have the tier, or are spoken against. */
function tally(given: Given, what: Tier | 'against'): Record<string, number> {
  const scores = scorePapers(train(given), index);
  const counts: Record<string, number> = {};
  pool.forEach(({ subject }, at) => {
    if (what === 'against' ? scores.spokenAgainst[at] : tierOf(scores, at) === what)
      counts[subject] = (counts[subject] ?? 0) + 1;
  });
  return counts;
}

test('one word finds its papers', () => {
  expect(tally({ says: ['robotics'] }, 'pick')).toEqual({ robots: 8 });
});

test('a small interest is not drowned by large ones', () => {
  const liked = [...votesOn('robots', 20), ...votesOn('scans', 3, 200)];
  expect(tally({ liked, says: ['speech recognition'] }, 'pick')).toEqual({
    robots: 8,
    scans: 8,
    speech: 8,
  });
});

test('liked papers teach the same whether or not they are in the pool', async () => {
  const liked = votesOn('speech', 3);
  const withLiked = indexPapers([...pool, ...liked.map(({ paper }) => paper)]);
  const [apart, among] = [index, withLiked].map(
    (background) =>
      scorePapers(trainTaste(tasteWith({ liked }), background), index).score[first('speech')],
  );
  expect(Math.abs(among / apart - 1)).toBeLessThan(0.02);
});

test('a seed with only a title is enough', () => {
  const liked = [
    { key: 1, paper: describePaper({ title: 'Speech recognition for accented speakers' }) },
  ];
  expect(tally({ liked }, 'pick')).toEqual({ speech: 8 });
});

test('dislikes of image watermarks do not hide text watermarks', () => {
  const given = {
    topics: ['safety'],
    liked: votesOn('textMarks', 2),
    disliked: votesOn('imageMarks', 8, 200),
  };
  expect(tally(given, 'pick').textMarks).toBe(8);
  expect(tally(given, 'against').imageMarks).toBeGreaterThan(6);
  expect(tally({ ...given, liked: [] }, 'also')).toEqual({ textMarks: 8 });
});

test('topics alone give all of their papers and no picks', () => {
  expect(tally({ topics: ['agents'] }, 'also')).toEqual({ screens: 8, tools: 8 });
  expect(tally({ topics: ['agents'] }, 'pick')).toEqual({});
});

test('likes alone hide nothing of a topic', () => {
  expect(tally({ topics: ['agents', 'safety'], liked: votesOn('tools', 10) }, 'against')).toEqual(
    {},
  );
});

test.each([
  'I am a PhD student working on',
  'I’m a second-year master’s student, interested in',
  'I am a professor and work on',
  'My PhD thesis is on',
  'Postdoc in',
])('"%s" is no part of the subject that follows', (opening) => {
  const scores = (text: string) => scorePapers(train({ says: [text] }), index).score;
  expect(scores(`${opening} speech recognition`)).toEqual(scores('speech recognition'));
});

test('a refusal counts against its subject, and never for it', () => {
  expect(tally({ says: ['no medical imaging please'] }, 'pick')).toEqual({});
  expect(tally({ says: ['no medical imaging please'] }, 'against')).toEqual({ scans: 8 });
  expect(tally({ says: ['agents, but not GUI agents'] }, 'pick')).toEqual({ tools: 8 });
  expect(tally({ says: ['agents, but not GUI agents'] }, 'against')).toEqual({ screens: 8 });
});

test.each([
  ['Robots. I don’t want surveys, or speech', 'Robots', ['surveys', 'speech']],
  ['vision except faces', 'vision', ['faces']],
  ['no surveys, I want robots', 'I want robots', ['surveys']],
  ['anything but speech', '', ['speech']],
  ['RL (not robotics) for code', 'RL (; for code', ['robotics']],
  ['robots. I hate surveys', 'robots', ['surveys']],
  ["models that reason, don't send surveys", 'models that reason,', ['surveys']],
  ["Speech doesn't interest me", '', ['Speech']],
])('%s is part wish and part refusal', (text, wanted, unwanted) => {
  expect(splitInterest(text)).toEqual({ wanted, unwanted });
});

test.each([
  'learning without labels',
  'no-reference image quality',
  'models that do not forget',
  'robots that avoid obstacles',
  'robots that plan routes and avoid obstacles',
  'not only speech',
  `We count lichens, not mosses. ${'Older walls carry more kinds. '.repeat(20)}`,
  'hate speech detection',
  'methods that do not need labels',
  "when test-time scaling doesn't work",
])('%s refuses nothing', (text) => {
  expect(splitInterest(text).unwanted).toEqual([]);
});

test('a small day with nothing relevant has no picks', async () => {
  const day = inventPool(
    ALL_SUBJECTS.filter((it) => it !== 'speech'),
    4,
  );
  const small = indexPapers(day);
  const taste = tasteWith({
    says: ['speech recognition and detection of accents'],
    liked: votesOn('speech', 3),
  });
  const scores = scorePapers(trainTaste(taste, small), small);
  expect(day.filter((_, at) => tierOf(scores, at))).toEqual([]);
});

test('a stored model gives a paper the same score in any pool', async () => {
  const given = { says: ['robotics'], liked: votesOn('speech', 3), disliked: votesOn('scans', 3) };
  const bytes = packTaste(train(given));
  expect(packTaste(train(given))).toEqual(bytes);
  const nextWeek = structuredClone(
    indexPapers([...inventPool(['lichens'], 3, 50), inventPaper('robots', 0)]),
  );
  const { score } = scorePapers(unpackTaste(bytes) as TasteModel, nextWeek);
  expect(score[3]).toBeGreaterThan(1);
  expect(score[3]).toBe(scorePapers(train(given), index).score[first('robots')]);
  expect(unpackTaste(Buffer.of(0, ...bytes.subarray(1)))).toBeNull();
});

test('nothing to learn from, or to rank, is no error', async () => {
  const empty = indexPapers([]);
  const taste = tasteWith({
    says: ['', 'the', 'robots'],
    liked: [{ key: 1, paper: describePaper({ title: '?' }) }],
  });
  const { score } = scorePapers(trainTaste(taste, empty), index);
  expect(score.every(Number.isFinite)).toBe(true);
  expect(scorePapers(train({ says: ['robots'] }), empty).score).toHaveLength(0);
  expect(papersToAskAbout(train({}), index)).toEqual([]);
});

test('a reason is the like or interest that a paper is close to, or nothing', () => {
  const model = train({
    says: ['medical imaging', 'no lichen surveys'],
    liked: votesOn('robots', 1, 102),
  });
  expect(reasonFor(model, index, first('scans'))).toEqual({ kind: 'interest', key: 0 });
  expect(reasonFor(model, index, first('robots'))).toEqual({ kind: 'liked', key: 102 });
  expect(reasonFor(model, index, first('imageMarks'))).toBeNull();
  expect(reasonFor(model, index, first('lichens'))).toBeNull();
});

test('the papers to ask about cover the parts of the topics', () => {
  const except = new Set([first('tools')]);
  const model = train({ topics: ['agents', 'safety'] });
  const subjects = papersToAskAbout(model, index, { count: 4 }).map((at) => pool[at]?.subject);
  expect(subjects.sort()).toEqual(['imageMarks', 'screens', 'textMarks', 'tools']);
  expect(new Set(papersToAskAbout(model, index, { count: 99, except })).size).toBe(31);
});
