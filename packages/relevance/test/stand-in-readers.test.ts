import { describe, expect, it } from 'vitest';
import { standInReaders } from '../../../bench/ranking-readers.ts';

/** Each day holds the given papers first, then strangers' papers up to `size`. */
function readersOf(days: string[][][], size = 30) {
  const papers = days.flatMap((own, day) =>
    Array.from({ length: size }, (_, at) => ({
      authors: own[at] ?? [`Stranger ${day} ${at}`],
      day: `2031-01-0${day + 1}`,
      category: 'cs.CV',
    })),
  );
  const { tuning, test } = standInReaders(papers);
  return [...tuning, ...test];
}

const pair = ['Ada', 'Ben'];

describe('the stand-in readers that ranking is measured on', () => {
  it('like only earlier days, and never share a paper', () => {
    const readers = readersOf([[pair], [pair], [pair, pair]], 31);
    expect(readers).toMatchObject([{ liked: [0, 31], target: 63 }]);
    expect(readers[0]?.candidates).toEqual(Array.from({ length: 30 }, (_, at) => 63 + at));
  });

  it('are linked through chains of co-authors, which namesakes lack', () => {
    expect(readersOf([[pair], [['Ada', 'Cy']], [['Ada', 'Ben', 'Cy']]])).toHaveLength(1);
    expect(readersOf([[pair], [pair], [['Ada', 'Cy']]])).toEqual([]);
  });

  it('need three days, 30 candidates and at most 20 authors', () => {
    const crowd = Array.from({ length: 21 }, (_, at) => `Author ${at}`);
    expect(readersOf([[pair, pair], [pair]])).toEqual([]);
    expect(readersOf([[pair], [pair], [pair]], 29)).toEqual([]);
    expect(readersOf([[crowd], [crowd], [crowd]])).toEqual([]);
  });
});
