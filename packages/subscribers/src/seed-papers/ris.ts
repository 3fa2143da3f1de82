import type { CitedName } from '@offprint/database';
import { say } from '@offprint/language';
import { splitName } from '@offprint/papers';
import { oneLine } from '@offprint/wording';
import type { Reference } from './reference.ts';

/** RIS, and the two formats that differ from it only in their tags: PubMed's and EndNote's. */
const FIRST_TAGS = ['TY', 'PMID', '%0'];
const FIRST_LINE = /^ {0,8}(?:TY {1,2}[-–—] ?[A-Za-z]|PMID- \d|%0 [A-Z])/m;
/** A word processor turns the hyphen into a dash. */
const TAGGED_LINE = /^ {0,4}(?:([A-Z][A-Z\d]{1,3}) {0,2}[-–—](?: |$)|(TY) {1,2}-|(%\S) )(.*)/s;

/** The first tag that is present counts. */
const TAGS = {
  title: ['TI', 'T1', 'CT', 'BT', '%T'],
  abstract: ['AB', 'N2', '%X'],
  journal: ['C3', 'T2', 'JF', 'JO', 'JT', 'JA', '%J', '%B'],
  publisher: ['PB', '%I'],
  volume: ['VL', 'VI', '%V'],
  number: ['IS', 'IP', '%N'],
  pages: ['SP', 'PG', '%P'],
  year: ['PY', 'Y1', 'DP', '%D'],
  date: ['DA'],
  edition: ['ET', '%7'],
  series: ['T3', '%S'],
  address: ['CY', '%C'],
  isbn: ['SN', '%@'],
  type: ['M3', '%9'],
};
/** These are joined. `eid` gathers the other places where an arXiv id may stand. */
const JOINED_TAGS = {
  url: ['UR', 'L1', 'L2', 'LK', '%U'],
  doi: ['DO', 'AID', '%R'],
  eid: ['M1', 'AN', 'DB', 'JO', 'JF', 'JA'],
  note: ['N1', 'RN', '%Z'],
};

/** A BibTeX note may quote RIS, so the format that opens first counts. */
export function isRis(text: string): boolean {
  const start = text.search(FIRST_LINE);
  return start >= 0 && !/^@\w+\{/m.test(text.slice(0, start));
}

/** "Family, Given, Suffix". A closing comma marks an organisation. */
function nameOf(written: string): CitedName {
  const name = oneLine(written);
  if (name.endsWith(',')) return { family: name.slice(0, -1) };
  const [family = '', given, suffix] = name.split(/ ?, ?/);
  return given ? { family, given, suffix } : splitName(name);
}

function toReference(line: number, values: Map<string, string[]>): Reference {
  const first = (...tags: string[]): string[] =>
    tags.map((tag) => values.get(tag)).find((all) => all?.join('').trim()) ?? [];
  const one = (...tags: string[]): string =>
    first(...tags)
      .join(' ')
      .trim();
  const fields = new Map(Object.entries(TAGS).map(([name, tags]) => [name, one(...tags)]));
  for (const [name, tags] of Object.entries(JOINED_TAGS))
    fields.set(
      name,
      tags
        .flatMap((tag) => values.get(tag) ?? [])
        .join('\n')
        .trim(),
    );
  if (one('EP')) fields.set('pages', `${fields.get('pages')}-${one('EP')}`);
  return {
    place: say('Line {line}: the entry', { line }),
    format: 'ris',
    fields,
    type: one('TY', '%0') || 'JOUR',
    key: one('ID', '%F') || undefined,
    authors: first('FAU', 'AU', 'A1', '%A').map(nameOf),
    editors: first('ED', 'A2', '%E').map(nameOf),
    keywords: first('KW', 'OT', '%K').flatMap((lines) => lines.split('\n')),
  };
}

/** A line without a tag continues the one before. An entry needs no `ER` to end it. */
export function* readRis(text: string): Generator<Reference> {
  let entry: { line: number; values: Map<string, string[]> } | undefined;
  let open: string[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const [, ris, tight, endNote, value = line] = TAGGED_LINE.exec(line) ?? [];
    const tag = ris ?? tight ?? endNote;
    if (tag && FIRST_TAGS.includes(tag)) {
      if (entry) yield toReference(entry.line, entry.values);
      entry = { line: index + 1, values: new Map() };
    }
    if (tag) {
      open = entry?.values.get(tag) ?? [];
      entry?.values.set(tag, open);
    }
    open.push(tag ? value : `${open.pop() ?? ''}\n${value}`);
  }
  if (entry) yield toReference(entry.line, entry.values);
}
