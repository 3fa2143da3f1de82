import { shorten } from './values.ts';

/** Text longer than this is an article rather than its abstract. */
const LONGEST_ABSTRACT = 10_000;
const LONGEST_CITATION = 400;

const HEADING = /^(?:abstract|summary)[:.]?$/i;
const RUN_IN_HEADING = /^(?:Abstract[:.] |ABSTRACT:? )/;
const NO_ABSTRACT = /^(?:no abstract(?: is)?(?: available)?|n\/a)\.?$/i;
const BYLINE = /^Author(?:\(s\)|s)?:/;

/** How publishers' platforms word the line that says where and when a paper appeared. */
const CITATIONS = [
  /^(?:Publication date|Source|PMID|DOI):/i,
  /, Published online:/,
  /, (?:EarlyView|Ahead of Print|Accepted Article|Early Access)\.?$/i,
  /, Vol(?:ume|\.) \d+, (?:Issue|No\.|Number|Page) /,
  /\. \d{4}\b[^.]{0,60}\. doi: ?10\.\d/,
  /^\[[^\]]+\] Published /,
];

/**
 * The abstract among an item's fields, each given as paragraphs, best field first. Publishers mix
 * it with citations, shorten it in one field and not another, or repeat the title in its place.
 */
export function chooseAbstract(fields: string[][], title: string): string | null {
  const bodies = fields.map((paragraphs) => paragraphs.filter((text) => !isCitation(text)));
  const headed = bodies.map(afterHeading).find((body) => body !== null);
  if (!headed && bodies.flat().some((text) => NO_ABSTRACT.test(text))) return null;
  const texts = (headed ? [headed] : bodies)
    .map((body) => body.filter((text) => !isTitle(text, title)))
    .map((body) => body.join(' ').replace(RUN_IN_HEADING, ''))
    .filter(Boolean);
  const whole = texts.find(
    (text) => text.length <= LONGEST_ABSTRACT && !/(?:…|\.\.\.)\]?$/.test(text),
  );
  const chosen = whole ?? texts.find((text) => text.length <= LONGEST_ABSTRACT) ?? texts[0];
  return chosen ? shorten(chosen, LONGEST_ABSTRACT) : null;
}

/** The names in a paragraph such as `Author(s): A, B`. */
export function findByline(fields: string[][]): string | undefined {
  return fields
    .flat()
    .find((text) => BYLINE.test(text))
    ?.replace(BYLINE, '');
}

function isCitation(text: string): boolean {
  if (BYLINE.test(text)) return true;
  return text.length <= LONGEST_CITATION && CITATIONS.some((pattern) => pattern.test(text));
}

/** "Summary" can also head the last part of an abstract, so it counts only at the start. */
function afterHeading(paragraphs: string[]): string[] | null {
  const index = paragraphs.findIndex(
    (text, position) => HEADING.test(text) && (position === 0 || /^a/i.test(text)),
  );
  const body = paragraphs.slice(index + 1).filter((text) => !/^abstract$/i.test(text));
  return index < 0 || body.length === 0 ? null : body;
}

function isTitle(text: string, title: string): boolean {
  const letters = (words: string): string => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return Math.abs(text.length - title.length) < 10 && letters(text) === letters(title);
}
