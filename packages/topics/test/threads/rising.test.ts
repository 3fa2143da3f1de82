import { expect, test } from 'vitest';
import { countByAge, trendOf } from '../../src/threads/rising.ts';
import { range } from './invented-papers.ts';

const perDay = (ages: number[], count: number) => new Map(ages.map((age) => [age, count]));
const month = perDay(range(28), 500);
const burst = countByAge([0, 0, 1, 2, 2, 3, 4, 5, 6, 6, 10, 17, 24]);

test('growth compares the last week with what the earlier share predicts', () => {
  expect(trendOf(burst, month)).toEqual({ rising: true, growth: (10 + 1) / (1 + 1) });
  expect(trendOf(perDay(range(28), 2), month)).toEqual({ rising: false, growth: 1 });
});

test('a few papers are not enough, however large the ratio', () => {
  expect(trendOf(countByAge([0, 2, 4]), month)).toEqual({ rising: false, growth: 4 });
});

test('a thread that grows with the daily volume is not rising', () => {
  const volume = new Map([...month, ...perDay(range(7), 2500)]);
  const thread = new Map([...perDay(range(28), 1), ...perDay(range(7), 5)]);
  expect(trendOf(thread, volume)).toEqual({ rising: false, growth: 1 });
});

test('missing days do not make the last week look busy', () => {
  const ages = range(28).filter((age) => age < 7 || age > 21);
  expect(trendOf(perDay(ages, 4), perDay(ages, 500))).toEqual({ rising: false, growth: 1 });
});

test("one day's batch of papers is not a rise", () => {
  expect(trendOf(new Map([...perDay([3, 10, 17, 24], 1), [1, 40]]), month).rising).toBe(false);
});

test('a fresh install has no past to rise against', () => {
  expect(trendOf(perDay(range(7), 9), perDay(range(9), 500))).toEqual({ rising: false, growth: 1 });
});

test('a very large thread is judged without underflow', () => {
  const thread = new Map([...perDay(range(28), 100), ...perDay(range(7), 300)]);
  expect(trendOf(thread, month).rising).toBe(true);
});
