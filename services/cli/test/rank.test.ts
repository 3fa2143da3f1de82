import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ABOUT, type Finished, runCommand, scratchFolder } from '@offprint/testing';
import { expect, test } from 'vitest';

const PAPERS = [
  { id: 'old', title: 'Lichens on walls', abstract: ABOUT.nothing, publishedAt: '2026-07-01' },
  { id: 'walls', title: 'More lichens', abstract: ABOUT.nothing, publishedAt: '2026-07-02' },
  { id: 'voices', title: 'Many voices', abstract: ABOUT.speech, publishedAt: '2026-07-02' },
  { id: 'rewards', title: 'Checked answers', abstract: ABOUT.rlvr, publishedAt: '2026-07-03' },
  { id: 'late', title: 'Late lichens', abstract: ABOUT.nothing, publishedAt: '2026-07-04' },
];

function rank(readers: string): Promise<Finished> {
  const path = join(scratchFolder(), 'papers.jsonl');
  writeFileSync(path, PAPERS.map((paper) => JSON.stringify(paper)).join('\n'));
  return runCommand(['rank', path, '--readers', '-', '--cache', 'unused'], {}, readers);
}

test("ranks the papers of a reader's period, with their tiers", async () => {
  const reader = {
    id: 'r',
    topics: ['speech'],
    likes: ['old'],
    after: '2026-07-01',
    until: '2026-07-03',
    wanted: 7,
  };
  const { stdout } = await rank(JSON.stringify(reader));
  expect(JSON.parse(stdout)).toEqual({
    reader: 'r',
    papers: [
      { id: 'walls', score: expect.any(Number), tier: 'pick' },
      { id: 'voices', score: expect.any(Number), tier: 'also' },
      { id: 'rewards', score: expect.any(Number), tier: null },
    ],
  });
});

test.each([
  ['{"id": "b", "likes": ["gone"]}', 'has no paper with the id "gone"'],
  ['{"id": "b", "topics": ["speach"]}', 'there is no topic "speach"'],
  ['{"id": "b", "until": "July"}', 'until must be a date'],
  ['{"id": "b", "like": ["old"]}', '"like"'],
  ['{"id": ', 'not valid JSON'],
])('refuses %s, naming the line', async (line, message) => {
  const { code, stdout, stderr } = await rank(`{"id": "a"}\n${line}\n`);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain('line 2: ');
  expect(stderr).toContain(message);
});
