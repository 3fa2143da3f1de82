import { describe, expect, it } from 'vitest';
import { fitLogistic, seededRandom, shuffled, sigmoid } from '../../src/tagger/logistic.ts';
import { rowAt } from '../../src/tagger/rows.ts';

describe('logistic regression', () => {
  const fitting = { width: 1, cost: 1, passes: 30 };

  it('finds the rate of a class', () => {
    const examples = Array.from({ length: 2000 }, (_, i) => {
      return { row: rowAt(0, [1]), target: Number(i % 4 === 0) };
    });
    expect(sigmoid(fitLogistic(examples, fitting)[0] ?? 0)).toBeCloseTo(0.25, 2);
  });

  it('corrects only what an offset leaves wrong', () => {
    const examples = Array(2000).fill({ row: rowAt(0, [1]), target: sigmoid(3), offset: 2 });
    expect(fitLogistic(examples, fitting)[0]).toBeCloseTo(1, 1);
  });

  it('stays finite against an extreme offset', () => {
    const example = { row: rowAt(0, [1]), target: 1, offset: -5000 };
    expect(fitLogistic([example], { ...fitting, cost: 7 })[0]).toBeCloseTo(7);
  });
});

it('shuffles without losing anything, and alike for a seed', () => {
  const items = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const order = shuffled(items, seededRandom(1));
  expect(order).not.toEqual(items);
  expect(order.toSorted()).toEqual(items);
  expect(shuffled(items, seededRandom(1))).toEqual(order);
});
