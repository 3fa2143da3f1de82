import { writeCitations } from '@offprint/papers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLabels, tidyNote } from '../src/library/annotations.ts';
import { planImport } from '../src/library/plan-import.ts';
import { readLibrary } from '../src/library/read-library.ts';
import { readAddresses } from '../src/transfer/cells.ts';

// All works and people here are invented.

const BIBTEX = String.raw`@string{jms = "Journal of Moth Studies"}
@article{Okafor:2019,
  author = {Okafor, Ada M. and Jan van der Berg and M{\"u}ller, Jr., J. and {Salt and Pepper Lab} and Fran\c cois Roy and others},
  title = {Moths at {R}\&{D} Lamps},
  journal = jms, year = 2019, month = mar, volume = 4, number = {2}, pages = {10--19},
  doi = {https://doi.org/10.1234/a\_b},
  keywords = {moths; Lamps, to read},
  note = {Compare arXiv:2401.00002},
  annote = {Ask Andr{\'e}},
}
@inproceedings{child, author = {王小明}, title = {深度飞蛾 at β = 2}, crossref = {parent}}
@proceedings{parent, editor = {Sam Reed}, title = {Moths 2020}, year = {2020}, publisher = {Lamp Press}}
@mastersthesis{thesis, author = {Wałęsa, Ewa}, title = {On Wicks}, school = {Lamp University}, year = 2001}
@online{site, title = {A Page}, date = {2021-05-04}, url = {https://example.org/a?b=1&c=%20}}
@misc{bad key, title = {Lanterns}, note = {arXiv:2403.01234 [cs]}, abstract = {We save 40\%.}}
@book{cut, title = {Cut o`;

function read(text) {
  const remarks = [];
  const entries = [...readLibrary(text, remarks)];
  return { entries, remarks: remarks.map(String) };
}

const write = (entries, format) =>
  writeCitations(
    entries.map(({ work, ...own }) => ({ ...work, ...own, isOnlyCopy: true })),
    format,
    'all',
  ).text;

test('an entry keeps its own names, venue, date, key, note and keywords', () => {
  const { entries, remarks } = read(BIBTEX);
  expect(entries[0]).toEqual({
    key: 'Okafor:2019',
    note: 'Ask André\n\nCompare arXiv:2401.00002',
    labels: ['moths', 'Lamps', 'to read'],
    work: {
      type: 'article',
      title: 'Moths at R&D Lamps',
      authors: [
        { family: 'Okafor', given: 'Ada M.' },
        { family: 'van der Berg', given: 'Jan' },
        { family: 'Müller', given: 'J.', suffix: 'Jr.' },
        { family: 'Salt and Pepper Lab' },
        { family: 'Roy', given: 'François' },
        { family: 'others' },
      ],
      venue: 'Journal of Moth Studies',
      year: '2019',
      month: 3,
      volume: '4',
      number: '2',
      pages: '10-19',
      doi: '10.1234/a_b',
    },
  });
  expect(entries.slice(1)).toMatchObject([
    { work: { type: 'inproceedings', venue: 'Moths 2020', year: '2020' } },
    { work: { editors: [{ family: 'Reed' }], publisher: 'Lamp Press' } },
    { work: { type: 'mastersthesis', venue: 'Lamp University' } },
    { work: { type: 'misc', year: '2021', month: 5, url: 'https://example.org/a?b=1&c=%20' } },
    { key: undefined, note: '', work: { arxivId: '2403.01234' } },
  ]);
  expect(remarks).toEqual([
    expect.stringContaining('cannot cite the key bad key'),
    expect.stringContaining('"cut" is cut off'),
  ]);
});

test.each(['bibtex', 'ris', 'csl'])('an export as %s reads back the same', (format) => {
  const entries = read(BIBTEX).entries.map((entry) => ({ ...entry, key: entry.key ?? 'last' }));
  expect(read(write(entries, format))).toEqual({ entries, remarks: [] });
  const unit = fc.constantFrom(
    ...'a中😀{}\\$%@"<&\n',
    '\n@misc{a,',
    '\nER  - ',
    '\nTY  - JOUR',
    '<p>',
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const note = tidyNote(text);
      const back = read(write([{ ...entries[0], note }], format)).entries;
      expect(back.map((entry) => entry.note)).toEqual([note]);
    }),
    { seed: 1 },
  );
});

test("Zotero's RIS and CSL JSON bring their notes and tags, and an address is no key", () => {
  const ris =
    'TY  - CONF\nTI  - Moths\nAU  - Reed, Sam\nC3  - Moths 2020\nDA  - 2020/07//\nSP  - 1\nEP  - 9\nKW  - a\nKW  - b\nN1  - <p>Read &amp; cite</p>\nER  - ';
  const item = {
    id: 'http://zotero.org/users/1/items/A',
    type: 'paper-conference',
    title: 'Moths',
    author: [{ family: 'Reed', given: 'Sam' }],
    'container-title': 'Moths 2020',
    issued: { 'date-parts': [['2020', 7]] },
    page: '1-9',
    keyword: 'a, b',
    note: 'Read & cite',
  };
  const work = {
    type: 'inproceedings',
    title: 'Moths',
    authors: item.author,
    venue: 'Moths 2020',
    year: '2020',
    month: 7,
    pages: '1-9',
  };
  for (const text of [ris, ris.replace('TY  -', 'TY  –'), JSON.stringify([item])])
    expect(read(text)).toEqual({
      entries: [{ work, note: 'Read & cite', labels: ['a', 'b'] }],
      remarks: [],
    });
});

