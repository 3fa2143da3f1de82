import { isTexSymbol } from '@offprint/papers';

/** DBLP, Mendeley and Crossref each spell TeX's own signs their way. These give Zotero's. */
const SPELLINGS: [RegExp, string][] = [
  [/\{\\textdollar\}|\\textdollar(?![a-z])(?:\{\})?/g, '\\$$'],
  [/\\textbackslash(?:\{\}| )|\$\\backslash\$/g, '{\\textbackslash}'],
  [/\\textasciicircum\{\}/g, '{\\textasciicircum}'],
  [/(?<!\\)\{(\\[$_{}]|\\\^\{\})\}/g, '$1'],
];

/** What exporters make of the TeX in a title or abstract that they took from arXiv. */
const ESCAPED_FORMULA = /\\\$(?:(?![\s\d])[^$]{1,300}\\\$|\d[^$\s]{0,300}\\\$(?!\d))/g;
/** A command before a group, or before the space that only ends its name, as in `a\textendash b`. */
const COMMAND = /\\([a-z]{1,30})(?=\{[^}])|(?<=[\p{L}\d}])\\(text[a-z]{1,30}) /giu;
const FORMULA_ESCAPES = /\{\\textbackslash\}|\{\\textasciicircum\}|\\\^\{\}|\\([$_{}])/g;
const ESCAPED_COMMAND = /\{\\textbackslash\}([a-z]{1,20})\\\{([^{}]{0,300})\\\}/g;
const BIBLATEX_QUOTE = /\\(?:mkbibquote|enquote)\{([^{}]{0,300})\}/g;
const TEX_TOKEN = /\\[a-z]+\*?|\\.|\$[^$]{1,500}\$|[{}]|[^\\${}]+|./gis;

function restoreFormulas(tex: string): string {
  return tex.replace(ESCAPED_FORMULA, (formula) =>
    formula.replace(
      FORMULA_ESCAPES,
      (found, sign?: string) => sign ?? (found.includes('backslash') ? '\\' : '^'),
    ),
  );
}

/** Drops the braces that only guard capitals, and keeps those of commands and formulas. */
function withoutProtection(tex: string): string {
  const kept: boolean[] = [];
  let takesArgument = false;
  return tex.replace(TEX_TOKEN, (token, at: number) => {
    let stays = true;
    if (token === '{') {
      stays = takesArgument || tex[at + 1] === '\\';
      kept.push(stays);
    } else if (token === '}') stays = kept.pop() ?? false;
    takesArgument = /^\\[^&%$#_{} ,;/-]/.test(token);
    return stays ? token : '';
  });
}

/** The TeX that an author wrote, without what reference managers add when they export it. */
export function originalTex(exported: string): string {
  const spelled = SPELLINGS.reduce((tex, [form, usual]) => tex.replace(form, usual), exported);
  const restored = restoreFormulas(spelled)
    .replace(ESCAPED_COMMAND, '\\$1{$2}')
    .replace(COMMAND, (found, braced?: string, spaced?: string) =>
      isTexSymbol(braced ?? spaced ?? '') ? `{${found.trim()}}` : found,
    );
  return withoutProtection(restored).replace(BIBLATEX_QUOTE, '“$1”');
}
