import { decodeText } from '@offprint/decoding';
import { UserError } from '@offprint/errors';
import { Message, say, saySentences } from '@offprint/language';
import { parseArxivId, withoutMarkup } from '@offprint/sources';
import { oneLine } from '@offprint/wording';
import { followCrossrefs, isBibtex, readBibtex } from './bibtex.ts';
import { isJson, readCslJson } from './csl-json.ts';
import { originalTex } from './exported-tex.ts';
import type { Reference, WholeReference } from './reference.ts';
import { isRis, readRis } from './ris.ts';

const MAX_ID_FIELD = 1000;
/**
 * Each line, name or value becomes an object, so 25 MB of very short ones would fill the heap.
 * 10,000 real papers with abstracts have about 600,000 in CSL JSON, and fewer in the other formats.
 */
const MAX_PARTS = 1_500_000;
const PART = /[,;，；、[{]\r?\n?|\r\n?|[\n\u00a0]|\sand\s/gi;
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
const WORD_BREAK = /[\s,;|<>"'“”‘’()[\]{}，；、。：（）]+/g;

function wordsOf(text: string): string[] {
  return text.replace(/\b(arxiv:?) (?=\S)/gi, 'arxiv:').split(WORD_BREAK);
}

function idIn(word: string): string | undefined {
  return parseArxivId(word.replace(/^abs\/|[.:]$/g, ''))?.id;
}

/** Outside `eprint` a number may be anything, such as a report's, so arXiv must be named beside it. */
export function arxivIdOf(fields: Map<string, string>): string | null {
  const field = (name: string): string => fields.get(name)?.slice(0, MAX_ID_FIELD) ?? '';
  const isAtArxiv = [...VENUE_FIELDS, 'eid'].some((name) => ARXIV_VENUE.test(field(name)));
  const named = ID_FIELDS.flatMap((name) =>
    wordsOf(field(name)).filter(
      (word) => name.startsWith('arxiv') || /arxiv|\/papers\//i.test(word),
    ),
  );
  const bare = isAtArxiv ? [...NUMBER_FIELDS, ...VENUE_FIELDS].map(field).flatMap(wordsOf) : [];
  const words = [...wordsOf(field('eprint')), ...named, ...bare];
  return words.map(idIn).find(Boolean) ?? null;
}

/** A field's value without its format's markup. */
export function plainText(
  { format }: Reference,
  written: string | undefined,
  clean: (text: string) => string,
): string {
  if (!written || /^[a-z\d]+( [a-z\d]+)*$/i.test(written)) return written ?? '';
  // BibTeX escapes even the HTML that it takes from publishers, so its TeX must be read first.
  return format === 'bibtex'
    ? withoutMarkup(clean(originalTex(written)))
    : clean(withoutMarkup(written));
}

function checkParts(text: string, part: RegExp): void {
  let count = 0;
  for (const _ of text.matchAll(part))
    if (++count > MAX_PARTS)
      throw new UserError(
        say(
          'That is more than {most, number} lines, names and values. Export a smaller collection',
          {
            most: MAX_PARTS,
          },
        ),
      );
}

/** Words beside an id, such as a bullet or the title, are no fault. A mistyped id is. */
function* fromList(text: string): Generator<Reference | Message> {
  checkParts(text, WORD_BREAK);
  for (const [index, line] of text.split('\n').entries()) {
    const words = wordsOf(line).filter(Boolean);
    const items = words.filter(
      (word) => idIn(word) || /\d{3}\.\d|:\/\/|\w\.\w+\//.test(word.slice(0, 100)),
    );
    for (const item of items.length === 0 && words.length > 0 ? [line] : items) {
      const arxivId = idIn(item);
      yield arxivId
        ? {
            place: say('Line {line}', { line: index + 1 }),
            format: 'ris',
            fields: new Map([['eprint', arxivId]]),
          }
        : say('Line {line}: "{text}" is not an arXiv id or link.', {
            line: index + 1,
            text: oneLine(item, 60),
          });
    }
  }
}

export function textOf(input: string | Uint8Array, megabytes: number): string {
  if (Buffer.byteLength(input) > megabytes * 2 ** 20)
    throw new UserError(
      say('That is more than {megabytes} MB. Export a smaller collection', { megabytes }),
    );
  const text = typeof input === 'string' ? input : decodeText(input);
  if (text.startsWith('%PDF') || text.startsWith('PK\x03\x04'))
    throw new UserError(
      say('That is not a text file. Export the papers as BibTeX, or paste their ids'),
    );
  if (/^\s*<(?:\?xml|xml|rdf:RDF|!doctype|html)\b/i.test(text))
    throw new UserError(
      say('That is XML or a web page. Export the papers as BibTeX, RIS or CSL-JSON'),
    );
  checkParts(text, PART);
  return text
    .replace(/[\0\ufeff\u200b]/g, '')
    .replaceAll('\u00a0', ' ')
    .replace(/\r\n?/g, '\n');
}

function inAnyFormat(text: string): Generator<Reference | Message> {
  if (isJson(text)) return readCslJson(text);
  if (isRis(text)) return readRis(text);
  if (isBibtex(text)) return readBibtex(text);
  // JSON with something before it must not pass for a list, of which only the arXiv ids are kept.
  return /"title" ?: ?["[]/.test(text) ? readCslJson(text) : fromList(text);
}

/** Reads BibTeX, RIS, CSL-JSON, or arXiv ids and links. A sentence stands for each item that is damaged. */
export function readReferences(text: string, most: number): (WholeReference | Message)[] {
  const items: (Reference | Message)[] = [];
  for (const item of inAnyFormat(text))
    if (items.push(item) > most)
      throw new UserError(
        say('That is more than {most} items. Export a smaller collection', { most }),
      );
  followCrossrefs(items.filter((item): item is Reference => !(item instanceof Message)));
  return items.map((item) => {
    if (item instanceof Message) return item;
    const { place, fields } = item;
    return fields
      ? { ...item, fields }
      : say('{place} is cut off, or its braces do not pair up.', { place });
  });
}

export function namesNoPaper({ place }: Reference): Message {
  return say('{place} has neither a title nor an arXiv id.', { place });
}

export function noPaperFound(fault: Message | undefined): UserError {
  const advice = say(
    'No paper was found: give arXiv ids or links, or a BibTeX, RIS or CSL-JSON export.',
  );
  return new UserError(fault ? saySentences(advice, fault) : advice);
}
