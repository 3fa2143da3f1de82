import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { citationOf, citePapers, type Paper } from '@offprint/papers';
import type { Listing } from '@offprint/sources';
import fc from 'fast-check';
import { paperOf } from '../packages/papers/src/paper.ts';
import type { Entry } from '../packages/sources/src/entry.ts';
import { FormatError } from '../packages/sources/src/formats/format-error.ts';
import { parseDocument } from '../packages/sources/src/formats/parse-document.ts';
import { DEFAULT_SHARED } from './corpus.ts';
import { type Cell, markdownTable } from './table.ts';

// Usage: npx tsx bench/citations.ts [SHARED_FOLDER [corpus|listings|invented]...]

const CHUNK = 2000;
/** abbrv and alpha cut names short, which breaks a letter of several bytes. plainnat prints links. */
const SETUPS = [
  { encoding: 'OT1', style: 'abbrv' },
  { encoding: 'OT1', style: 'alpha' },
  { encoding: 'T1', style: 'plainnat', preamble: '\\usepackage[numbers]{natbib}\\usepackage{url}' },
];
const [sharedDir = DEFAULT_SHARED, ...chosen] = process.argv.slice(2);

function entriesIn(path: string): Entry[] {
  try {
    return parseDocument(readFileSync(path)).entries;
  } catch (error) {
    if (error instanceof FormatError) return [];
    throw error;
  }
}

function capturedEntries(): Entry[] {
  const names = readdirSync(join(sharedDir, 'listings'), { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => /(?<!expected)\.(xml|rdf|json|html)$/.test(name));
  return files.flatMap((name) => entriesIn(join(sharedDir, 'listings', name)));
}

/** Every character up to U+33FF and of the mathematical and emoji blocks, and then broken TeX. */
function inventedTexts(): string[] {
  const lines = (from: number, to: number): string[] =>
    Array.from({ length: (to - from) / 16 }, (_, line) =>
      String.fromCodePoint(...Array.from({ length: 16 }, (_, at) => from + 16 * line + at)),
    );
  const characters = [
    ...lines(0x20, 0x3400),
    ...lines(0x1d400, 0x1d800),
    ...lines(0x1f300, 0x1f400),
  ];
  const pieces =
    String.raw`$ $ $ { } { } ^ _ ' & # % ~ \ \\ \{ \} \$ , - x 2 β ą ² ₂ 中 and [ ] \frac \sqrt \hat
    \mathbb \mathcal \text \left( \right \log \lesssim \own \own{} \begin{cases} \par \input`.split(
      /\s+/,
    );
  const tex = fc.string({ unit: fc.constantFrom(' ', ...pieces), minLength: 1, maxLength: 14 });
  return [...characters, ...fc.sample(tex, { seed: 1, numRuns: 1000 })].flatMap((text) => [
    text,
    `$${text}$`,
  ]);
}

function paperFrom(entry: Entry): Paper {
  const listing = { publishedIn: null, ...entry, standing: 'backfill', firstSeenAt: new Date() };
  return paperOf([listing as unknown as Listing]) as Paper;
}

const SETS: Record<string, () => Paper[]> = {
  corpus: () => entriesIn(join(sharedDir, 'corpus', 'papers.jsonl.gz')).map(paperFrom),
  listings: () => capturedEntries().map(paperFrom),
  invented: () =>
    inventedTexts().map((text) => {
      const texts = {
        title: text,
        authors: [`${text} ${text}`, text],
        venue: `Journal of ${text} 2026`,
      };
      return { ...texts, categories: [], url: `https://example.org/${text}` } as unknown as Paper;
    }),
};

/** The lines in which BibTeX or pdfLaTeX report an error, and how many entries were set. */
function compile(
  papers: Paper[],
  { encoding, style, preamble = '' }: (typeof SETUPS)[number],
): [string[], number] {
  const cwd = mkdtempSync(join(tmpdir(), 'offprint-citations-'));
  const run = (program: string, ...given: string[]): string[] => {
    const { error, status, stdout } = spawnSync(program, given, {
      cwd,
      encoding: 'latin1',
      maxBuffer: 2 ** 28,
    });
    if (error) throw error;
    const errors =
      stdout.match(/^!.*(\n.*){0,3}|^.*(---line|Too many commas|comma at the end).*/gm) ?? [];
    return errors.length === 0 && status !== 0 ? [`${program} ended with ${status}`] : errors;
  };
  const { text } = citePapers(papers, 'bibtex', 'all');
  // The other styles run out of letters at the 27th entry with one name and year.
  let year = 1000;
  const bib =
    style === 'abbrv' ? text : text.replace(/(?<=^ {2}year = \{)\d+/gm, () => String(year++));
  writeFileSync(join(cwd, 'all.bib'), bib);
  writeFileSync(join(cwd, 'main.aux'), `\\citation{*}\n\\bibstyle{${style}}\n\\bibdata{all}\n`);
  writeFileSync(
    join(cwd, 'main.tex'),
    String.raw`\documentclass{article}\usepackage[${encoding}]{fontenc}${preamble}
      \hbadness=10000 \hfuzz=\maxdimen \begin{document}\bibliography{all}\end{document}`,
  );
  const errors = [
    ...run('bibtex', 'main'),
    ...run('pdflatex', '-interaction=nonstopmode', '-draftmode', 'main'),
  ];
  const entries = readFileSync(join(cwd, 'main.bbl'), 'latin1').split('\\bibitem').length - 1;
  if (errors.length === 0) rmSync(cwd, { recursive: true });
  return [errors.map((error) => `${cwd}: ${error}`), entries];
}

const rows: Cell[][] = [];
for (const name of chosen.length > 0 ? chosen : Object.keys(SETS)) {
  const papers = SETS[name]?.() ?? [];
  const yearless = papers.filter((paper) => !citationOf(paper).year).length;
  for (const setup of SETUPS) {
    const errors: string[] = [];
    let entries = 0;
    for (let start = 0; start < papers.length; start += CHUNK) {
      const [found, count] = compile(papers.slice(start, start + CHUNK), setup);
      errors.push(...found);
      entries += count;
    }
    for (const error of errors.slice(0, 10)) console.error(error);
    if (errors.length > 0 || entries !== papers.length) process.exitCode = 1;
    rows.push([
      `${name}, ${setup.encoding}, ${setup.style}`,
      papers.length,
      entries,
      yearless,
      errors.length,
    ]);
  }
}
console.log(markdownTable(['Set', 'Papers', 'Entries set', 'With no year', 'Errors'], rows));
