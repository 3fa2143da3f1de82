import { expect, test } from 'vitest';
import { readableShare, splitInterest } from '../src/index.ts';

test.each([
  ['不要 medical imaging', '', ['medical imaging']],
  ['LLM agents，但不要 GUI agents、web agents', 'LLM agents，', ['GUI agents', 'web agents']],
  ['RLVR。对 robotics 不感兴趣', 'RLVR', ['对 robotics']],
  ['RLVR 的奖励设计', 'RLVR 的奖励设计', []],
])('English terms in “%s” are wanted or refused as the Chinese says', (text, wanted, unwanted) => {
  expect(splitInterest(text)).toEqual({ wanted, unwanted });
});

test.each([
  ['β-VAE and naïve Bayes', 'all'],
  ['RLVR 的奖励设计', 'part'],
  ['大模型的强化学习', 'none'],
  ['обучение с подкреплением', 'none'],
])('of “%s”, English papers can match %s', (text, share) => {
  expect(readableShare(text)).toBe(share);
});
