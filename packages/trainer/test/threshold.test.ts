import { describe, expect, it } from 'vitest';
import { chooseThreshold, type Outcome } from '../src/threshold.ts';

const right = (count: number, probability: number): Outcome[] =>
  Array(count).fill({ probability, applies: true });
const wrong = (count: number, probability: number): Outcome[] =>
  Array(count).fill({ probability, applies: false });

describe("a topic's threshold", () => {
  it('stays at 0.6 when no tag is wrong, or there are none', () => {
    expect(chooseThreshold([...right(10, 0.9), ...wrong(90, 0.1)])).toBe(0.6);
    expect(chooseThreshold([])).toBe(0.6);
  });

  it('rises just past the mistakes when few labels vouch for the precision', () => {
    expect(chooseThreshold([...right(45, 0.9), ...wrong(5, 0.67)])).toBe(0.7);
    expect(chooseThreshold([...right(450, 0.9), ...wrong(50, 0.67)])).toBe(0.6);
  });

  it('keeps four fifths of the right tags', () => {
    expect(chooseThreshold([...right(70, 0.9), ...right(30, 0.72), ...wrong(40, 0.77)])).toBe(0.7);
  });

  it('stops at 0.8', () => {
    expect(chooseThreshold([...right(50, 0.99), ...wrong(50, 0.85)])).toBe(0.8);
  });
});
