import fc from 'fast-check';
import { expect, test } from 'vitest';
import { citationOf, withOwnRecord } from '../../src/citations/citation.ts';
import { escapeName, escapeTex, quoteTex, unquoteTex } from '../../src/citations/escape-tex.ts';
import { fullName } from '../../src/citations/work.ts';
import { citePapers, toBibtex } from '../../src/citations/write-citations.ts';
import { coinsOf, metaTagsOf } from '../../src/citations/zotero.ts';

// bench/citations.ts gives these kinds to pdfLaTeX itself. All papers here are invented.

const tex = String.raw;
const paper = (given = {}) => ({
  title: 'Sparse Lanterns',
  authors: ['Ada Okafor'],
  arxivId: '2507.90002',
  url: 'https://arxiv.org/abs/2507.90002',
  categories: ['cs.LG'],
  venue: null,
  ...given,
});

test.each([
  ['Greek letters', 'β-VAE and Σ', tex`$\beta$-VAE and $\Sigma$`],
  ['Greek capitals that look Latin', 'Α', 'A'],
  ['raised and lowered signs', 'M⁴ CO₂ xᵀ 10⁻³', 'M$^{4}$ CO$_{2}$ x$^{T}$ 10$^{-3}$'],
  ['operators', 'a ≥ b → ∞', tex`a $\geq$ b $\rightarrow$ $\infty$`],
  ['signs that need a package', 'ℝ ≲', tex`R {\textless}{\textasciitilde}`],
  ['accents', 'Émile Łoś ȩ í č', tex`{\'E}mile {\L}o{\'s} {\c{e}} {\'\i} {\v{c}}`],
  ['letters that OT1 lacks', 'Dąb Đinh Þór', tex`Dab Dinh Th{\'o}r`],
  ['stacked accents', 'Nguyễn', tex`Nguy{\^e}n`],
  ['other scripts', 'Иванов 王 λόγος', 'Ivanov Wang logos'],
  ['emoji', 'Moths 🦋 and 👩🏽‍🔬 lamps', 'Moths and lamps'],
  ['signs of TeX', 'R&D #1 5% a_b', tex`R\&D \#1 5\% a\_b`],
  ['quotes and dashes', '“a” – b’s', "``a'' -- b's"],
  ['a price', 'For $60', tex`For \$60`],
  ['a lone brace', 'a } b', tex`a {\textbraceright} b`],
  ["a source's own macros", tex`\moth{}: top-\texorpdfstring{K}{K}`, 'moth: top-K'],
  [
    'a sound formula',
    tex`$\tilde{\mathcal{O}}(ε^{-1/p})$`,
    tex`$\tilde{\mathcal{O}}(\varepsilon^{-1/p})$`,
  ],
  [
    "a package's commands",
    tex`$\text{Log}_\mathbb{R}\own$`,
    tex`$\mathrm{Log}_{\mathbf{R}}\mathrm{own}$`,
  ],
  ['a broken formula', tex`$a^b^c_{d \left( \frac$`, tex`$a^{b}{}^{c}_{}d(\frac{}{}$`],
])('pdfLaTeX is given a safe form of %s', (_kind, text, expected) => {
  expect(escapeTex(text)).toBe(expected);
});

test('a name has no formula or bare command for a style to cut in two', () => {
  expect(escapeName('AT&T Σ² $x$ {[a]}')).toBe(tex`AT{\&}T S2 {\$}x{\$} [a{]}`);
});

const awkward = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'{}$\\^_ @\n', '\\frac', '\\input'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
});

test('any text gives an ASCII entry with paired braces and dollars, and a plain key', () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const entry = toBibtex(paper({ title: text, authors: [text], venue: text, url: text }));
      expect(entry).toMatch(/^@\w+\{[a-z\d]+,\n[ -~\n]+$/);
      expect(entry).not.toContain('\\input');
      expect(entry.split('{').length).toBe(entry.split('}').length);
      expect(entry.replaceAll('\\$', '').split('$').length % 2).toBe(1);
      expect(unquoteTex(quoteTex(text))).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a preprint is @misc, with names as BibTeX will split them', () => {
  const authors = [
    'José Müller',
    'Ada van der Berg',
    'Sam Reed Jr.',
    'Salt and Pepper Lab',
    ':',
    'Li Na,',
  ];
  expect(toBibtex(paper({ title: 'R&D at 5% of $x^{2}$', authors }))).toBe(tex`@misc{muller2025,
  title = {{R\&D at 5\% of $x^{2}$}},
  author = {Jos{\'e} M{\"u}ller and van der Berg, Ada and Reed, Jr., Sam and {Salt and Pepper Lab} and Li Na},
  year = {2025},
  eprint = {2507.90002},
  archivePrefix = {arXiv},
  primaryClass = {cs.LG},
  url = {https://arxiv.org/abs/2507.90002},
}
`);
});

