// Numbers in words, in English and Chinese. Each is turned into digits, so that one reader sees all.

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ENGLISH = new Map([
  ...UNITS.map((word, value) => [word, value] as const),
  ...TENS.map((word, place) => [word, 20 + 10 * place] as const),
]);
const BELOW_HUNDRED = `(?:(?:${TENS.join('|')})(?:[- ](?:${UNITS.slice(1, 10).join('|')}))?|${UNITS.join('|')})`;
const IN_ENGLISH = new RegExp(
  `\\b(?:(?:a|${BELOW_HUNDRED})[- ]hundred(?:(?: and)? ${BELOW_HUNDRED})?|${BELOW_HUNDRED})(?=fold\\b|\\b)`,
  'gi',
);
const MULTIPLES: [RegExp, string][] = [
  [/\b(?:twice|doubl(?:e[sd]?|ing)|halv(?:e[sd]?|ing))\b|翻倍|翻一?番|减半/gi, ' 2 '],
  [/\b(?:thrice|tripl(?:e[sd]?|ing))\b/gi, ' 3 '],
  [/\bquadrupl(?:e[sd]?|ing)\b/gi, ' 4 '],
  [/\ba dozen\b/gi, ' 12 '],
  [/\b(?:a|one)(?=[- ](?:thousand|[mb]illion|trillion)\b)/gi, '1'],
];

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_PLACES: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const HAN_NUMERAL =
  /(?<![\d\s]\s?(?=[十百千万亿]))[零〇一二两三四五六七八九十百千万亿]+(?:点[零一二三四五六七八九]+)?/g;
/** Numerals are also parts of common words, so one counts only where it counts or measures something. */
const HAN_MEASURE =
  /^[多余]?(?:[个种项倍类款名位篇条张次层组步轮年天秒门台例份%]|小时|分钟|参数|样本|词元)/;
/** 二次 is "quadratic", and 零样本 "zero-shot". */
const HAN_NO_COUNT = /^[一二零]$/;
const HAN_VAGUE = /[数几上第]$/;

function englishValue(words: string): number {
  return words
    .toLowerCase()
    .split(/[- ]/)
    .reduce(
      (sum, word) => (word === 'hundred' ? (sum || 1) * 100 : sum + (ENGLISH.get(word) ?? 0)),
      0,
    );
}

function hanValue(numeral: string): number {
  for (const [sign, size] of [
    ['亿', 1e8],
    ['万', 1e4],
  ] as const) {
    const at = numeral.lastIndexOf(sign);
    if (at >= 0)
      return (hanValue(numeral.slice(0, at)) || 1) * size + hanValue(numeral.slice(at + 1));
  }
  let [sum, digits] = [0, 0];
  for (const sign of numeral.replaceAll('两', '二').replaceAll('〇', '零')) {
    const place = HAN_PLACES[sign];
    if (place) [sum, digits] = [sum + (digits || 1) * place, 0];
    else digits = 10 * digits + HAN_DIGITS.indexOf(sign);
  }
  return sum + digits;
}

function hanInDigits(numeral: string, at: number, text: string): string {
  const [before, rest] = [text.slice(Math.max(0, at - 3), at), text.slice(at + numeral.length)];
  const isMeasured = HAN_MEASURE.test(rest) || /.[万亿]$/.test(numeral);
  const counts = isMeasured && !HAN_NO_COUNT.test(numeral) && !HAN_VAGUE.test(before);
  if (!counts && !before.endsWith('分之')) return numeral;
  const [whole = '', decimals = ''] = numeral.split('点');
  const fraction = [...decimals].map((sign) => HAN_DIGITS.indexOf(sign)).join('');
  return ` ${hanValue(whole)}${fraction && `.${fraction}`} `;
}

/** "One" on its own stays, as it is as often a pronoun or an article. */
export function wordsToDigits(text: string): string {
  const counted = text
    .replace(IN_ENGLISH, (words) => (/^one$/i.test(words) ? words : ` ${englishValue(words)}`))
    .replace(HAN_NUMERAL, hanInDigits);
  return MULTIPLES.reduce((done, [words, digits]) => done.replace(words, digits), counted);
}
