import {
  convertLigatures,
  convertTies,
  HELD,
  separateSentences,
  stripMarkdown,
} from './punctuation.ts';
import { readProse } from './tex-prose.ts';

/** Controls, lone surrogates, soft hyphens, zero-width spaces and direction overrides. */
const INVISIBLE = /(?![\t-\r])[\p{Cc}\p{Cs}\u00ad\u200b\ufeff\u202a-\u202e\u2066-\u2069\ufdd0]/gu;

/** Normalising a run of combining marks takes quadratic time. UAX #15 allows a stop at 30. */
const STACKED_MARKS = /(\p{M}{30})\p{M}+/gu;

/** BibTeX's braces around capitals, as in `{BERT}` and `{E}nglish`. */
const PROTECTED_CASE = /(?<![\\\w}^])\{([A-Z][\p{L}\d-]{0,40})\}/gu;

/** Readable Unicode on one line. A formula with no plain form keeps its TeX, between dollars. */
export function cleanTitle(title: string): string {
  return clean(title, (prose) => prose.replace(PROTECTED_CASE, '$1'));
}

/** As a title, and with the space restored between sentences that were run together. */
export function cleanAbstract(abstract: string): string {
  return clean(abstract, separateSentences);
}

/** As a title, and without the footnote marks that authors paste in with their names. */
export function cleanName(name: string): string {
  const cleaned = clean(name, (prose) => prose.replace(/[{}]/g, '').replaceAll('~', ' '));
  const bare = cleaned.replace(/(?:[ *∗†‡¹²³⁰⁴-⁹]|\\textsuperscript){1,10}$/u, '');
  return bare || cleaned;
}

function clean(raw: string, finish: (prose: string) => string): string {
  const source = collapseSpaces(compose(raw.replace(INVISIBLE, '')));
  const pieces = readProse(source);
  const held = pieces.filter((piece) => piece.verbatim).values();
  const masked = pieces.map((piece) => (piece.verbatim ? HELD : piece.text)).join('');
  const prose = convertLigatures(stripMarkdown(masked));
  const isTex = /\\[a-zA-Z%]|\$[^\s\d]|``|\w--/.test(source);
  const finished = finish(convertTies(prose, isTex));
  const text = finished.replaceAll(HELD, () => held.next().value?.text ?? '');
  return compose(collapseSpaces(text));
}

function compose(text: string): string {
  return text.replace(STACKED_MARKS, '$1').normalize('NFC');
}

function collapseSpaces(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
