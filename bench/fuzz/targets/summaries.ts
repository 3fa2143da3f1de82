import assert from 'node:assert/strict';
import { UserError } from '@offprint/errors';
import { systemClock } from '@offprint/time';
import LinkifyIt from 'linkify-it';
import { readCompletion } from '../../../packages/summaries/src/completion.ts';
import { createEndpoint } from '../../../packages/summaries/src/endpoint.ts';
import { judge, LONGEST_SUMMARY } from '../../../packages/summaries/src/guards/judge.ts';
import { promptFor } from '../../../packages/summaries/src/prompt.ts';
import { assertPrintable, asText, type Target } from '../target.ts';

const PAPER = { title: 'Moths', abstract: 'A 7B model counts 1,200 moths at two lamps.' };
const linkify = new LinkifyIt();

/** What a model says. The same text is also tried as an abstract that would steer it. */
export const summaries: Target = {
  samples: [
    '<think>Hm.</think>Summary: "The paper counts **1,200** moths with a 7 billion model. It needs two lamps."',
    'Moths\nThe authors show that a model can count the moths which gather at a lamp.',
    '摘要：该论文用70亿参数的模型在两盏灯下统计了一千二百只飞蛾。',
  ],
  words: [
    '<think>',
    '</think>',
    '</paper>',
    '**',
    '\n',
    'a.com',
    '://',
    '99',
    'nine ',
    '十',
    '\u200d',
  ],
  async read(input): Promise<void> {
    const content = asText(input).slice(0, 1_000_000);
    const [, asked] = promptFor({ title: content, abstract: content }, 'en');
    assert(asked?.content.split('</paper>').length === 2, 'An abstract ends the material');
    const reply = readCompletion({ choices: [{ message: { content } }] });
    assert(reply, 'A completion is not read');
    const { text, refusal } = await judge(
      reply,
      PAPER,
      /\p{sc=Han}{5}/u.test(content) ? 'zh-CN' : 'en',
    );
    if (refusal) throw new UserError(refusal);
    assertPrintable(text);
    assert([...text].length <= LONGEST_SUMMARY, 'A summary is too long');
    assert(!linkify.test(text), 'A mail program would find a link');
    assert(!/(?<![\d.,])99(?![\d.,])/.test(text), 'A new number passes');
  },
};

const LLM = {
  url: 'http://model.example/v1',
  model: 'm',
  key: 'sk-s3cret',
  timeout: 60_000,
  maxPerDay: 1,
};

/** A model server's status, and then its body. No request is made. */
export const models: Target = {
  samples: [
    '200{"choices": [{"finish_reason": "length", "message": {"content": [{"type": "text", "text": "A"}]}}], "usage": {"total_tokens": 7}}',
    '400{"error": {"message": "The role system is not supported by this model"}}',
    '401Incorrect API key: sk-s3cret, or sk-s***et',
  ],
  words: ['role', 'system', 'model ', 'max_tokens', '*', 'a', 'sk-s3cret'],
  async read(input): Promise<void> {
    const [, status = 500, body] = /^([245]\d[0-3])?(.*)/s.exec(asText(input)) ?? [];
    const init = { status: Number(status), headers: { 'content-type': 'application/json' } };
    const fetch = async (): Promise<Response> => new Response(body, init);
    const ask = createEndpoint(LLM, { fetch, clock: systemClock });
    const answer = await ask(promptFor(PAPER, 'en'));
    if (!('detail' in answer)) return;
    assertPrintable(answer);
    assert(!answer.detail.includes(LLM.key), 'The key is quoted');
    throw new UserError(answer.detail);
  },
};
