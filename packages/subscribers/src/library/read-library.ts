import type { CitedName, CitedWork } from '@offprint/database';
import { Message, say } from '@offprint/language';
import {
  cleanAbstract,
  cleanName,
  cleanTitle,
  DETAILS,
  isUsableKey,
  MONTHS,
  unquoteTex,
  WORK_TYPES,
  type WorkType,
} from '@offprint/papers';
import { withoutMarkup } from '@offprint/sources';
import { oneLine } from '@offprint/wording';
import { originalTex } from '../seed-papers/exported-tex.ts';
import {
  arxivIdOf,
  namesNoPaper,
  noPaperFound,
  plainText,
  readReferences,
  textOf,
} from '../seed-papers/read-references.ts';
import type { WholeReference } from '../seed-papers/reference.ts';
import {
  cutNote,
  LIBRARY_LIMITS,
  labelsWereCut,
  noteWasCut,
  splitLabels,
  tidyNote,
} from './annotations.ts';

export interface LibraryEntry {
  /** Its title is empty if only an arXiv id was given. */
  work: CitedWork;
  key?: string;
  note: string;
  labels: string[];
}

const MAX_FIELD = 1000;
const MAX_ABSTRACT = 10_000;
const MAX_NAMES = 5000;
/** The line that Zotero adds to a preprint's note. Any other id in a note may be some other paper's. */
const OWN_ID = /^arXiv ?: ?\S+(?: \[[^\]\n]*\])?(?: version: \d+)?$/im;
/** As in PubMed's "2020 Mar". A date such as 03/04/2020 gives no month, as it could be either. */
const MONTH_NAME = new RegExp(String.raw`\b(?:${MONTHS.join('|')})`, 'i');
const NOTE_FIELDS = ['annote', 'annotation', 'comment', 'note'];
const VENUE_FIELDS = [
  'journal',
  'journaltitle',
  'booktitle',
  'eventtitle',
  'school',
  'institution',
  'howpublished',
];
/** biblatex's names, and the other names of RIS and CSL for our types. */
const ALIASES: Record<string, string> = { number: 'issue', address: 'location' };
const OTHER_TYPES: [RegExp, WorkType][] = [
  [/^(conference|cpaper)/, 'inproceedings'],
  [/^(inbook|echap|book section)$/, 'incollection'],
  [/^(e|mv)book$/, 'book'],
  [/^(ejour|jfull|mgzn|news|journal.article|article-\w+)$/, 'article'],
];

function typeOf({ format, type = '', fields }: WholeReference): WorkType {
  const name = type.toLowerCase();
  const types = Object.keys(WORK_TYPES) as WorkType[];
  const inFormat = (own: WorkType): string =>
    format === 'bibtex' ? own : WORK_TYPES[own][format].toLowerCase();
  const found =
    types.find((own) => inFormat(own) === name) ??
    types.find((own) => own !== 'misc' && WORK_TYPES[own].csl === name) ??
    OTHER_TYPES.find(([pattern]) => pattern.test(name))?.[1];
  const isMasters = found === 'phdthesis' && /master|mathesis|msc/i.test(fields.get('type') ?? '');
  return isMasters ? 'mastersthesis' : (found ?? 'misc');
}

function dateOf(fields: Map<string, string>): Pick<CitedWork, 'year' | 'month'> {
  const date = `${fields.get('year') ?? ''} ${fields.get('date') ?? ''}`;
  const written =
    fields.get('month') ?? /\d{4}[-/](\d\d?)\b/.exec(date)?.[1] ?? MONTH_NAME.exec(date)?.[0] ?? '';
  const month = Number(written) || MONTHS.indexOf(written.slice(0, 3).toLowerCase()) + 1;
  return { year: /\d{4}/.exec(date)?.[0], month: MONTHS[month - 1] ? month : undefined };
}

