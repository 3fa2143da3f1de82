import anyAscii from 'any-ascii';
import { findFormulas } from '../text/formula-bounds.ts';
import { escapeSign, GREEK_WORD, SIGNS, texCharacter } from './tex-characters.ts';
import { safeFormula } from './tex-formula.ts';

const RAISED = '[²³¹⁰ⁱ⁴-ⁿʰ-ʸˡ-ˣᴬ-ᵡᶜ-ᶿⱽ]';
const LOWERED = '[₀-₎ₐ-ₜᵢ-ᵪⱼ]';
const SPECIAL = new RegExp(
  String.raw`(${RAISED}+)|(${LOWERED}+)|.\p{M}+|[^ -~]|${SIGNS.source}`,
  'gsu',
);
/** A macro that clean-up did not know. Its first argument, or else its name, is the best guess at its text. */
const MACRO = /\\([a-z]{2,})(?:\{([^{}]*)\})(?:\{[^{}]*\})*/gi;

function formula(source: string): string {
  const tex = safeFormula(source);
  return tex && `$${tex}$`;
}

function prose(text: string): string {
  return text
    .replace(MACRO, (_found, name: string, argument: string) => argument || name)
    .replace(GREEK_WORD, (word) => anyAscii(word))
    .replace(SPECIAL, (found, raised?: string, lowered?: string) => {
      if (raised || lowered) return formula(`${raised ? '^' : '_'}{${found.normalize('NFKC')}}`);
      return found.length === 1 && '&%$#_'.includes(found)
        ? escapeSign(found)
        : texCharacter(found);
    });
}

/** Any text as ASCII that BibTeX and pdfLaTeX take without an error, and with no package. */
export function escapeTex(written: string): string {
  const text = written.normalize('NFC').replace(/\s+/g, ' ');
  let [tex, at] = ['', 0];
  for (const { start, end, tex: source } of findFormulas(text)) {
    tex += prose(text.slice(at, start)) + formula(source);
    at = end;
  }
  return (tex + prose(text.slice(at))).replace(/ {2,}/g, ' ').trim();
}

/** Styles cut a name down to its first letters, and would cut a formula or a bare command in two. */
export function escapeName(written: string): string {
  // Left-over markup is no part of a name, and spelled out it would overrun BibTeX's labels.
  const text = written.normalize('NFKC').replace(/[\s\\{}^~]+/g, ' ');
  const tex = text.replace(SPECIAL, (found) => {
    const character = texCharacter(found);
    return character.startsWith('$') ? anyAscii(found).replace(SIGNS, escapeSign) : character;
  });
  // A bare bracket would end the label that natbib makes of a name.
  return tex.replace(/\\[&%$#_]|\]/g, '{$&}').trim();
}

/** For a field that no style prints. It loses nothing, and no line of it can open an entry. */
export function quoteTex(text: string): string {
  return text.replace(SIGNS, escapeSign).replace(/^(\s*)@/gm, '$1{@}');
}

/** Undefined for TeX that has more in it than `quoteTex` writes. */
export function unquoteTex(tex: string): string | undefined {
  const signs = new Map([...'&%$#_\\{}~^<>|'].map((sign) => [escapeSign(sign), sign]));
  signs.set('{@}', '@');
  let isQuoted = true;
  const text = tex.replace(/\{\\text[a-z]+\}|\{@\}|\\.?|[{}]/g, (found) => {
    isQuoted &&= signs.has(found);
    return signs.get(found) ?? found;
  });
  return isQuoted ? text : undefined;
}
