import { UserError } from '@offprint/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  MAX_SEED_BYTES,
  readSeedPapers as readInAnyLanguage,
} from '../src/seed-papers/read-seed-papers.ts';

function readSeedPapers(input: string | Uint8Array) {
  const { seeds, skipped } = readInAnyLanguage(input);
  return { seeds, skipped: skipped.map(String) };
}
type SeedPaperList = ReturnType<typeof readSeedPapers>;

const ZOTERO = String.raw`% Encoding: UTF-8
@misc{okafor_sparse_2024,
	title = {Sparse {Lanterns}: {mBERT} at \$O(n{\textasciicircum}2)\$ for {Na{\"i}ve} {R}\&{D}},
	url = {http://arxiv.org/abs/2403.01234},
	abstract = {We save 40\% of \$5 and \$6, {\textbackslash}textit\{fast\}.
Write to a@b{c}.},
	month = mar,
	file = {Full Text:C\:\\Users\\ann\\moths.pdf:application/pdf},
}
`;

function attempt(input: string | Uint8Array): SeedPaperList | undefined {
  try {
    return readSeedPapers(input);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

test('pasted ids and links are read in any form, once each, and the rest is named by line', () => {
  const { seeds, skipped } = readSeedPapers(
    '2403.01234v2, arXiv: 2401.00002; hep-th/9901001 2403.01234\r\n\r\n' +
      '1. [Moths](https://arxiv.org/pdf/2001.00003v1.pdf)\nhttps://huggingface.co/papers/2502.00004.\n' +
      '2403.012 2403.01235\nSome title',
  );
  expect(seeds.map(({ arxivId }) => arxivId).join(' ')).toBe(
    '2403.01234 2401.00002 hep-th/9901001 2001.00003 2502.00004 2403.01235',
  );
  expect(skipped).toEqual([
    'Line 5: "2403.012" is not an arXiv id or link.',
    'Line 6: "Some title" is not an arXiv id or link.',
  ]);
});

test.each([
  ['text', ZOTERO],
  ['UTF-16 from Windows', Buffer.from(`\ufeff${ZOTERO.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('a Zotero export loses its escapes and protective braces, as %s', (_, input) => {
  expect(readSeedPapers(input)).toEqual({
    seeds: [
      {
        arxivId: '2403.01234',
        title: 'Sparse Lanterns: mBERT at O(n²) for Naïve R&D',
        abstract: 'We save 40% of $5 and $6, fast. Write to a@bc.',
      },
    ],
    skipped: [],
  });
});

test.each([
  [
    String.raw`{{{Deep Moths}} and {{\emph{Lamps}}} in {\v{S}}koda}`,
    'Deep Moths and Lamps in Škoda',
  ],
  [String.raw`{The \mkbibquote{{{Moth}}} {$k$}-{NN}}`, 'The “Moth” k-NN'],
  [
    String.raw`{{{Moth}}\textendash{{Lamp Models}}, Day\textendash Night}`,
    'Moth–Lamp Models, Day–Night',
  ],
  [
    String.raw`{A {\textdollar}2{\textdollar}-way {\textdollar}{\textbackslash}ell{\_}1{\textdollar} at {\textdollar}5}`,
    'A 2-way ℓ₁ at $5',
  ],
  [
    String.raw`{{\textless}i{\textgreater}Moths{\textless}/i{\textgreater} \&amp; CO<sub>2</sub>}`,
    'Moths & CO₂',
  ],
  ['"Moths, " # "Lamps"', 'Moths, Lamps'],
])('the title %s is read', (tex, title) => {
  expect(readSeedPapers(`@Article(key, TITLE = ${tex})`).seeds[0]?.title).toBe(title);
});

test.each([
  ['eprint = {2401.00002v2}, eprinttype = {arXiv}', '2401.00002'],
  ['journal={arXiv preprint arXiv:2401.00002}', '2401.00002'],
  ['doi = {10.48550/ARXIV.2401.00002}', '2401.00002'],
  ['note = {Comment: 9 pages\narXiv: 2401.00002 [cs]}', '2401.00002'],
  [String.raw`howpublished = {\url{https://arxiv.org/abs/2401.00002}}`, '2401.00002'],
  ['journal = {CoRR}, volume = {abs/2401.00002}', '2401.00002'],
  ['journal = {Computing Research Repository}, volume = {arXiv:2401.00002}', '2401.00002'],
  ['journal = {arXiv preprint}, pages = {2401.00002}', '2401.00002'],
  ['journal = {Moths}, volume = {2401.00002}', null],
  ['number = {2401.00002}, doi = {10.1000/2401.00002}', null],
  ['note = {Extends arXiv:2001.00001}, eprint = {2401.00002}', '2401.00002'],
])('%j gives the id %s', (fields, arxivId) => {
  expect(readSeedPapers(`@misc{key, title = {Moths}, ${fields}}`).seeds[0]?.arxivId).toBe(arxivId);
});

test.each([
  '@web_page{a, title = {Moths}}',
  '@journal-article\n{a,\ntitle = {Moths}}',
  '@ misc{a, title = {Moths},\n ,\n year = 2025}',
  '@misc{a, year = , month = Jan 2020, Early Access Date = {x}, title = {Moths}}',
  '@misc{M{\\"u}ller, J.2020,\n title = {Moths}}',
  '@misc{title = {Moths}}',
])('the entry %j is read', (entry) => {
  const { seeds, skipped } = readSeedPapers(`@misc{first, title = {Lamps}}\n${entry}`);
  expect([seeds.map(({ title }) => title), skipped]).toEqual([['Lamps', 'Moths'], []]);
});

test.each([
  [
    'RIS',
    'Provider: X\r\nTY  - JOUR\r\nT1  - Moths in CO<sub>2</sub>\r\nAB  - Ask a@b{c}\r\nnow.\r\nUR  - https://example.org\r\nUR  - https://arxiv.org/abs/2401.00002\r\nER  -\r\nTY  - JOUR\r\nER  - \r\nTY  - BOOK\r\nTI\u00a0 - Lamps',
    'Line 9: the entry',
  ],
  [
    "PubMed's format",
    'PMID- 1\nTI  - Moths in\n      CO₂\nAB  - Ask a@b{c} now.\nAID - arXiv:2401.00002v1 [pii]\n\nPMID- 2\nPMID- 3\nTI  - Lamps',
    'Line 7: the entry',
  ],
  [
    "EndNote's format",
    '%0 Journal Article\n%T Moths in CO₂\n%X Ask a@b{c} now.\n%J arXiv preprint arXiv:2401.00002\n%0 Book\n%0 Book\n%T Lamps',
    'Line 5: the entry',
  ],
  [
    'CSL-JSON',
    JSON.stringify([
      {
        title: '<span class="nocase">Moths</span> in CO<sub>2</sub>',
        abstract: 'Ask a@b{c} now.',
        DOI: '10.48550/arXiv.2401.00002',
      },
      null,
      { title: ['Lamps'] },
    ]),
    'Item 2',
  ],
])('%s is read', (_, text, place) => {
  expect(readSeedPapers(text)).toEqual({
    seeds: [
      { arxivId: '2401.00002', title: 'Moths in CO₂', abstract: 'Ask a@b{c} now.' },
      { arxivId: null, title: 'Lamps', abstract: null },
    ],
    skipped: [`${place} has neither a title nor an arXiv id.`],
  });
});

test('a broken entry costs only itself', () => {
  const { seeds, skipped } = readSeedPapers(`@string{j = "Journal"} @comment{x}
% @misc{hidden, title = {Hidden}}
@misc{open, title = {Never {closed},
@misc{a, title = {Moths}, journal = j} @misc{b, title = {Lamps}}
@misc{bare, year = 2020}
@misc{cut, title = {Cut o`);
  expect(seeds.map(({ title }) => title)).toEqual(['Moths', 'Lamps']);
  expect(skipped).toEqual([
    'Line 3: the entry "open" is cut off, or its braces do not pair up.',
    'Line 5: the entry "bare" has neither a title nor an arXiv id.',
    'Line 6: the entry "cut" is cut off, or its braces do not pair up.',
  ]);
});

test.each([
  ['', 'No paper was found'],
  ['TY  - JOUR', 'Line 1'],
  ['[{"title": "Mo', 'JSON is cut off'],
  ['<?xml version="1.0"?><records/>', 'That is XML'],
  ['%PDF-1.7', 'not a text file'],
  ['é'.repeat(MAX_SEED_BYTES / 2 + 1), 'more than 2 MB'],
  ['x\n'.repeat(6000), 'more than 5000 items'],
])('unusable input is refused with the cause (%#)', (input, cause) => {
  expect(() => readSeedPapers(input)).toThrow(cause);
});

test.each(['{', ' ', '\\$a', '@a{', 'a={b},', '%\n'])('a megabyte of %j ends', (unit) => {
  const input = `@misc{a, title={Moths}}\n@misc{b, title=${unit.repeat(2 ** 20 / unit.length)}`;
  expect(attempt(input)?.seeds[0]?.title ?? 'Moths').toBe('Moths');
});

test('damaged input gives text that can be stored, or a plain refusal', () => {
  const stray = fc.oneof(
    fc.constantFrom(...'{}"\\$%@#,=\n\0\ud800'),
    fc.string({ unit: 'binary' }),
  );
  const edits = fc.array(fc.tuple(fc.nat(ZOTERO.length), fc.nat(5), stray), { maxLength: 6 });
  const property = fc.property(edits, (list) => {
    const damaged = list.reduce(
      (text, [at, cut, sign]) => text.slice(0, at) + sign + text.slice(at + cut),
      ZOTERO,
    );
    const { seeds = [], skipped = [] } = attempt(`${damaged}\n@misc{z, title = {Last}}`) ?? {};
    expect(seeds.at(-1)?.title).toBe('Last');
    expect([...seeds.flatMap(Object.values), ...skipped].join()).not.toMatch(/[\p{Cc}\p{Cs}]/u);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test('an at sign within a title does not make a list BibTeX', () => {
  const { seeds } = readSeedPapers('2401.12345 Counting moths at pass@k (Okafor et al.)');
  expect(seeds).toMatchObject([{ arxivId: '2401.12345' }]);
});
