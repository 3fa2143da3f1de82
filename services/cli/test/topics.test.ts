import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ABOUT,
  addPapers,
  runCommand,
  scratchFolder,
  testClock,
  testInstance,
} from '@offprint/testing';
import { expect, test } from 'vitest';

const LICHENS = 'name: Lichens\ndescription: Lichens on walls.\nphrases:\n  - dry-stone walls\n';

test('a draft is tried on stored papers and on a file, and a list names each invalid file', async () => {
  const instance = await testInstance({}, testClock(new Date()));
  const { topicsDir } = instance.settings;
  const run = (...args: string[]) => runCommand(['topics', ...args], instance.environment);
  const paper = { title: 'Lichens of three valleys', abstract: ABOUT.nothing };
  await addPapers(instance, [paper, {}]);
  const [draft, papers] = [join(topicsDir, 'lichens.yaml'), join(scratchFolder(), 'papers.jsonl')];
  writeFileSync(draft, LICHENS);
  writeFileSync(papers, JSON.stringify({ id: '1', ...paper }));

  expect((await run('try', draft)).stdout).toMatch(
    /three valleys.*\nlichens catches 1 of 2 papers/,
  );
  expect((await run('try', draft, '--papers', papers)).stdout).toContain('catches 1 of 1 paper');

  writeFileSync(join(topicsDir, 'moths.yaml'), LICHENS.replace('phrases', 'phrase'));
  const { stdout, stderr } = await run('list');
  expect(stdout).toMatch(/^lichens +Lichens/m);
  expect(stderr).toMatch(/moths\.yaml:3: unknown key "phrase"/);
  expect(stderr).toContain(`Your topics go in ${topicsDir}`);
});
