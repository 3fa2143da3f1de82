/** Stands for a verbatim run while prose is tidied. A noncharacter, so no text has a use for it. */
export const HELD = '\ufdd0';

// Each body stops at the next marker, which keeps matching linear.
const STRONG = /(?<![*\d])(\*{2,3})(?=[^\s*,.;:)])([^*]{1,400})(?<![\s(])\1(?!\*)/g;
const EMPHASIS = /(?<=^|[\s(“"—–])\*(?=[\p{L}\d“"\ufdd0])([^*]{1,200})(?<![\s(])\*(?![*\d])/gu;
const UNDERSCORED = /(?<=^|[\s(])_(\p{L}[\p{L} -]{1,60}\p{L})_(?=[\s,;:)]|\.(?: |$)|$)/gu;
const LINK = /\[([^[\]]{1,200})\]\((\ufdd0)\)/g;

/** Drops Markdown's emphasis marks. Double underscores stay: `__init__` is likelier than bold. */
export function stripMarkdown(text: string): string {
  return text
    .replace(STRONG, (match, _stars, body: string, at: number) =>
      isPower(text, at, body) ? match : body,
    )
    .replace(EMPHASIS, '$1')
    .replace(UNDERSCORED, '$1')
    .replace(LINK, '$1 ($2)');
}

/** `x**2 + y**2`: the stars follow an operand and enclose more than a piece of one word. */
function isPower(text: string, at: number, body: string): boolean {
  return /[\w)]/.test(text.charAt(at - 1)) && !/^\p{L}+$/u.test(body);
}

/** TeX's spellings of quotation marks and dashes. `--flag` and `C--` are left alone. */
export function convertLigatures(text: string): string {
  return text
    .replace(/``([^`"”]{1,400}?)(?:''(?!')|["”])/g, '“$1”')
    .replace(/(?<=^|[\s(])(?:''|")(?=[\p{L}\d])([^"'`]{1,200})(?<! )''(?!')/gu, '“$1”')
    .replace(/(?<!`)``(?=[^\s`])/g, '“')
    .replace(/(?<=^|[\s(“])`([^`\s][^`]{0,200}?)'(?!\p{L})/gu, '‘$1’')
    .replace(/(?<=[^-<|])---(?=[^->|])/g, '—')
    .replace(/(?<= )--(?= )|(?<=[^\s(<!"'`-])--(?=[^\s>,.;)-])/g, '–');
}

const TIE = /(?<=[\p{L}\d.,)%\ufdd0])(?<![\d%](?=~\d))~(?=[\p{L}\d(\ufdd0])/gu;

/** A tilde that is a space even with no other TeX about: "0.4~m", "Track~3", "Model~(LLM)". */
const EVIDENT_TIE = /(?<=\d)~(?=\p{L})|(?<=\p{Lu}\p{Ll}{2,20})~(?=[\p{Lu}\d(])/gu;

/** TeX's unbreakable space. A tilde before a number, or between two, means "about" or "to". */
export function convertTies(text: string, isTex: boolean): string {
  return text.includes('~') ? text.replace(isTex ? TIE : EVIDENT_TIE, ' ') : text;
}

// Only the next word tells "models.We" from "torch.Tensor", so it must be one that opens sentences.
const OPENERS = `A An The This That These Those Our We It Its They Their There Here However Moreover
  Furthermore Therefore Thus Hence Yet But Although Though While Whereas When Where Because Since If
  Despite Unlike Instead Meanwhile Nevertheless Overall First Second Third Next Then Also In On At To
  For From With Without Within By As Of Under Over Across Among After Before During Through Beyond
  Between Each Every Both All Most Many Some Such Several Given Using Based Existing Current Recent
  Prior Previous Extensive Comprehensive Experiments Experimental Empirical Results Evaluations
  Together Further Rather Ablation Ablations Evaluated Codes`.split(/\s+/);

const OPENING = [
  `(?:${OPENERS.join('|')})(?:,| (?!=))`,
  '[A-Z][a-z]{3,20}ly[, ]',
  '(?:[A-Z][a-z]{2,20}(?:ed|ing)|Built) (?:on|by|from|across|with|to|upon|against|the|this|these) ',
  '(?:Code|Project page)(?: is| will| and|:)',
].join('|');

const SENTENCE_END = String.raw`(?<=(?:^|[ (-])(?:\p{L}{2,30}\)?|[\d.]{1,10}%)|[\p{L}\d]\))`;
const JOINED_SENTENCES = new RegExp(String.raw`(?=\.)${SENTENCE_END}\.(?=${OPENING})`, 'gu');

export function separateSentences(text: string): string {
  return text.replace(JOINED_SENTENCES, '. ');
}
