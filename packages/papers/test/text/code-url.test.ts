import { expect, it } from 'vitest';
import { findCodeUrl } from '../../src/text/code-url.ts';

const REPOSITORY = 'https://github.com/moss/heron_net';

it.each([
  ['at the end of a sentence', `Code is at ${REPOSITORY}.`],
  ['in TeX', String.raw`See \href{https://github.com/moss/heron\_net}{our code}.`],
  ['in Markdown', `See [code](${REPOSITORY}/).`],
  ['without a scheme', 'Code: github.com/moss/heron_net'],
  ['broken by a line break', 'Code: https: //github.com/ moss/heron_net'],
  ['run into the next sentence', `Code: ${REPOSITORY}.We hope it helps.`],
  ['after borrowed code', `We build on https://github.com/a/b. Our code is at ${REPOSITORY}`],
])('finds a repository %s', (_name, abstract) => expect(findCodeUrl(abstract)).toBe(REPOSITORY));

it("finds a repository on an institute's GitLab", () => {
  expect(findCodeUrl('Code: https://gitlab.uni.test/lab/x.')).toBe('https://gitlab.uni.test/lab/x');
});

it.each([
  ['an account page', 'See https://github.com/moss/.'],
  ["somebody else's code", `Our method is based on ${REPOSITORY}.`],
  ['a look-alike host', 'Code: https://notgithub.com/a/b and https://github.com.x.test/a/b'],
  ['another scheme', 'Code: ftp://github.com/a/b'],
])('ignores %s', (_name, abstract) => expect(findCodeUrl(abstract)).toBeNull());
