import { say } from '@offprint/language';
import { oneLine } from '@offprint/wording';
import { readBibtexNames } from './bibtex-names.ts';
import type { Reference } from './reference.ts';

interface Cursor {
  text: string;
  at: number;
  /** What each `@string` so far stands for. */
  strings: Map<string, string>;
}

const ENTRY = /(?<!\w)@(?: (?=\w{1,30} ?\{))?([a-z][\w:-]{0,30})(?:\s{0,8}\{|[ \t]{0,8}\()/gi;
const ENTRY_ON_NEW_LINE = /^(?=[ \t]{0,8}@ ?[a-z][\w:-]{0,30}\s{0,8}[{(])/im;
const SPACE_OR_COMMENT = /\s+|%[^\n]*/y;
/** A field's name or bare value. Exporters put spaces in both. */
const WORDS = /[^\n=,#%{}()"]+/y;
/** Keys are made from names, so they can hold commas and the braces of accents. */
const KEY = /(?:[^\n={}]|\{[^\n={}]{0,30}\}){0,300}(?=[,}]|\)\s*$)/y;
/** A `@string` can be made of others, and so double in length with each line. */
const MAX_STRING = 1000;

export function isBibtex(text: string): boolean {
  return text.search(ENTRY) >= 0;
}

function match(cursor: Cursor, pattern: RegExp): string | undefined {
  pattern.lastIndex = cursor.at;
  const found = pattern.exec(cursor.text)?.[0];
  cursor.at += found?.length ?? 0;
  return found;
}

function take(cursor: Cursor, pattern: RegExp): string | undefined {
  while (match(cursor, SPACE_OR_COMMENT));
  return match(cursor, pattern);
}

/** From after an opening brace or quote. Unlike BibTeX, this passes over `\{`, as exporters expect. */
function takeUntil(cursor: Cursor, closer: string): string | undefined {
  const { text, at: start } = cursor;
  for (let depth = 0; cursor.at < text.length && depth >= 0; ) {
    const sign = text[cursor.at++];
    if (sign === closer && depth === 0) return text.slice(start, cursor.at - 1);
    if (sign === '\\') cursor.at++;
    else if (sign === '{') depth++;
    else if (sign === '}') depth--;
  }
  return undefined;
}

/** A name that no `@string` has defined, such as a month's, stands for itself. */
function takeWord(cursor: Cursor): string {
  const word = take(cursor, WORDS)?.trim() ?? '';
  return cursor.strings.get(word.toLowerCase()) ?? word;
}

function takeValue(cursor: Cursor): string | undefined {
  let value = '';
  do {
    const opener = take(cursor, /[{"]/y);
    const part = opener ? takeUntil(cursor, opener === '{' ? '}' : '"') : takeWord(cursor);
    if (part === undefined || value.length > cursor.text.length + MAX_STRING) return undefined;
    value += part;
  } while (take(cursor, /#/y));
  return value;
}

function takeFields(cursor: Cursor): Map<string, string> | undefined {
  const fields = new Map<string, string>();
  for (;;) {
    while (take(cursor, /,+/y));
    if (take(cursor, /[})]/y)) return fields;
    const name = take(cursor, WORDS)?.trim().toLowerCase();
    const value = name && take(cursor, /=/y) && takeValue(cursor);
    if (!name || value === undefined) return undefined;
    if (!fields.get(name)) fields.set(name, value);
  }
}

function takeEntry(cursor: Cursor, type: string, line: number): Reference {
  const key = take(cursor, KEY)?.trim() || undefined;
  const fields = takeFields(cursor);
  const field = (name: string): string | undefined =>
    fields?.get(`unicode${name}`) ?? fields?.get(name);
  return {
    place: key
      ? say('Line {line}: the entry "{key}"', { line, key: oneLine(key, 40) })
      : say('Line {line}: the entry', { line }),
    format: 'bibtex',
    fields,
    type,
    key,
    authors: readBibtexNames(field('author')),
    editors: readBibtexNames(field('editor')),
    // JabRef keeps its groups, and Mendeley its tags, apart from the keywords.
    keywords: ['keywords', 'keyword', 'groups', 'mendeley-tags'].flatMap(
      (name) => fields?.get(name) ?? [],
    ),
  };
}

function* readBlock(
  text: string,
  firstLine: number,
  strings: Cursor['strings'],
): Generator<Reference> {
  const cursor = { text, at: 0, strings };
  const next = new RegExp(`%[^\\n]*|${ENTRY.source}`, 'gi');
  let line = firstLine;
  let counted = 0;
  for (let found = next.exec(text); found; found = next.exec(text)) {
    if (!found[1]) continue;
    for (; counted < found.index; counted++) if (text[counted] === '\n') line++;
    cursor.at = next.lastIndex;
    if (/^string$/i.test(found[1])) {
      for (const [name, value] of takeFields(cursor) ?? [])
        strings.set(name, value.slice(0, MAX_STRING));
    } else if (/^(comment|preamble)$/i.test(found[1]))
      takeUntil(cursor, found[0].endsWith('{') ? '}' : ')');
    else yield takeEntry(cursor, found[1], line);
    next.lastIndex = cursor.at;
  }
}

/**
 * One pass over text whose lines end in LF. A line that opens an entry always starts afresh, so a
 * missing brace costs one entry and not the rest of the file.
 */
export function* readBibtex(text: string): Generator<Reference> {
  const strings = new Map<string, string>();
  let line = 1;
  for (const block of text.split(ENTRY_ON_NEW_LINE)) {
    yield* readBlock(block, line, strings);
    line += block.split('\n').length - 1;
  }
}

const INHERITED = [
  'booktitle',
  'year',
  'month',
  'date',
  'publisher',
  'address',
  'series',
  'volume',
];

/** An entry with a `crossref` takes what it lacks from the entry of that key. */
export function followCrossrefs(references: Reference[]): void {
  const byKey = new Map(references.map(({ key, fields }) => [key?.toLowerCase(), fields]));
  for (const { fields } of references) {
    const parent = fields?.has('crossref') && byKey.get(fields.get('crossref')?.toLowerCase());
    if (!fields || !parent) continue;
    for (const name of INHERITED) {
      const value = parent.get(name) ?? (name === 'booktitle' ? parent.get('title') : undefined);
      if (value && !fields.get(name)) fields.set(name, value);
    }
  }
}
