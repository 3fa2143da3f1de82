import { fold } from '@offprint/words';
import type { Comparable } from './comparable.ts';
import { contentWords, MAX_CHARACTERS } from './words.ts';

/** Where a title places its paper in a series: "Part II", "NTIRE 2026", "Atlas-2", "Erratum". */
export interface SeriesMarks {
  /** Part, year and edition, wherever in the title they stand. */
  part: string;
  years: string[];
  edition: string;
  /** "correction" or "comment", when the record is about the paper whose title it repeats. */
  notice: string;
  /** Each word of the title, with the numbers and plus signs that follow it. */
  versions: Map<string, string>;
}

const ROMAN = 'i ii iii iv v vi vii viii ix x'.split(' ');
const CARDINALS = 'one two three four five six seven eight nine ten'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Words that serve a name as a version number does. */
export const SEQUEL_WORDS = 'pro plus max ultra turbo next lite mini xl'.split(' ');

const PART = new RegExp(
  String.raw`\b(?:part|volume|vol|chapter)[ .-]{1,2}(\d{1,3}|[a-d]|${[...ROMAN, ...CARDINALS].join('|')})\b(?!-)`,
);
const YEAR = /(?<![\d.])(?:19|20)\d\d(?!\d)/g;
const EDITION = new RegExp(
  String.raw`\b(\d{1,3}(?=st|nd|rd|th)|${ORDINALS.join('|')})(?:st|nd|rd|th)? .{0,80}?\b(?:workshop|conference|challenge|competition|symposium|edition|meeting|shared task)`,
);
const CORRECTION =
  /^(?:(?:author |publisher )?correction(?::| to\b| for ["“])|erratum|corrigendum|addendum|retraction)/;
const COMMENT = /^(?:(?:a )?comments? on|reply to|response to|re:)/;

/** A number counts unless letters run on from it, as in "3D" and "Text2Scene". */
const VERSIONED_WORD = new RegExp(
  String.raw`(\p{L}{1,40}?)(?:(?!\p{L})(\+{1,3})|(?:[ ._-]{0,2}v?(\d{1,4}(?:\.\d{1,2})?)|(?:[ .:-]{1,2}(i{1,3}|iv)|-(${SEQUEL_WORDS.join('|')}))(?![-.'’]\p{L}))(?![\p{L}\d%×]|\.\d)|(?![\p{L}\d]))`,
  'gu',
);

export function seriesMarksOf(title: string): SeriesMarks {
  const text = fold(title.slice(0, MAX_CHARACTERS));
  const versions = new Map<string, string>();
  for (const [, word = '', plus, number, roman, suffix] of text.matchAll(VERSIONED_WORD)) {
    if (contentWords([word]).length === 0 || versions.get(word)) continue;
    versions.set(word, plus ?? suffix ?? toNumber(number ?? roman ?? ''));
  }
  return {
    part: toNumber(text.match(PART)?.[1] ?? ''),
    years: text.match(YEAR) ?? [],
    edition: toNumber(text.match(EDITION)?.[1] ?? ''),
    notice: noticeIn(text),
    versions,
  };
}

function noticeIn(text: string): string {
  if (CORRECTION.test(text)) return 'correction';
  return COMMENT.test(text) ? 'comment' : '';
}

function toNumber(mark: string): string {
  const at = Math.max(ROMAN.indexOf(mark), CARDINALS.indexOf(mark), ORDINALS.indexOf(mark));
  return at < 0 ? mark.replace(/\.0$/, '') : String(at + 1);
}

/** How two titles say outright that they are different papers, if they do. */
export function findSeriesConflict(a: SeriesMarks, b: SeriesMarks): string | undefined {
  if (a.notice !== b.notice) return `one is a ${a.notice || b.notice}`;
  if (differ(a.part, b.part)) return 'different parts of a series';
  const sharesYear = a.years.some((year) => b.years.includes(year));
  if (a.years.length > 0 && b.years.length > 0 && !sharesYear) return 'different years';
  if (differ(a.edition, b.edition)) return 'different editions';
  const renumbered = [...a.versions].some(([word, mark]) => differ(mark, b.versions.get(word)));
  return renumbered ? 'differently numbered titles' : undefined;
}

function differ(a: string, b: string | undefined): boolean {
  return Boolean(a && b) && a !== b;
}

/** Whether just one title is that of a later part, which may well reuse the abstract. */
export function isLaterPart(a: SeriesMarks, b: SeriesMarks): boolean {
  return follows(a.part, b.part);
}

/** Whether an event, or a word that both titles have, is numbered in just one. */
export function isRenumbered(a: SeriesMarks, b: SeriesMarks): boolean {
  return (
    follows(a.edition, b.edition) ||
    [...a.versions].some(([word, mark]) => follows(mark, b.versions.get(word)))
  );
}

/** Whether the title is that of one year's event, and the other record never names that year. */
export function isAnotherYear({ years }: SeriesMarks, other: Comparable): boolean {
  const text = `${other.title} ${other.abstract ?? ''}`;
  return years.length > 0 && !years.some((year) => text.includes(year));
}

/** The first of a series is often numbered only later. */
function follows(a: string, b: string | undefined): boolean {
  if (b === undefined) return false;
  const marks = [a, b].filter((mark) => mark !== '');
  return marks.length === 1 && marks[0] !== '1';
}
