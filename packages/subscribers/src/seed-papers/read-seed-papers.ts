import { decodeText } from '@offprint/decoding';
import { UserError } from '@offprint/errors';
import { cleanAbstract, cleanTitle } from '@offprint/papers';
import { parseArxivId } from '@offprint/sources';
import { oneLine } from '@offprint/wording';
import type { SeedPaper } from '../taste-items.ts';
import { type BibtexEntry, isBibtex, readBibtex } from './bibtex.ts';
import { originalTex } from './exported-tex.ts';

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

const ID_FIELDS = ['arxivid', 'arxiv', 'url', 'doi', 'journal', 'journaltitle', 'number', 'eid'];
const NOTE_FIELDS = ['howpublished', 'booktitle', 'note'];

function readText(
  tex: string | undefined,
  maxLength: number,
  clean: (tex: string) => string,
): string | null {
  return clean(originalTex(tex?.slice(0, maxLength) ?? '')) || null;
}

function wordsOf(text: string): string[] {
  return text.replace(/\b(arxiv:?) (?=\S)/gi, 'arxiv:').split(/[\s,;|<>"'“”‘’()[\]{}]+/);
}

function idIn(word: string): string | undefined {
  return parseArxivId(word.replace(/^abs\/|[.:]$/g, ''))?.id;
}

/** Outside `eprint` a number may be anything, such as a report's, so arXiv must be named beside it. */
function arxivIdOf(fields: Map<string, string>): string | null {
  const field = (name: string): string => fields.get(name)?.slice(0, MAX_TITLE) ?? '';
  const isCorr = /^\W*(corr|arxiv)\b/i.test(field('journal') || field('journaltitle'));
  const named = [...ID_FIELDS, ...NOTE_FIELDS]
    .flatMap((name) => wordsOf(field(name)).map((word) => ({ name, word })))
    .filter(({ name, word }) => name.startsWith('arxiv') || /arxiv|\/papers\//i.test(word));
  const words = [
    ...wordsOf(field('eprint')),
    ...named.map(({ word }) => word),
    ...(isCorr ? wordsOf(field('volume')) : []),
  ];
  return words.map(idIn).find(Boolean) ?? null;
}

function fromEntry({ line, key, fields }: BibtexEntry): SeedPaper | string {
  const entry = `Line ${line}: the entry${key.trim() ? ` "${oneLine(key, 40)}"` : ''}`;
  if (!fields) return `${entry} is cut off, or its braces do not pair up.`;
  const arxivId = arxivIdOf(fields);
  const title = readText(fields.get('title'), MAX_TITLE, cleanTitle);
  if (!title && !arxivId) return `${entry} has neither a title nor an arXiv id.`;
  const abstract = title && readText(fields.get('abstract'), MAX_ABSTRACT, cleanAbstract);
  return { arxivId, title, abstract };
}

function* fromBibtex(text: string): Generator<SeedPaper | string> {
  for (const entry of readBibtex(text)) yield fromEntry(entry);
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
  return text.replace(/[\0\ufeff\u200b]/g, '').replace(/\r\n?/g, '\n');
}

/** Reads arXiv ids and links, or BibTeX. A paper that is named twice is returned once. */
export function readSeedPapers(input: string | Uint8Array): SeedPaperList {
  const text = textOf(input);
  const seeds = new Map<string | undefined, SeedPaper>();
  const skipped: string[] = [];
  let items = 0;
  for (const item of isBibtex(text) ? fromBibtex(text) : fromList(text)) {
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
      `No paper was found: give arXiv ids or links, or a BibTeX export. ${skipped[0] ?? ''}`.trim(),
    );
  return { seeds: [...seeds.values()], skipped };
}
