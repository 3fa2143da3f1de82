import type { Reference } from './reference.ts';

/** RIS, and the two formats that differ from it only in their tags: PubMed's and EndNote's. */
const FIRST_TAGS = ['TY', 'PMID', '%0'];
const FIRST_LINE = /^ {0,8}(?:TY {1,2}- ?[A-Za-z]|PMID- \d|%0 [A-Z])/m;
const TAGGED_LINE = /^ {0,4}(?:([A-Z][A-Z\d]{1,3}) {0,2}-(?: |$)|(TY) {1,2}-|(%\S) )(.*)/s;

/** For a title or abstract the first tag that is present counts. The others are joined. */
const TAGS = {
  title: ['TI', 'T1', 'CT', 'BT', '%T'],
  abstract: ['AB', 'N2', '%X'],
  url: ['UR', 'L1', 'L2', 'LK', '%U'],
  doi: ['DO', 'AID', '%R'],
  journal: ['JO', 'JF', 'JA', 'T2', '%J'],
  publisher: ['PB', 'DB', '%I'],
  volume: ['VL', '%V'],
  number: ['IS', 'M1', 'AN', 'SP', '%N', '%P'],
  note: ['N1', '%Z'],
};

export function isRis(text: string): boolean {
  return FIRST_LINE.test(text);
}

function toReference(line: number, values: Map<string, string>): Reference {
  const fields = Object.entries(TAGS).map(([name, tags]): [string, string] => {
    const found = tags.flatMap((tag) => values.get(tag)?.trim() || []);
    return [name, (name === 'title' || name === 'abstract' ? found.slice(0, 1) : found).join(' ')];
  });
  return { place: `Line ${line}: the entry`, fields: new Map(fields) };
}

/** A line without a tag continues the one before. An entry needs no `ER` to end it. */
export function* readRis(text: string): Generator<Reference> {
  let entry: { line: number; values: Map<string, string> } | undefined;
  let tag = '';
  for (const [index, line] of text.split('\n').entries()) {
    const [, ris, tight, endNote, value = line] = TAGGED_LINE.exec(line) ?? [];
    const opened = ris ?? tight ?? endNote;
    if (opened && FIRST_TAGS.includes(opened)) {
      if (entry) yield toReference(entry.line, entry.values);
      entry = { line: index + 1, values: new Map() };
    }
    tag = opened ?? tag;
    entry?.values.set(tag, `${entry.values.get(tag) ?? ''} ${value}`);
  }
  if (entry) yield toReference(entry.line, entry.values);
}
