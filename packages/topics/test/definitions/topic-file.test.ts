import { UserError } from '@offprint/errors';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { parseTopicFile } from '../../src/definitions/topic-file.ts';

const HEAD = 'name: Bees\ndescription: Models of hives.\n';

function parse(source: string | Buffer, fileName = 'bees.yaml') {
  return parseTopicFile(fileName, Buffer.from(source));
}

describe('a topic file', () => {
  it('needs only a name and a description', () => {
    expect(parse(HEAD, 'topics/Bees.YML')).toEqual({
      slug: 'bees',
      name: 'Bees',
      group: 'Other',
      description: 'Models of hives.',
      phrases: [],
      exclusions: [],
      examples: [],
    });
  });

  it('keeps scalars as text, and drops repeats and versions', () => {
    const examples = 'examples: [2403.15670, "https://arxiv.org/abs/2403.15670v2"]';
    const topic = parse(`${HEAD}phrases: [no, 3.10, no]\nexclusions:\n${examples}`);
    expect(topic).toMatchObject({
      phrases: ['no', '3.10'],
      exclusions: [],
      examples: ['2403.15670'],
    });
  });

  const accented = 'name: Café\r\ndescription: Hives.\r\n';
  it.each([
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${accented}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${accented}`, 'utf16le')],
    ['UTF-16BE without a mark', Buffer.from(accented, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(accented, 'latin1')],
  ])('is read from %s', (_encoding, bytes) => {
    expect(parse(bytes).name).toBe('Café');
  });

  it.each([
    ['', 'bees.yaml:1: the file is empty'],
    ['name: Bees', 'bees.yaml:1: "description" is missing'],
    ['name: Bees\ndescripton: Hives.', 'bees.yaml:2: unknown key "descripton"'],
    [`${HEAD}name: Wasps`, 'bees.yaml:3: this key appears twice'],
    [`${HEAD}phrases: hive`, 'bees.yaml:3: "phrases" must be a list'],
    [`${HEAD}phrases:\n  - hive\n  - "!!"`, 'bees.yaml:5: item 2 of "phrases" has no words'],
    [`${HEAD}examples:\n  - a paper`, 'bees.yaml:4: item 1 of "examples" is not an arXiv id'],
    [`${HEAD}phrases:\n  - *hive`, 'bees.yaml:4: no anchor is named "hive"'],
    [`${HEAD}group: Insects: social`, 'bees.yaml:3: check the indentation'],
    [`${HEAD}---\n${HEAD}`, 'bees.yaml:3: a second document starts here'],
    ['- hive', 'bees.yaml:1: a topic must be "key: value" lines'],
  ])('names the line and the cause in %j', (source, message) => {
    expect(() => parse(source)).toThrow(message);
  });

  it.each([
    ['nested brackets', `${HEAD}phrases: ${'['.repeat(50_000)}`, 'bees.yaml:3: nested more than'],
    ['nested dashes', `${HEAD}phrases:\n${'- '.repeat(50_000)}a`, 'bees.yaml:4: nested more than'],
    ['aliases', `${HEAD}phrases: [&a hive${', *a'.repeat(60)}]`, 'more than 50 aliases'],
    ['items', `${HEAD}phrases: [${'a,'.repeat(1001)}]`, 'has more than 1000 items'],
    ['bytes', `${HEAD}#${'x'.repeat(140_000)}`, 'larger than 128 KB'],
  ])('refuses too many %s', (_what, source, message) => {
    expect(() => parse(source)).toThrow(message);
  });

  it('refuses a file name that cannot be a slug', () => {
    expect(() => parse(HEAD, 'bees, wasps.yaml')).toThrow('name the file like my-topic.yaml');
  });

  it('reads back any phrases that were written as YAML', () => {
    const phrase = fc.string({ maxLength: 40 }).map((text) => `a${text}z`.replace(/\s+/g, ' '));
    const roundTrip = fc.property(fc.uniqueArray(phrase), (phrases) => {
      expect(parse(HEAD + stringify({ phrases })).phrases).toEqual(phrases);
    });
    fc.assert(roundTrip, { seed: 1 });
  });

  it('meets any damage with a topic or an error that names a line', () => {
    const marks = [...':-[]{}&*!|>"\'#%?\n\t\0 ', 'phrases', 'name', '__proto__', '<<', '!!set '];
    const damage = fc.array(fc.constantFrom(...marks), { maxLength: 30 });
    const survives = fc.property(damage, fc.nat(HEAD.length), (pieces, at) => {
      try {
        expect(parse(HEAD.slice(0, at) + pieces.join('') + HEAD.slice(at)).slug).toBe('bees');
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
        expect((error as UserError).message).toMatch(/^bees\.yaml:\d+: \S/);
      }
    });
    fc.assert(survives, { seed: 1, numRuns: 2000 });
  });
});
