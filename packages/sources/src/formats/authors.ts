import { EntryError } from './format-error.ts';
import { MAX_AUTHORS, MAX_LINE_BYTES } from './limits.ts';
import { plainText } from './values.ts';

const INITIALS = /^(?:[^ .]{1,2}\.[ ‐-]{0,2}|\p{Lu}(?:[ ‐-]|$)){1,6}$/u;
/** One word, perhaps after particles such as `van der`. */
const SURNAME = /^(?:\p{Ll}{1,3} ){0,2}\S+$/u;
const SUFFIX = /^(?:Jr|Sr|II|III|IV|2nd|3rd|Ph\.?D|MD|MSc|MPH)\.?$/;
const ET_AL = /(?:^| )(?:et\.? al\.?|(?:and )?others)$/;

const CJK_NAME = /^[\p{scx=Han}\p{sc=Hiragana}\p{scx=Katakana}\p{sc=Hangul} ]+$/u;
/** The commonest Chinese family names. They tell two short names from the halves of a Japanese one. */
const FAMILY_NAMES = `王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅高郑鄭梁谢謝宋唐许許韩韓邓鄧冯馮曹彭曾肖\
田董潘袁蔡蒋蔣余于杜叶葉程魏苏蘇吕呂丁任卢盧姚沈钟鍾姜崔谭譚陆陸范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常`;

/** The names in arXiv's one line of authors, which commas separate and nothing else. */
export function splitArxivAuthors(line: string): string[] {
  return splitOn(dropAffiliations(line), /(?<!\\),/).map((name) =>
    name.replace(/^[^:]{1,100}: (?=\S)/, '').replace(/^(?:and|for the|on behalf of the) /, ''),
  );
}

/**
 * The names in a line of unknown style: `A B, C D and E F`, `B, A.; D, C.` or `B, A., D, C.`.
 * Given names are put first.
 */
export function splitAuthors(line: string): string[] {
  const text = dropAffiliations(withWesternSigns(line));
  const hasSemicolons = text.includes(';');
  const groups = splitOn(text, hasSemicolons ? /;(?: and )?/ : / (?:and|&) /);
  const names = groups.flatMap((group) => {
    const pieces = splitOn(group, /(?<!\\),/).filter(
      (piece) => /\p{L}/u.test(piece) && ET_AL.exec(piece)?.index !== 0,
    );
    if (pieces.every((piece) => CJK_NAME.test(piece))) return splitCjk(pieces, /, /.test(group));
    const isOnePerson = pieces.length === 2 && (hasSemicolons || SURNAME.test(pieces[0] ?? ''));
    return isOnePerson ? [givenNameFirst(pieces.join(','))] : joinPieces(pieces);
  });
  return names.map((name) => name.replace(ET_AL, '')).filter(Boolean);
}

/** One person's name, turned round if it is written `Surname, Given`. */
export function givenNameFirst(name: string): string {
  const pieces = splitOn(plainText(name.slice(0, 2000)), /,/);
  const suffixes = pieces.filter((piece) => SUFFIX.test(piece));
  const parts = pieces.filter((piece) => !SUFFIX.test(piece));
  if (parts.length === 2 && parts.every((part) => CJK_NAME.test(part))) return joinCjk(parts);
  return parts.length > 2 ? name : [...parts.reverse(), ...suffixes].join(' ');
}

/** Also drops "et al.", and the numbers that point from Chinese names to affiliations. */
function withWesternSigns(line: string): string {
  return line
    .replace(/[，、､،]/g, ',')
    .replace(/[；（）]/g, (sign) => sign.normalize('NFKC'))
    .replace(/(?<=\p{sc=Han})[\d*]+|等\.?$/gu, '');
}

function isFullName(text: string): boolean {
  if (/^\p{sc=Hangul}{3}$/u.test(text)) return true;
  return /^\p{sc=Han}{2,3}$/u.test(text) && FAMILY_NAMES.includes(text.charAt(0));
}

/** These names are never turned round. Catalogues write one as `Family, Given`, with the space. */
function splitCjk(pieces: string[], isSpaced: boolean): string[] {
  const [family = '', given = ''] = pieces;
  const isHalved = isSpaced && given.length < 3 && !isFullName(given);
  if (pieces.length === 2 && (family.length === 1 || given.length === 1 || isHalved))
    return [joinCjk(pieces)];
  return pieces.flatMap((piece) => (piece.split(' ').every(isFullName) ? piece.split(' ') : piece));
}

function joinCjk(parts: string[]): string {
  return parts.join(parts[0]?.length === 1 ? '' : ' ');
}

function splitOn(text: string, separator: RegExp): string[] {
  return text
    .split(separator, 2 * MAX_AUTHORS + 2)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/** Drops what stands in round brackets, which can nest. A bracket that never closes is kept. */
function dropAffiliations(line: string): string {
  if (line.length > MAX_LINE_BYTES) throw new EntryError('Its list of authors is too long.');
  const kept: string[] = [];
  const opened: number[] = [];
  for (const piece of line.split(/([()])/)) {
    if (piece === '(') opened.push(kept.length);
    const start = piece === ')' ? opened.pop() : undefined;
    if (start === undefined) kept.push(piece);
    else kept.length = start;
  }
  return plainText(kept.join(''));
}

/** Gives initials and suffixes back to the name that a comma parted them from. */
function joinPieces(pieces: string[]): string[] {
  const names: string[] = [];
  let awaitsInitials = false;
  for (const piece of pieces) {
    if (names.length > 0 && SUFFIX.test(piece)) {
      names.push(`${names.pop()} ${piece}`);
      continue;
    }
    const pairs: boolean = awaitsInitials && INITIALS.test(piece);
    names.push(pairs ? `${piece} ${names.pop()}` : piece);
    awaitsInitials = !pairs;
  }
  return names;
}