function workOf(reference: WholeReference): CitedWork {
  const { fields } = reference;
  // What an export from here spelled for pdfLaTeX, it also gave exactly.
  const text = (name: string, maxLength = MAX_FIELD, clean = cleanTitle): string | undefined =>
    oneLine(
      unquoteTex(fields.get(`unicode${name}`)?.slice(0, 20 * maxLength) ?? '') ?? '',
      maxLength,
    ) ||
    plainText(reference, fields.get(name)?.slice(0, maxLength), clean) ||
    undefined;
  const names = (list: CitedName[] = []): CitedName[] =>
    list.slice(0, MAX_NAMES).flatMap((name) => {
      const [family, given, suffix] = [name.family, name.given, name.suffix].map(
        (part) => plainText(reference, part?.slice(0, MAX_FIELD), cleanName) || undefined,
      );
      return family ? { family, given, suffix } : given ? { family: given } : [];
    });
  const address = (name: string, pattern: RegExp): string | undefined =>
    pattern.exec(
      oneLine(fields.get(name) ?? '', 2 * MAX_FIELD)
        .replace(/\{\\_\}/g, '_')
        .replace(/\\(?=[_%&#])/g, ''),
    )?.[0];
  const type = typeOf(reference);
  const details = Object.fromEntries(
    DETAILS.map(({ name }) => [name, text(name) ?? text(ALIASES[name] ?? name)]),
  );
  const venue = [WORK_TYPES[type].venue, ...VENUE_FIELDS].map((name) => text(name)).find(Boolean);
  const isIssued = !venue && /thesis|report/.test(type);
  const editors = names(reference.editors);
  const note = fields.get('note')?.match(OWN_ID)?.[0] ?? '';
  return {
    type,
    title: text('title') ?? '',
    authors: names(reference.authors),
    editors: editors.length > 0 ? editors : undefined,
    ...dateOf(fields),
    ...details,
    ...(isIssued ? { venue: details.publisher, publisher: undefined } : { venue }),
    pages: details.pages?.replace(/ ?[-–—]+ ?/g, '-'),
    abstract: text('abstract', MAX_ABSTRACT, cleanAbstract),
    arxivId: arxivIdOf(new Map(fields).set('note', note)) ?? undefined,
    category: text('primaryclass'),
    doi: address('doi', /\b10\.\d{4,9}\/[^\s{}]+/),
    url: address('url', /https?:\/\/[^\s{}]+/) ?? address('howpublished', /https?:\/\/[^\s{}]+/),
  };
}

/** A note is the reader's own text, so it is changed no more than its format demands. */
function ownText({ format }: WholeReference, written: string): string {
  const lines = written.slice(0, 10 * LIBRARY_LIMITS.note).split('\n');
  if (format === 'bibtex')
    return lines.map((line) => unquoteTex(line) ?? cleanAbstract(originalTex(line))).join('\n');
  return /^<(p|div|h\d)[ >].*<\/\w+>$/s.test(written.trim())
    ? withoutMarkup(lines.join('\n'))
    : lines.join('\n');
}

function isCutShort({ fields, authors = [], editors = [] }: WholeReference): boolean {
  const isOver = (name: string, most = MAX_FIELD): boolean =>
    (fields.get(name)?.length ?? 0) > most;
  return (
    ['title', ...VENUE_FIELDS, ...DETAILS.map(({ name }) => name)].some((name) => isOver(name)) ||
    isOver('abstract', MAX_ABSTRACT) ||
    Math.max(authors.length, editors.length) > MAX_NAMES
  );
}

function entryOf(reference: WholeReference, remarks: Message[]): LibraryEntry {
  const { fields, key, keywords = [] } = reference;
  const work = workOf(reference);
  const isNoteItsVenue = work.type === 'unpublished' && reference.format === 'bibtex';
  const notes = NOTE_FIELDS.filter((name) => name !== 'note' || !isNoteItsVenue).map((name) =>
    ownText(reference, fields.get(name) ?? '').replace(OWN_ID, (line) =>
      line.includes(work.arxivId ?? '\n') ? '' : line,
    ),
  );
  const note = tidyNote([...new Set(notes.map(tidyNote))].filter(Boolean).join('\n\n'));
  const all = splitLabels(keywords.map((list) => ownText(reference, list)));
  const labels = all
    .filter(({ length }) => length <= LIBRARY_LIMITS.label)
    .slice(0, LIBRARY_LIMITS.labels);
  const title = oneLine(work.title, 60);
  if (isCutShort(reference))
    remarks.push(say('A very long field or list of names in “{title}” was cut short.', { title }));
  if (note.length > LIBRARY_LIMITS.note) remarks.push(noteWasCut(title));
  if (labels.length < all.length) remarks.push(labelsWereCut(title));
  if (key !== undefined && !isUsableKey(key))
    remarks.push(
      say('LaTeX cannot cite the key {key}, so “{title}” was given another.', {
        key: oneLine(key, 60),
        title,
      }),
    );
  return {
    work,
    key: key !== undefined && isUsableKey(key) ? key : undefined,
    note: cutNote(note),
    labels,
  };
}

/** Reads what seed papers can be read from. Each entry that cannot be used adds a remark. */
export function* readLibrary(
  input: string | Uint8Array,
  remarks: Message[],
): Generator<LibraryEntry> {
  const references = readReferences(textOf(input, LIBRARY_LIMITS.megabytes), LIBRARY_LIMITS.items);
  let count = 0;
  for (const reference of references) {
    const entry = reference instanceof Message ? undefined : entryOf(reference, remarks);
    if (entry?.work.title || entry?.work.arxivId) {
      count++;
      yield entry;
    } else remarks.push(reference instanceof Message ? reference : namesNoPaper(reference));
  }
  if (count === 0) throw noPaperFound(remarks[0]);
}
