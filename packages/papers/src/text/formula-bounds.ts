import { openReader, peek, type TexReader, take } from './tex-reader.ts';

// A whole arXiv abstract has at most 1,920 characters, so no real formula reaches the limit.
const DELIMITED = [
  { width: 2, pattern: /\$\$(?:[^$\\]|\\.){1,2000}\$\$/y },
  { width: 2, pattern: /\\\((?:[^\\]|\\[^()]){1,2000}\\\)/y },
  { width: 2, pattern: /\\\[(?:[^\\]|\\[^[\]]){1,2000}\\\]/y },
  { width: 1, pattern: /\$(?:[^$\\]|\\.){1,2000}\$/y },
];

const DISPLAYED =
  /\\begin\{(equation\*?|displaymath|math)\}(?:[^\\]|\\(?!begin\{\1\}|end\{\1\}).){1,2000}\\end\{\1\}/y;

/** Consumes the formula that opens here and gives its TeX. A currency sign opens none. */
export function takeFormula(reader: TexReader): string | undefined {
  const displayed = take(reader, DISPLAYED);
  if (displayed) return displayed.slice(displayed.indexOf('}') + 1, displayed.lastIndexOf('\\'));
  for (const { width, pattern } of DELIMITED) {
    const match = peek(reader, pattern);
    if (match === undefined) continue;
    const source = match.slice(width, -width);
    const after = reader.source.charAt(reader.at + match.length);
    if (match.startsWith('$') && isProse(source, after)) return undefined;
    reader.at += match.length;
    return source;
  }
  return undefined;
}

/** Whether the text between two dollar signs is part of a sentence, as in "$5 and $10". */
function isProse(between: string, after: string): boolean {
  const hasTex = /[\\^_={]/.test(between);
  const opensAmount = /^ ?\.?\d/.test(between);
  const closesOnAmount = /\d/.test(after);
  if (!hasTex && opensAmount && closesOnAmount) return true;
  if (!hasTex && !/[^ ]/.test(between)) return true;
  if (!hasTex && between.endsWith(' ') && !between.startsWith(' ') && /\w/.test(after)) return true;

  const words = between.replace(/\{[^{}]*\}/g, '{}').match(/(?<= )[a-z]{2,}(?=[ ,.]|$)/g) ?? [];
  const isLoose = /^[ ,.;)]|[ (~]$/.test(between) || closesOnAmount;
  if (hasTex) return isLoose && words.length >= 2;
  return words.length >= (isLoose || opensAmount ? 1 : 4);
}

/** The formulas that clean-up left as TeX, for a page to render. */
export function findFormulas(text: string): { start: number; end: number; tex: string }[] {
  const formulas = [];
  const reader = openReader(text, 0);
  for (let start = text.indexOf('$'); start >= 0; ) {
    reader.at = start;
    const tex = takeFormula(reader);
    if (tex !== undefined) formulas.push({ start, end: reader.at, tex });
    start = text.indexOf('$', Math.max(reader.at, start + 1));
  }
  return formulas;
}