test.each([
  ['ICLR 2026 Poster', { type: 'inproceedings', venue: 'ICLR 2026', year: '2026' }],
  ['ICLR.cc/2026/Conference', { type: 'inproceedings', venue: 'ICLR 2026' }],
  [
    'Moth Studies, Volume 51, Issue 2 - June 2026',
    { type: 'article', venue: 'Moth Studies', volume: '51', number: '2' },
  ],
  ['Accepted at ICML 2026 (Spotlight Poster)', { venue: 'ICML 2026' }],
  ['Workshop on Posterior Moths 2026', { venue: 'Workshop on Posterior Moths 2026' }],
  ['Conference on Oral History 2026', { venue: 'Conference on Oral History 2026' }],
  [
    'Moth Rev. D 12(3), 2011-2019 (2026)',
    { venue: 'Moth Rev. D', volume: '12', number: '3', pages: '2011-2019', year: '2026' },
  ],
  [
    'Moth Lett. 12 (2026) L45',
    { type: 'article', venue: 'Moth Lett.', volume: '12', pages: 'L45' },
  ],
  ['Submitted to ICLR 2026', { type: 'misc', year: '2025' }],
])('the venue %s sets the type, and leaves the key alone', (venue, expected) => {
  expect(citationOf(paper({ venue }))).toMatchObject({ ...expected, key: 'okafor2025sparse' });
});

test.each([
  [{ title: 'β-VAE', authors: ['Li Xu'] }, 'xu2025beta'],
  [{ title: '深度学习', authors: ['王小明'] }, 'wangxiaoming2025shenduxuexi'],
  [{ title: 'Мотыльки', authors: ['Иван Петров'] }, 'petrov2025motylki'],
  [{ authors: ['The Lantern Team'] }, 'lantern2025sparse'],
  [{ authors: ["Sam O'Brien III"] }, 'obrien2025sparse'],
  [{ authors: ['Lantern AI'] }, 'lantern2025sparse'],
  [{ authors: ['Mei Ai'] }, 'ai2025sparse'],
  [{ authors: ['Ada Andújar'] }, 'andujar2025sparse'],
  [{ authors: [] }, 'sparse2025'],
  [{ arxivId: 'hep-th/9901001' }, 'okafor1999sparse'],
  [{ arxivId: null, publishedIn: '2024-07' }, 'okafor2024sparse'],
])('%j has the key %s', (given, key) => {
  expect(citationOf(paper(given)).key).toBe(key);
});

test("a reader's record of a preprint gives way to the archive's, whatever type it claims", () => {
  const ours = citationOf(paper({ venue: 'ICLR 2026' }));
  const own = { type: 'article', title: 'Lanterns', authors: [] };
  for (const outlet of [{}, { publisher: 'arXiv' }, { venue: 'CoRR', publisher: 'Lamp Press' }])
    expect(withOwnRecord(ours, { ...own, ...outlet })).toBe(ours);
  expect(withOwnRecord(ours, { ...own, venue: 'Moths' }).venue).toBe('Moths');
});

test('a name in Chinese characters is shown with the family first', () => {
  expect(fullName({ family: '王', given: '小明' })).toBe('王小明');
  expect(fullName({ family: 'Wang', given: 'Xiaoming' })).toBe('Xiaoming Wang');
});

test('twins in one file get different keys, in every format', () => {
  for (const format of ['bibtex', 'ris', 'csl'])
    expect(citePapers([paper(), paper()], format, 'a/b').text).toContain('okafor2025sparse-2');
  expect(citePapers([], 'ris', 'a "b"').fileName).toBe('a-b-.ris');
});

test("Zotero is told a paper's type, by the tags that its translators go by", () => {
  const accepted = paper({ title: 'C++ moths', venue: 'ICLR 2026 Oral', doi: '10.1234/a' });
  expect(Object.fromEntries(metaTagsOf(accepted))).toMatchObject({
    citation_conference_title: 'ICLR 2026',
    citation_author: 'Okafor, Ada',
    citation_publication_date: '2026',
    citation_doi: '10.1234/a',
  });
  expect(metaTagsOf(paper())).toContainEqual(['dc.type', 'preprint']);
  // It compares this pair without decoding it.
  expect(coinsOf(citationOf(accepted)).split('&')).toContain('rft.genre=proceeding');
  const coins = new URLSearchParams(coinsOf(citationOf(accepted)));
  expect(coins.get('rft.atitle')).toBe('C＋＋ moths');
  expect(coins.getAll('rft_id')).toEqual(['info:doi/10.1234/a', accepted.url]);
  expect(coinsOf(citationOf(paper()))).toContain('rft.type=preprint');
});

test('a list shortened with "and others" gives way to the whole one', () => {
  const ours = citationOf(paper({ authors: ['Ada Okafor', 'Li Xu'] }));
  const authors = [{ family: 'Okafor', given: 'Ada' }, { family: 'others' }];
  const own = { type: 'article', title: 'Lanterns', venue: 'Moths', authors };
  expect(withOwnRecord(ours, own).authors).toEqual(ours.authors);
});
