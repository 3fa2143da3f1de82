import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { needShared } from '@offprint/testing';
import { expect, it } from 'vitest';
import { classifyBounce } from '../../src/bounces/classify-bounce.ts';

it.for(['\n', '\r\n'])(
  'agrees with the labels of real bounces, lines ending %j',
  async (end, context) => {
    const folder = needShared(context, 'bounces');
    const expected = JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8'));
    const found: Record<string, unknown> = {};
    for (const name of Object.keys(expected)) {
      const source = (await readFile(join(folder, name), 'latin1')).replace(/\r?\n/g, end);
      const { kind, recipient } = await classifyBounce(Buffer.from(source, 'latin1'));
      found[name] = { kind, recipient };
    }
    expect(found).toEqual(expected);
  },
);

it.for([
  ['sender-limit', 'blocked', 'ilse@vantor.example'],
  ['blocklist-link', 'blocked', 'ravi@orlen.example'],
  ['live-mailbox', 'blocked', 'odile@marsh.example'],
  ['help-address', 'hard', 'yara@quill.example'],
  ['dead-domain', 'hard', 'mirko@gmial.example'],
  ['supplementary', 'hard', 'greta@fenwick.example'],
])('reads the case %s as %s', async ([name, kind, recipient], context) => {
  const source = await readFile(needShared(context, 'cases', `bounce-${name}.eml`));
  expect(await classifyBounce(source)).toMatchObject({ kind, recipient });
});
