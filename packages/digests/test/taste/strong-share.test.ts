import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { needShared } from '@offprint/testing';
import { expect, it } from 'vitest';
import { describeSample } from '../../src/taste/describe-sample.ts';
import { createTastePool, STRONG_AFFINITY } from '../../src/taste/taste-pool.ts';

it("takes about one of a real day's 500 papers, or none, to be close to ten likes", (context) => {
  const file = readFileSync(needShared(context, 'corpus', 'papers.jsonl.gz'));
  const lines = gunzipSync(file).toString().trim().split('\n').slice(-900);
  const papers = lines.map((line) => describeSample({ ...JSON.parse(line), vector: null }));
  const pool = createTastePool(papers.slice(400));
  const counts = Array.from({ length: 40 }, (_, reader) => {
    const liked = papers.slice(10 * reader, 10 * reader + 10);
    const { affinity } = pool.score({ liked, disliked: [], interests: [] });
    return affinity.filter((value) => value >= STRONG_AFFINITY).length;
  });
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  expect(mean).toBeGreaterThan(0.1);
  expect(mean).toBeLessThan(1.5);
});
