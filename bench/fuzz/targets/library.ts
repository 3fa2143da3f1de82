import assert from 'node:assert/strict';
import {
  CITATION_FORMATS,
  type Citation,
  type CitationFormat,
  citationOf,
  cleanName,
  cleanTitle,
  isUsableKey,
  type Paper,
  writeCitations,
} from '@offprint/papers';
import { oneLine } from '@offprint/wording';
import { readVenue } from '../../../packages/papers/src/conferences/read-venue.ts';
import { MAX_LABEL_LENGTH } from '../../../packages/sources/src/formats/limits.ts';
import { checkAnnotations } from '../../../packages/subscribers/src/library/annotations.ts';
import { planImport } from '../../../packages/subscribers/src/library/plan-import.ts';
import {
  type LibraryEntry,
  readLibrary,
} from '../../../packages/subscribers/src/library/read-library.ts';
import { assertPrintable, asText, type Target } from '../target.ts';
import { bibtex } from './bibtex.ts';

/** An export must read back as the same entries, with all that a manuscript or its reader put there. */
function readBack(citations: Citation[], format: CitationFormat): LibraryEntry[] {
  const entries = [...readLibrary(writeCitations(citations, format, 'all').text, [])];
  assert(entries.length === citations.length, `${format} gives back another number of entries`);
  for (const [at, { key, note = '', labels = [] }] of citations.entries()) {
    const entry = entries[at];
    assert(entry?.key === key, `${format} changes a key`);
    assert(entry.note === note, `${format} changes a note`);
    assert(String(entry.labels) === String(labels), `${format} changes the labels`);
  }
  return entries;
}

export const library: Target = {
  samples: [
    ...bibtex.samples,
    String.raw`@article{Okafor:2019, author = {Okafor, Ada M. and van der Berg, Jr., J. and {Salt and Pepper Lab}},
  title = {Moths at {R}\&{D} Lamps}, journal = {Moths}, year = 2019, month = mar, pages = {10--19},
  doi = {10.1234/a\_b}, keywords = {moths; to read}, annote = {Ask Andr{\'e}: 5\% of $x_i$}}
@inproceedings{child, author = {王小明}, title = {飞蛾 at β = 2}, crossref = {parent}}
@proceedings{parent, editor = {Sam Reed}, title = {Moths 2020}, year = {2020}}`,
    'TY  - THES\nID  - tamm\nTI  - On Wicks\nAU  - Tamm, Ida\nAU  - Lamp Lab,\nPY  - 2001/05//\nKW  - wicks\nN1  - <p>Good</p>\nN1  - Twice\nER  - \n',
    'PMID- 7\nTI  - Moths and\n      lamps.\nFAU - Tamm, Ida\nDP  - 2020 Mar\nOT  - moths\n',
    `[{"id": "tamm", "type": "chapter", "title": "Wicks", "author": [{"family": "Tamm", "given": "Ida"}, "Z. Brandt"],
"issued": {"date-parts": [[2020, 3]]}, "page": "1-9", "keyword": "a, b", "note": "One\\nTwo", "URL": "https://example.org/"}]`,
  ],
  words: [...bibtex.words, ' and ', '\nN1  - ', '\nTY  - JOUR\n', '\nKW  - ', '<p>', '</p>', '\\n'],
  read(input): void {
    const entries = [...readLibrary(input, [])].map((entry) => ({ ...entry, paper: undefined }));
    for (const { work, note, labels } of entries) {
      assertPrintable({ work, labels, note: note.replace(/[\n\t]/g, '') });
      assert.doesNotThrow(() => checkAnnotations({ note, labels }), 'An import passes a limit');
    }
    const titled = entries.filter(({ work }) => work.title);
    const { added } = planImport([], titled, []);
    const held = added.map((item, id) => ({ ...item, id, paperId: null }));
    assert(planImport(held, titled, []).added.length === 0, 'A second import adds something');
    const citations = added.flatMap(({ work, citationKey: key, note, labels }) =>
      work ? { ...work, key, note, labels, isOnlyCopy: true } : [],
    );
    if (citations.length > 0) for (const format of CITATION_FORMATS) readBack(citations, format);
  },
};

/** A paper of the archive, as lines: its venue or journal reference, address, title and authors. */
export const citations: Target = {
  samples: [
    'ICLR 2025 Poster\nhttps://example.org/7\nβ-Moths at $O(\\sqrt{n}\\log^2 n)$ & 5%\nAda van Okafor Jr.\nLamp Team',
    'Moths 12(3), 45-67 (2020)\n\nCO₂ and $\\mathbb{R}^d_i$\nOkafor AM\n王小明',
    'Accepted at the 3rd Workshop on Lamps (WoL) at NeurIPS’24\n\nΜόθοι\nWałęsa, Ewa',
    'Proceedings of the Meeting (Volume 2: Short Papers)\nhttps://aclanthology.org/2024.acl-short.7/\nWicks',
    'ICLR.cc/2025/Workshop/Lamps\n\nWicks\nI. Tamm',
  ],
  words: String.raw`$ ^ _ \frac \text{ \own{ and Jr. Volume Findings Track 2024 '24 @ AB`.split(
    ' ',
  ),
  read(input): void {
    const lines = asText(input).split('\n', 50);
    const [venue = '', url = '', written = '', ...names] = lines.map((line) =>
      oneLine(line, MAX_LABEL_LENGTH),
    );
    const read = readVenue(venue, url);
    assertPrintable(read);
    assert(Number.isInteger(read?.year ?? 0), 'A year is no number');
    const title = `On ${cleanTitle(written)}`;
    const paper = { title, venue, url, authors: names.map(cleanName), arxivId: null };
    const citation = citationOf(paper as Paper);
    assert(isUsableKey(citation.key), 'LaTeX cannot cite a key');
    const { text } = writeCitations([citation], 'bibtex', 'one');
    assert(/^[ -~\n]+$/.test(text), 'BibTeX is not ASCII');
    assert(text.split('{').length === text.split('}').length, 'Braces do not pair up');
    for (const format of CITATION_FORMATS) readBack([citation], format);
  },
};
