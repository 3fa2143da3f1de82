import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { filesIn, findMessages } from '../../../scripts/messages.ts';
import { readCatalogue } from '../src/catalogues.ts';
import { acceptedLanguage, catalogues, say, sayDay, sayList, sayTime } from '../src/index.ts';

const messages = findMessages();

/** The names of a message's values and tags. */
function namesIn(elements) {
  return elements.flatMap(({ type, value, children = [], options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [children.length > 0 ? `<${value}>` : value]),
    ...namesIn([...children, ...Object.values(options).flatMap((option) => option.value)]),
  ]);
}
const namesOf = (text) => new Set(namesIn(new IntlMessageFormat(text, 'en').getAst()));

describe.each([...catalogues()].slice(1))('the catalogue of %s', (_tag, { messages: own }) => {
  test('lacks no message', () => {
    expect(messages.length).toBeGreaterThan(500);
    expect(messages.filter((english) => !own.get(english))).toEqual([]);
  });

  test('has none that is unused', () => {
    expect([...own.keys()].filter((english) => !messages.includes(english))).toEqual([]);
  });

  test('keeps the values and links of each', () => {
    const differing = [...own].filter(([english, translation]) => {
      const [given, used] = [namesOf(english), namesOf(translation)];
      // A count that only chooses between two wordings may go unused.
      const needed = [...given].filter(
        (name) => name !== 'n' || /#|\{n[,}](?! plural)/.test(english),
      );
      return [...used].some((name) => !given.has(name)) || needed.some((name) => !used.has(name));
    });
    expect(differing).toEqual([]);
  });
});

test("no reader's view or shipped mail has words outside a message, in any branch", () => {
  const names = /\b(arXiv|BibTeX|RIS|CSL JSON|PDF|API)\b/g;
  const files = [...filesIn('site/views'), ...filesIn('templates')].filter(
    (path) => !/\/admin\/|\.yaml$|direction\.html$/.test(path),
  );
  const bare = files.flatMap((path) => {
    const text = readFileSync(path, 'utf8')
      .replace(/\{%-? comment.*?endcomment -?%\}|<mj-style>.*?<\/mj-style>|<!--.*?-->/gs, '')
      .replace(/\{\{(?:'[^']*'|.)*?\}\}|\{%.*?%\}/gs, ' ');
    const labels = [...text.matchAll(/\b(?:aria-label|title|alt|placeholder)="([^"@]*)"/g)];
    const shown = [text.replace(/<[^>]*>|&\w+;/g, ' '), ...labels.map(([, label]) => label)];
    const words = shown
      .join(' ')
      .replace(names, '')
      .match(/[A-Za-z]{2,}/g);
    return words ? `${path}: ${words.join(' ')}` : [];
  });
  expect(bare).toEqual([]);
});

test("no error that only a reader's request can raise is a bare string", () => {
  const folders = [
    ...['readers', 'browsing', 'groups'].map((name) => `packages/flows/src/${name}`),
    ...['seed-papers', 'library'].map((name) => `packages/subscribers/src/${name}`),
    ...['pages', 'api', 'http'].map((name) => `services/web/src/${name}`),
  ];
  const bare = folders
    .flatMap(filesIn)
    .filter((path) => /UserError\(\s*['"`]/.test(readFileSync(path, 'utf8')));
  expect(bare).toEqual([]);
});

test.each([
  ['zh-CN,zh;q=0.9,en;q=0.8', 'zh-CN'],
  ['zh', 'zh-CN'],
  ['zh-Hans-SG', 'zh-CN'],
  ['en;q=0.5, zh-cn', 'zh-CN'],
  ['de, zh;q=0.8', 'zh-CN'],
  ['en-US,zh-CN;q=0.9', 'en'],
  ['zh-CN;q=0, en', 'en'],
  ['ja', 'en'],
  ['*', 'en'],
  ['not a_tag;;,q=', 'en'],
  [undefined, 'en'],
])('a browser that asks for %s gets %s', (header, language) => {
  expect(acceptedLanguage(header)).toBe(language);
});

test('dates and lists follow the language', () => {
  const time = sayTime(new Date('2026-07-31T22:05:00Z'), 'Asia/Shanghai');
  expect(time.in('en')).toBe('Sat 1 Aug, 06:05');
  expect(time.in('zh-CN')).toMatch(/^8月1日 ?周六 06:05$/);
  expect(sayDay('2026-07-31').in('zh-CN')).toBe('2026年7月31日星期五');
  expect(sayList(['A', 'B', 'C'], 'plain').in('zh-CN')).toBe('A、B、C');
  expect(sayList(['A', 'B', 'C'], 'plain').in('en')).toBe('A, B, C');
});

test('a note to translators is never shown, and a language with no catalogue reads English', () => {
  const save = say('Save // a paper');
  expect(['en', 'zh-CN', 'xx'].map(save.in)).toEqual(['Save', '收藏', 'Save']);
});

test('a catalogue may have a byte-order mark, and one that cannot be read is named', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'catalogue-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true }));
  const read = (file, bytes) => {
    writeFileSync(join(folder, file), bytes);
    return readCatalogue(join(folder, file));
  };
  const text = '{"name": "Français",\r\n"messages": {"Save": "Garder"}}';
  expect(read('fr.json', `\ufeff${text}`)).toEqual({
    name: 'Français',
    messages: new Map([['Save', 'Garder']]),
  });
  for (const bytes of [Buffer.from(text, 'latin1'), text.slice(0, -1), '{"name": "Français"}'])
    expect(() => read('fr.json', bytes)).toThrow('fr.json must be JSON in UTF-8');
  expect(() => read('fr_CA.json', text)).toThrow('a name such as pt-BR.json');
});
