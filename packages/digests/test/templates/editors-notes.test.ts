import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileTemplate } from '../../src/templates/compile.ts';
import { readTemplateFiles } from '../../src/templates/folders.ts';
import { editorsNoteViews } from '../../src/views/editors-notes.ts';
import { digestWithNote } from '../../src/views/samples.ts';
import { labFiles, newsletter, shippedText } from './operator-folder.ts';

const TEXT = 'Lunch <b>moves</b> {{ date }}.\nSee https://lab.example.org/a?b=1&c=2.';
const view = digestWithNote(newsletter, TEXT);

const partsOf = (text: string) =>
  editorsNoteViews([{ text, group: null, held: { id: 1 } }], new Map())[0]?.lines.map(
    ({ parts }) => parts,
  ) ?? [];

async function compiled(own: Record<string, string>) {
  const files = await readTemplateFiles();
  for (const [path, text] of Object.entries(own)) files.set(path, { path, text });
  return compileTemplate(files, 'digests/lab', newsletter);
}

/** The standard template, as it was before it knew of editors' notes. */
const oldCopy = {
  ...labFiles(),
  'digests/lab/body.mjml': shippedText('digests/standard/body.mjml').replace(/.*editors-.*\n/, ''),
  'digests/lab/body.txt': shippedText('digests/standard/body.txt').replace(/.*editors-.*\n/, ''),
};

test.each([
  ['an old copy of the standard one', oldCopy, true],
  ['one with its own notes partial', { ...oldCopy, 'partials/notes.mjml': '' }, true],
  ['one that prints no notes', labFiles(), false],
  [
    'one that prints notes only if it has any',
    labFiles(
      '<mj-raw>{% if notes.size > 0 %}</mj-raw><mj-include path="notes.mjml" /><mj-raw>{% endif %}</mj-raw>',
    ),
    false,
  ],
  [
    'one that prints editors’ notes itself',
    labFiles('<mj-include path="editors-notes.mjml" />'),
    false,
  ],
])('a note is shown once, as text with links, under %s', async (_, own, isUnderMasthead) => {
  const template = await compiled(own);
  const { html, text } = template.render(view);
  expect(html.split('Lunch &lt;b&gt;moves&lt;/b&gt; {{ date }}.<br>See <a')).toHaveLength(2);
  expect(html).toContain('href="https://lab.example.org/a?b=1&amp;c=2"');
  expect(text.split(`== A note from the editor ==\n\n${TEXT}\n\n`)).toHaveLength(2);
  expect(html.indexOf('<h1') > 0 && html.indexOf('<h1') < html.indexOf('Lunch')).toBe(
    isUnderMasthead,
  );
  const without = template.render({ ...view, editorsNotes: [] });
  expect(without.html + without.text).not.toContain('A note from');
});

test('only http and https addresses become links, without the punctuation around them', () => {
  const text =
    '(https://a.example/x_(y)), "http://b.example". 见 https://c.example/d。javascript:alert(1) ftp://d.example e.example //f.example mailto:g@h.example';
  expect(partsOf(text)[0]?.flatMap(({ url }) => url ?? [])).toEqual([
    'https://a.example/x_(y)',
    'http://b.example',
    'https://c.example/d',
  ]);
});

test('any note comes out whole, and a link says where it goes', () => {
  const piece = fc.constantFrom(
    'https://',
    'http:',
    'a.example',
    '/',
    ' ',
    '\n',
    '"',
    '<',
    ')',
    '。',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 20 }), (text) => {
      const lines = partsOf(text);
      expect(lines.map((parts) => parts.map((part) => part.text).join('')).join('\n')).toBe(text);
      for (const { text: shown, url } of lines.flat())
        if (url) expect([url, /^https?:\/\/\S+$/.test(url)]).toEqual([shown, true]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
