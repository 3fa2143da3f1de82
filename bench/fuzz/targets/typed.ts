import assert from 'node:assert/strict';
import { acceptedLanguage, languages } from '@offprint/language';
import { oneLine } from '@offprint/wording';
import { editorsNoteViews } from '../../../packages/digests/src/views/editors-notes.ts';
import { authorKeys, soughtKeys } from '../../../packages/papers/src/matching/name-keys.ts';
import { identifiersIn, proseIn } from '../../../packages/papers/src/search/pasted.ts';
import { MAX_QUERY_LENGTH, parseQuery } from '../../../packages/papers/src/search/query.ts';
import { exactQuery } from '../../../packages/papers/src/search/tsquery.ts';
import { splitAuthors } from '../../../packages/sources/src/formats/authors.ts';
import { parseAddress } from '../../../packages/subscribers/src/address.ts';
import { readAddresses } from '../../../packages/subscribers/src/transfer/cells.ts';
import { assertPrintable, asText, type Target } from '../target.ts';

// Short texts that people type or paste.

export const search: Target = {
  samples: [
    '"process reward" GiGPO OR ALFWorld -survey C++ β-VAE 飞蛾 Schölkopf',
    'Okafor, A. M., van der Berg, J., et al. (2020a). Moths. Lamps 12(3), 45. doi:10.1234/a(b).',
    'https://arxiv.org/pdf/2403.01234v2.pdf openreview.net/pdf?id=aB3 2024.acl-long.7 hep-th/9901001',
    String.raw`@article{k, title = {{M}oths at $x^2$ for Na{\"i}ve}, year = 2020}`,
  ],
  words: [' OR ', ' -', ' et al. ', 'a.', 'a-', '10.1234/', 'https://', '%2f', '<->', ':*', '!'],
  read(input): void {
    const text = asText(input).slice(0, MAX_QUERY_LENGTH);
    assert(identifiersIn(text).length <= 20, 'There are too many identifiers to look up');
    const { query } = parseQuery(proseIn(text));
    assert(query.wanted.length <= 60, 'There are too many clauses');
    if (query.wanted.length === 0) return;
    const shape = exactQuery(query)
      .replace(/[a-z\d]{1,2000}(?::B)?/g, 'w')
      .replace(/ (?:[|&]|<->) !?/g, '+');
    assert(/^\(*w\)*(?:\+\(*w\)*)*$/.test(shape), 'PostgreSQL cannot read the query');
  },
};

export const names: Target = {
  samples: [
    'Ada M. Okafor (Lamp (North) Lab), Jan van der Berg Jr. and Xiao-Ming Müller et al.',
    'Okafor, A. M.; O’Brandt, Z., III; Tamm IJ',
    '王小明1，李 华、山田, 太郎 等',
  ],
  words: [' and ', ', ', 'Jr.', ' et al.', 'A.', 'van ', '王', 'ü', 'ﷺ'],
  read(input): void {
    const authors = splitAuthors(asText(input).slice(0, 100_000));
    assertPrintable(authors);
    for (const name of authors.slice(0, 50)) {
      const keys = authorKeys(name);
      for (const key of keys) assert(/^[a-z\d]{1,2000}$/.test(key), 'A key is no plain word');
      const isFound = soughtKeys(name).some((key) => keys.includes(key));
      assert(isFound || keys.length === 0, 'A name does not find itself');
    }
  },
};

export const colleagues: Target = {
  samples: [
    'Lee, Ann <ann@example.org>; "Bo" <bo@bücher.example>,\nmailto:cy@example.org di@example.org',
    '王 <wang@example.org>，li@example.org、\r\n',
  ],
  words: ['a@b.example', ', ', '<', '>', 'mailto:'],
  read(input): void {
    const text = asText(input);
    const emails = readAddresses(text);
    for (const email of emails) {
      assert(/^[^\s@,;<>"]+@[a-z\d.-]+$/.test(email), 'An address is not one recipient');
      assert(parseAddress(email) === email, 'An address changes when it is read again');
    }
  },
};

export const notes: Target = {
  samples: [
    'See https://example.org/a_(b)?c=1&d#e, or (http://ann@bücher.example:8080/).\n见https://example.org/蛾。好',
  ],
  words: ['https://', 'javascript:', '//', 'ftp://a.example', 'a.', 'xn--', '。', '\n'],
  read(input): void {
    const lines = asText(input).slice(0, 1500).split('\n');
    const text = lines.map((line) => oneLine(line, 1500)).join('\n');
    const [view] = editorsNoteViews([{ text, group: null, held: { id: 1 } }], new Map(), 'en');
    const shown = view?.lines.map(({ parts }) => parts.map((part) => part.text).join(''));
    assert(shown?.join('\n') === text, 'The note changes');
    for (const { text, url } of view?.lines.flatMap(({ parts }) => parts) ?? [])
      assert(!url || (url === text && /^https?:\/\/\S+$/i.test(url)), 'A link is not as shown');
  },
};

export const language: Target = {
  samples: ['zh-Hant-TW,zh;q=0.9,en-GB-u-ca-gregory;q=0.8,*;q=0.1', 'de-CH-1901, x-a, und'],
  words: ['-x-a', '-u-', '-t-en', ';q=', 'und', 'i-klingon', '-Hans', '-419', '_'],
  read(input): void {
    const chosen = acceptedLanguage(input.toString('latin1', 0, 16_000));
    assert(languages().includes(chosen), 'The language is not on offer');
  },
};
