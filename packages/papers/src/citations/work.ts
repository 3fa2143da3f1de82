import type { CitedName, CitedWork } from '@offprint/database';

export type WorkType = CitedWork['type'];

/** One entry of a bibliography. */
export interface Citation extends CitedWork {
  key: string;
  /** These two are a reader's own. */
  note?: string;
  labels?: string[];
  /** No archive holds the work, so a file must carry even what pdfLaTeX cannot set. */
  isOnlyCopy?: boolean;
}

/** By BibTeX's name: the field that holds the venue there, and the type's name in RIS and CSL. */
export const WORK_TYPES: Record<WorkType, { venue: string; ris: string; csl: string }> = {
  article: { venue: 'journal', ris: 'JOUR', csl: 'article-journal' },
  inproceedings: { venue: 'booktitle', ris: 'CONF', csl: 'paper-conference' },
  book: { venue: 'howpublished', ris: 'BOOK', csl: 'book' },
  proceedings: { venue: 'booktitle', ris: 'EDBOOK', csl: 'collection' },
  incollection: { venue: 'booktitle', ris: 'CHAP', csl: 'chapter' },
  phdthesis: { venue: 'school', ris: 'THES', csl: 'thesis' },
  mastersthesis: { venue: 'school', ris: 'THES', csl: 'thesis' },
  techreport: { venue: 'institution', ris: 'RPRT', csl: 'report' },
  unpublished: { venue: 'note', ris: 'UNPB', csl: 'manuscript' },
  misc: { venue: 'howpublished', ris: 'GEN', csl: 'article' },
};

/** The fields that differ between formats only in name. */
export const DETAILS = [
  { name: 'volume', ris: 'VL', csl: 'volume' },
  { name: 'number', ris: 'IS', csl: 'issue' },
  { name: 'pages', ris: 'SP', csl: 'page' },
  { name: 'edition', ris: 'ET', csl: 'edition' },
  { name: 'series', ris: 'T3', csl: 'collection-title' },
  { name: 'publisher', ris: 'PB', csl: 'publisher' },
  { name: 'address', ris: 'CY', csl: 'publisher-place' },
  { name: 'isbn', ris: 'SN', csl: 'ISBN' },
] as const;

export const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** RIS and CSL have one type for all theses, and tell them apart in words. */
export function degreeOf({ type }: CitedWork): string | undefined {
  if (type === 'mastersthesis') return "Master's thesis";
  return type === 'phdthesis' ? 'PhD thesis' : undefined;
}

/** They also call a school, or the institution behind a report, its publisher. */
export function withIssuerAsPublisher(citation: Citation): Citation {
  if (!/thesis|report/.test(citation.type) || citation.publisher) return citation;
  return { ...citation, publisher: citation.venue, venue: undefined };
}

const ORGANISATION =
  /(?<!\p{L})(team|collaboration|consortium|committee|group|labs?|laboratory|project|initiative|institute|university|network|and)(?!\p{L})|&/iu;
/** In capitals only, as Ai is a family name. */
const AI_COMPANY = /[ -]AI$/;
const SUFFIX = /,? (Jr\.?|Sr\.?|II|III|IV)$/;

/** Reads "Ada van Okafor Jr.", "Okafor, Jr., Ada" and PubMed's "Okafor AM". A team keeps its name whole. */
export function splitName(written: string): CitedName {
  const name = written.replace(/^[\s,]+|[\s,]+$/g, '');
  if (ORGANISATION.test(name) || AI_COMPANY.test(name)) return { family: name };
  const [bare = '', suffix] = name.split(SUFFIX);
  const [family = '', ...rest] = bare.split(/ ?, ?/);
  if (rest.length > 0)
    return { family, given: rest.at(-1), suffix: rest.slice(0, -1).join(' ') || suffix };
  const [, surname, initials] = /^(\S+\p{Ll}) (\p{Lu}{1,2})$/u.exec(bare) ?? [];
  if (surname && initials) return { family: surname, given: [...initials].join(' '), suffix };
  const words = bare.split(' ');
  const particle = words.findIndex((word, at) => at > 0 && /^\p{Ll}/u.test(word));
  const start = particle < 0 ? words.length - 1 : particle;
  const given = words.slice(0, start).join(' ') || undefined;
  return { family: words.slice(start).join(' '), given, suffix };
}

/** A name in Chinese characters has the family first, and no space. */
export function fullName({ given = '', family, suffix }: CitedName): string {
  if (/^\p{sc=Han}+$/u.test(family + given)) return family + given;
  return [given, family, suffix].filter(Boolean).join(' ');
}

/** As RIS and Zotero want it. */
export function familyFirst({ given, family, suffix }: CitedName): string {
  return [family, given, suffix].filter(Boolean).join(', ');
}
