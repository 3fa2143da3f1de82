import type { NewsletterView } from '../views/contract.ts';
import type { TemplateFile, TemplateFiles } from './folders.ts';
import { lineBreaksIn, type Place, TemplateError, type TracedText, traced } from './problems.ts';

/** MJML with its includes pasted in, its comments gone, and a marker for each piece of Liquid. */
export interface MjmlSource extends TracedText {
  /** By the number in the marker. */
  liquid: [string, Place][];
}

export const MARKER = /zqliquid(\d+)zq/g;

const MAX_INCLUDES = 200;
const MAX_LENGTH = 512 * 1024;

// Each kind runs to the end of the file when it is not closed, so no text is scanned twice.
const SPECIAL = new RegExp(
  [
    /\{%-?\s*(?<block>raw|comment)\s*-?%\}[\s\S]*?(?:\{%-?\s*end\k<block>\s*-?%\}|$)/,
    // A message, in quotes, may hold braces of its own.
    /\{\{(?:-?\s*'[^'\n]*')?[\s\S]*?(?:\}\}|$)|\{%[\s\S]*?(?:%\}|$)/,
    // Outlook's conditional comments are markup, and stay.
    /<!--(?!\[|<!|>)[\s\S]*?(?:-->|$)/,
    /<mj-include\b[^<>]*>(?:\s*<\/mj-include>)?/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
);
const ACCENT = /^\{\{\s*newsletter\.(accent|accentOnLight|accentOnDark)\s*\}\}$/;

function refuse(place: Place, message: string): never {
  throw new TemplateError([{ ...place, message }]);
}

function checkClosed(found: string, block: string | undefined, place: Place): void {
  const opening = found.startsWith('<') ? '<!--' : found.slice(0, 2);
  const closing = opening === '<!--' ? '-->' : opening === '{{' ? '}}' : '%}';
  const inside = found.slice(2).replace(/^-?\s*'[^'\n]*'/, '');
  const runsIntoNext = !block && opening !== '<!--' && /\{[{%]/.test(inside);
  if (!found.endsWith(closing) || runsIntoNext)
    refuse(place, `${opening} is not closed with ${closing}`);
  if (block && !found.includes(`end${block}`)) refuse(place, `{% ${block} %} is not closed`);
}

/** Includes are resolved here, by the name of a partial, so that an operator's partial wins. */
function included(files: TemplateFiles, tag: string, place: Place): TemplateFile {
  const name = tag.match(/\spath\s*=\s*["'](?:\.\/)?([^"']*)["']/)?.[1];
  if (!name) refuse(place, 'mj-include needs a partial, as in path="footer.mjml"');
  return files.get(`partials/${name}`) ?? refuse(place, `There is no partials/${name} to include`);
}

/** Hiding Liquid from MJML lets it hold `<` and quotes, and shows which of it MJML throws away. */
export function readMjml(
  files: TemplateFiles,
  body: TemplateFile,
  newsletter: NewsletterView,
): MjmlSource {
  const pieces: [string, Place][] = [];
  const liquid: [string, Place][] = [];
  const total = { includes: 0, length: 0 };

  function read({ path, text }: TemplateFile, within: string[]): void {
    let [end, line] = [0, 1];
    for (const { 0: found, index, groups } of text.matchAll(SPECIAL)) {
      const before = text.slice(end, index);
      pieces.push([before, { path, line }]);
      const place = { path, line: line + lineBreaksIn(before) };
      [end, line] = [index + found.length, place.line + lineBreaksIn(found)];
      if (found.startsWith('<mj-include')) {
        const file = included(files, found, place);
        if (within.includes(file.path)) refuse(place, 'Partials include each other in a circle');
        total.length += file.text.length;
        if (++total.includes > MAX_INCLUDES || total.length > MAX_LENGTH)
          refuse(place, `Includes are limited to ${MAX_INCLUDES}, and ${MAX_LENGTH / 1024} KB`);
        read(file, [...within, file.path]);
        continue;
      }
      checkClosed(found, groups?.block, place);
      if (groups?.block === 'comment' || /^(<!--|\{%-?\s*#)/.test(found)) continue;
      // MJML refuses a marker where it expects a colour, so the accent goes in beforehand.
      const shade = found.match(ACCENT)?.[1] as 'accent' | undefined;
      const mask = shade ? newsletter[shade] : `zqliquid${liquid.push([found, place]) - 1}zq`;
      pieces.push([mask, place]);
    }
    pieces.push([text.slice(end), { path, line }]);
  }
  read(body, []);
  return { ...traced(pieces), liquid };
}
