import { decodeText } from '@offprint/decoding';
import { UserError } from '@offprint/errors';
import { cleanAbstract, cleanTitle } from '@offprint/papers';
import { parseArxivId, withoutMarkup } from '@offprint/sources';
import { oneLine } from '@offprint/wording';
import type { SeedPaper } from '../taste-items.ts';
import { isBibtex, readBibtex } from './bibtex.ts';
import { isJson, readCslJson } from './csl-json.ts';
import { originalTex } from './exported-tex.ts';
import type { Reference } from './reference.ts';
import { isRis, readRis } from './ris.ts';

export interface SeedPaperList {
  seeds: SeedPaper[];
  /** A sentence on each item that could not be used. */
  skipped: string[];
}

export const MAX_SEED_BYTES = 2 * 2 ** 20;
/** Far more than a reader may keep. It bounds the work, and the list of what was skipped. */
const MAX_ITEMS = 5000;
const MAX_TITLE = 1000;
const MAX_ABSTRACT = 10_000;

const VENUE_FIELDS = ['journal', 'journaltitle', 'publisher', 'howpublished', 'booktitle'];
const NUMBER_FIELDS = ['volume', 'number', 'issue', 'eid', 'pages', 'page'];
/** The surest first: a note may name some other paper. */
const ID_FIELDS = [
  'arxivid',
  'arxiv',
  'url',
  'doi',
  'ee',
  'pdf',
  ...NUMBER_FIELDS,
  ...VENUE_FIELDS,
  'note',
];
const ARXIV_VENUE = /^\W*(corr|arxiv|computing research repository)\b/i;

function wordsOf(text: string): string[] {
  return text.replace(/\b(arxiv:?) (?=\S)/gi, 'arxiv:').split(/[\s,;|<>"'“”‘’()[\]{}]+/);
}

function idIn(word: string): string | undefined {
  return parseArxivId(word.replace(/^abs\/|[.:]$/g, ''))?.id;
}

/** Outside `eprint` a number may be anything, such as a report's, so arXiv must be named beside it. */
function arxivIdOf(fields: Map<string, string>): string | null {
  const field = (name: string): string => fields.get(name)?.slice(0, MAX_TITLE) ?? '';
  const isAtArxiv = VENUE_FIELDS.some((name) => ARXIV_VENUE.test(field(name)));
  const named = ID_FIELDS.flatMap((name) =>
    wordsOf(field(name)).filter(
      (word) => name.startsWith('arxiv') || /arxiv|\/papers\//i.test(word),
    ),
  );
  const bare = isAtArxiv ? [...NUMBER_FIELDS, ...VENUE_FIELDS].map(field).flatMap(wordsOf) : [];
  const words = [...wordsOf(field('eprint')), ...named, ...bare];
  return words.map(idIn).find(Boolean) ?? null;
}

function fromReference({ place, fields }: Reference, isTex: boolean): SeedPaper | string {
  if (!fields) return `${place} is cut off, or its braces do not pair up.`;
  const read = (
    name: string,
    maxLength: number,
    clean: (text: string) => string,
  ): string | null => {
    const text = fields.get(name)?.slice(0, maxLength) ?? '';
    // BibTeX escapes even the HTML that it takes from publishers, so its TeX must be read first.
    return (isTex ? withoutMarkup(clean(originalTex(text))) : clean(withoutMarkup(text))) || null;
  };
  const arxivId = arxivIdOf(fields);
  const title = read('title', MAX_TITLE, cleanTitle);
  if (!title && !arxivId) return `${place} has neither a title nor an arXiv id.`;
  return { arxivId, title, abstract: title && read('abstract', MAX_ABSTRACT, cleanAbstract) };
}

function* readItems(text: string): Generator<SeedPaper | string> {
  if (isJson(text)) for (const item of readCslJson(text)) yield fromReference(item, false);
  else if (isRis(text)) for (const item of readRis(text)) yield fromReference(item, false);
  else if (isBibtex(text)) for (const item of readBibtex(text)) yield fromReference(item, true);
  else yield* fromList(text);
}

/** Words beside an id, such as a bullet or the title, are no fault. A mistyped id is. */
function* fromList(text: string): Generator<SeedPaper | string> {
  for (const [index, line] of text.split('\n').entries()) {
    const words = wordsOf(line).filter(Boolean);
    const items = words.filter(
      (word) => idIn(word) || /\d{3}\.\d|:\/\/|\w\.\w+\//.test(word.slice(0, 100)),
    );
    for (const item of items.length === 0 && words.length > 0 ? [line] : items) {
      const arxivId = idIn(item);
      yield arxivId
        ? { arxivId, title: null, abstract: null }
        : `Line ${index + 1}: "${oneLine(item, 60)}" is not an arXiv id or link.`;
    }
  }
}

function textOf(input: string | Uint8Array): string {
  if (Buffer.byteLength(input) > MAX_SEED_BYTES)
    throw new UserError('That is more than 2 MB. Export a smaller collection, without notes');
  const text = typeof input === 'string' ? input : decodeText(input);
  if (text.startsWith('%PDF') || text.startsWith('PK\x03\x04'))
    throw new UserError('That is not a text file. Export the papers as BibTeX, or paste their ids');
  if (/^\s*<(?:\?xml|xml|rdf:RDF|!doctype|html)\b/i.test(text))
    throw new UserError('That is XML or a web page. Export the papers as BibTeX, RIS or CSL-JSON');
  return text
    .replace(/[\0\ufeff\u200b]/g, '')
    .replaceAll('\u00a0', ' ')
    .replace(/\r\n?/g, '\n');
}

/** Reads arXiv ids and links, BibTeX, RIS or CSL-JSON. A paper that is named twice is returned once. */
export function readSeedPapers(input: string | Uint8Array): SeedPaperList {
  const text = textOf(input);
  const seeds = new Map<string | undefined, SeedPaper>();
  const skipped: string[] = [];
  let items = 0;
  for (const item of readItems(text)) {
    if (++items > MAX_ITEMS)
      throw new UserError(`That is more than ${MAX_ITEMS} items. Export a smaller collection`);
    if (typeof item === 'string') {
      skipped.push(item);
      continue;
    }
    const key = item.arxivId ?? item.title?.toLowerCase();
    if (!seeds.get(key)?.abstract) seeds.set(key, item);
  }
  if (seeds.size === 0)
    throw new UserError(
      `No paper was found: give arXiv ids or links, or a BibTeX, RIS or CSL-JSON export. ${skipped[0] ?? ''}`.trim(),
    );
  return { seeds: [...seeds.values()], skipped };
}