test('a key of digits comes back from CSL JSON, where a bare id of digits is no key', () => {
  const items = [{ id: '1984', 'citation-key': '1984' }, { id: 7 }];
  const { entries } = read(JSON.stringify(items.map((item) => ({ ...item, title: '1984' }))));
  expect(entries.map(({ key }) => key)).toEqual(['1984', undefined]);
});

test.each([
  ['2020 Mar 14', 3],
  ['14 March 2020', 3],
  ['03/04/2020', undefined],
])('the date %s has the month %s', (date, month) => {
  const [{ work }] = read(`PMID- 7\nTI  - Moths\nDP  - ${date}`).entries;
  expect([work.year, work.month]).toEqual(['2020', month]);
});

test.each(['```json', '// Mine'])('JSON after %s is not taken for a list of ids', (line) => {
  const items = [{ title: 'Moths' }, { title: 'Lamps', number: 'arXiv:2403.01234' }];
  expect(() => read(`${line}\n${JSON.stringify(items)}`)).toThrow('The JSON is cut off or damaged');
});

test.each([...'，；、'])('%s parts labels, pasted ids and pasted addresses', (mark) => {
  expect(splitLabels([`飞蛾${mark}待读`])).toEqual(['飞蛾', '待读']);
  const { entries } = read(`arXiv：2403.01234${mark}2403.01235。`);
  expect(entries.map(({ work }) => work.arxivId)).toEqual(['2403.01234', '2403.01235']);
  expect(readAddresses(`a@example.org${mark}王 <b@example.org>${mark}`)).toEqual([
    'a@example.org',
    'b@example.org',
  ]);
});

test('a second import of any file adds nothing, and no two items share a key', () => {
  const file = fc.array(
    fc.record({
      key: fc.constantFrom(undefined, 'a', 'A', 'b', 'a-2', 'reed2020moths'),
      work: fc.record({
        title: fc.constantFrom('Moths', 'Lamps', 'Introduction'),
        year: fc.constantFrom('2020', '2021'),
        authors: fc.constantFrom([], [{ family: 'Reed' }], [{ family: 'Roy' }]),
      }),
      note: fc.constantFrom('', 'good'),
      labels: fc.constant([]),
    }),
  );
  fc.assert(
    fc.property(file, file, (first, second) => {
      const held = [];
      const add = (entries) => {
        const { added } = planImport(held, entries, []);
        for (const item of added) held.push({ ...item, id: held.length, paperId: null });
        return added.length;
      };
      add(first);
      add(second);
      expect(add(second)).toBe(0);
      expect(new Set(held.map(({ citationKey }) => citationKey.toLowerCase())).size).toBe(
        held.length,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['values', `[${'{},'.repeat(800_000)}{}]`],
  ['lines', `TY  - JOUR\nTI  - Moths${'\r'.repeat(1_500_001)}`],
  ['names', `@book{a, title = {Moths}, author = {${'A and '.repeat(1_500_001)}B}}`],
  ['words', 'a '.repeat(1_500_001)],
])('a file of too many %s is refused before it is parsed', (_parts, text) => {
  expect(() => read(text)).toThrow('more than 1,500,000 lines, names and values');
});

test.each([
  ['title', 1000, (length) => 'a'.repeat(length)],
  ['abstract', 10_000, (length) => 'a'.repeat(length)],
  ['author', 5000, (length) => Array(length).fill('Sam Reed')],
])('an entry whose %s is cut to %i is named', (field, most, fill) => {
  const remarksAt = (length) => read(JSON.stringify({ title: 'a', [field]: fill(length) })).remarks;
  expect(remarksAt(most)).toEqual([]);
  expect(remarksAt(most + 1)).toEqual([expect.stringContaining('was cut short')]);
});

test('an entry is named if its note or labels do not fit beside those already there', () => {
  const [entry] = read('@book{a, title = {Moths}, annote = {More}, keywords = {new}}').entries;
  const labels = Array.from({ length: 50 }, (_, n) => `label ${n}`);
  const held = { id: 1, paperId: null, citationKey: 'a', work: entry.work };
  const remarks = [];
  planImport([{ ...held, note: 'x'.repeat(10_000), labels }], [entry], remarks);
  expect(remarks.map(String)).toEqual([
    'The note on “Moths” was cut to 10,000 characters.',
    'Some keywords of “Moths” were too long or too many to be labels.',
  ]);
});

test.each([' and more', '🦋'])('a note that is cut at "%s" ends on a whole character', (ending) => {
  const kept = 'x'.repeat(9999);
  const noted = (note) => read(JSON.stringify({ title: 'Moths', note })).entries[0];
  expect(noted(kept + ending).note).toBe(kept);
  const held = { id: 1, paperId: null, citationKey: 'a', work: noted('').work, labels: [] };
  const { annotated } = planImport([{ ...held, note: kept.slice(3) }], [noted(`y${ending}`)], []);
  expect([...annotated].map(({ note }) => note.slice(-4))).toEqual(['x\n\ny']);
});

test("a word processor's line breaks are a note's too", () => {
  expect(tidyNote('a\u2028b\u2029c\u0085d\r\ne')).toBe('a\nb\nc\nd\ne');
});
