import { wordsToDigits } from './number-words.ts';

const SCALES: [RegExp, number][] = [
  [/^(?:[ -]?trillion|T\b|\s?万亿)/, 1e12],
  [/^(?:[ -]?billion|[ -]?B\b|bn?\b|\s?十亿)/, 1e9],
  [/^\s?亿/, 1e8],
  [/^\s?千万/, 1e7],
  [/^(?:[ -]?million|[ -]?M\b|\s?百万)/, 1e6],
  [/^\s?万/, 1e4],
  [/^(?:[ -]?thousand|[kK]\b|\s?千(?![米克瓦]))/, 1e3],
];
/** What a paper's words say without a numeral, and a summary may spell out. */
const IMPLIED: [RegExp, number[]][] = [
  [/\b(?:one|single|first)\b/i, [1]],
  [/\b(?:both|dual|pairs?|binary|second)\b/i, [2]],
  [/\bhalf\b/i, [2, 50]],
  [/\bthird\b/i, [3]],
  [/\border of magnitude\b/i, [10]],
];
const NUMBER = /\d+(?:[.,]\d+)*/g;
const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together and in order, from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let value = 0;
  while (DIGIT.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

function inPlainDigits(text: string): string {
  // The space keeps 10² from becoming 102, and Chinese commas from joining two numbers.
  const plain = text
    .replace(/\p{No}+|，/gu, ' $& ')
    .normalize('NFKC')
    .replaceAll('{,}', ',')
    .replaceAll('٫', '.')
    .replace(/\p{Nd}/gu, digitValue)
    .replaceAll('٬', ',');
  return wordsToDigits(plain.replace(/(?<![\p{L}\d.)])\.(?=\d)/gu, '0.'));
}

/** 1,200.5 is one number, while 1,2,3 and 1.2.3 are several. */
function valuesOf(written: string): number[] {
  return written
    .replace(/,(?=\d{3}(?!\d))/g, '')
    .split(',')
    .flatMap((part) => (Number.isNaN(Number(part)) ? part.split('.') : part))
    .map(Number);
}

/** Each number as written, and with any scale that follows it: 7 and 7e9 for "7B". */
function numbersIn(text: string): { bare: number; scaled: number }[] {
  const plain = inPlainDigits(text);
  return [...plain.matchAll(NUMBER)].flatMap(({ 0: written, index }) => {
    const rest = plain.slice(index + written.length, index + written.length + 12);
    const scale = SCALES.find(([pattern]) => pattern.test(rest))?.[1] ?? 1;
    return valuesOf(written).map((bare) => ({ bare, scaled: +(bare * scale).toPrecision(15) }));
  });
}

/** French 1 200,5 and German 1.200,5 as 1200.5. What is already written the English way stays. */
function withDecimalPoints(text: string, language: string): string {
  if (!(1.5).toLocaleString(language).includes(',')) return text;
  return text
    .replace(/(?<=\b[1-9]\d{0,2}(?:[.\s]\d{3})*)[.\s](?=\d{3}\b)/g, '')
    .replace(/(?<=\d),(?=\d)/g, '.');
}

/** Whether the summary has a number that the paper lacks. Values are compared, so 7B is 70亿. */
export function holdsNewNumber(summary: string, language: string, paper: string): boolean {
  const known = new Set([
    ...[paper, withDecimalPoints(paper, language)]
      .flatMap(numbersIn)
      .flatMap(({ bare, scaled }) => [bare, scaled]),
    ...IMPLIED.flatMap(([words, values]) => (words.test(paper) ? values : [])),
  ]);
  return numbersIn(withDecimalPoints(summary, language)).some(({ scaled }) => !known.has(scaled));
}
