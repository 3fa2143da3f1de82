import type { CitedName } from '@offprint/database';

/** Room for more names than are kept of any entry. */
const MAX_LIST_LENGTH = 1_000_000;

/** Splits at a separator, but not inside braces or after a backslash. */
function splitOutside(tex: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: found, index } of tex.matchAll(
    new RegExp(String.raw`\\[^a-z]|\\[a-z] |[{}]|${separator.source}`, 'gi'),
  )) {
    if (found === '{' || found === '}') depth += found === '{' ? 1 : -1;
    else if (depth <= 0 && !found.startsWith('\\')) {
      parts.push(tex.slice(start, index));
      start = index + found.length;
    }
  }
  return [...parts, tex.slice(start)].map((part) => part.trim()).filter(Boolean);
}

function nameOf(tex: string): CitedName {
  const [family = '', ...rest] = splitOutside(tex, /,/);
  if (rest.length > 0) return { family, given: rest.at(-1), suffix: rest.slice(0, -1).join(' ') };
  const words = splitOutside(family, /[ ~]/);
  const particle = words.findIndex((word) => /^\p{Ll}/u.test(word));
  const start = particle < 0 ? words.length - 1 : particle;
  return { family: words.slice(start).join(' '), given: words.slice(0, start).join(' ') };
}

/** BibTeX's three forms: "First von Last", "von Last, First" and "von Last, Jr, First". */
export function readBibtexNames(tex = ''): CitedName[] {
  return splitOutside(tex.slice(0, MAX_LIST_LENGTH).replace(/\s+/g, ' '), / and(?= )/).map(nameOf);
}
