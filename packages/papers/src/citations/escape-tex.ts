const NAMED: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '{': '\\textbraceleft{}',
  '}': '\\textbraceright{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
};

/** BibTeX counts braces even after a backslash, so a formula is kept only if its braces pair up. */
function isBalanced(formula: string): boolean {
  let depth = 0;
  for (const sign of formula) {
    depth += Number(sign === '{') - Number(sign === '}');
    if (depth < 0) return false;
  }
  return depth === 0;
}

export function escapeTex(text: string): string {
  return text.replace(/\$[^$\s][^$]*(?<!\s)\$(?!\d)|[\\{}~^&%$#_]/g, (found) => {
    if (found.length === 1) return NAMED[found] ?? `\\${found}`;
    return isBalanced(found) ? found : [...found].map(escapeTex).join('');
  });
}
