import { readDoi, shorten } from './values.ts';

/** Text longer than this is an article rather than its abstract. */
const LONGEST_ABSTRACT = 10_000;
const LONGEST_CITATION = 400;

const HEADING = /^(?:abstract|summary)[:.]?$/i;
const RUN_IN_HEADING = /^(?:Abstract ?[:.—] ?|ABSTRACT:? |摘要[:：] ?)/;
const NO_ABSTRACT =
  /^[[(]?(?:(?:this \w+ (?:has|contains) )?no (?:abstract|summary|description)(?: is)?(?: available| provided)?(?: for this \w+)?|(?:abstract (?:is )?)?(?:not |un)available|n\/a|none|null)\.?[\])]?\.?$/i;
/** Paragraphs that only link onwards. */
const LINKS =
  /^(?:(?:html|xml|pdf|epub|full[ -]?text|download|read more|continue reading|(?:read|view) (?:the )?(?:full )?article)\W*)+$|^The post .* appeared first on /i;
const BYLINE = /^Author(?:\(s\)|s)?:/;

/** How publishers' platforms word the line that says where and when a paper appeared. */
const CITATIONS = [
  /^(?:Publication date|Published(?: online)?|Available online|Source|PMID|DOI|ISSN|Citation|Key ?words):/i,
  /, Published online:/,
  /, (?:EarlyView|Ahead of Print|Accepted Article|Early Access)\.?$/i,
  /, Vol(?:ume|\.) \d+, (?:Issue|No\.|Number|Pages?) /,
  /\. \d{4}\b[^.]{0,60}\. doi: ?10\.\d/,
  /^\[[^\]]+\] Published /,
];
/** Any other such line has a volume, pages or a DOI, and none of a sentence's small-letter words. */
const LOCATOR =
  /\b(?:vol(?:ume)?|issue|pages?|pp)\b\.?:? ?\d|\d ?(?:\(\d[\d–-]*\)|: ?e?\d)|\b10\.\d{4,9}\/|^ahead of print/i;
const SENTENCE_WORD =
  /(?<![^ (])(?!(?:of|and|the|in|for|on|de|vol|volume|no|issue|pages?|pp|doi|https?)\b)\p{Ll}{2}|\p{Lo}{12}|。/u;
const OWN_DOI =
  /(?:^[^.:]{0,60}|Published online:[^;]*; )(?:doi:? ?|doi\.org\/|https?:\/\/(?:dx\.)?doi\.org\/)(10\.\S+?)\.?$/i;

/**
 * The abstract among an item's fields, each given as paragraphs, best field first. Publishers mix
 * it with citations, shorten it in one field and not another, or repeat the title in its place.
 */
export function chooseAbstract(fields: string[][], title: string): string | null {
  const bodies = fields.map((paragraphs) => paragraphs.filter((text) => !isWrapping(text)));
  const headed = bodies.map(afterHeading).find((body) => body !== null);
  if (!headed && bodies.flat().some((text) => NO_ABSTRACT.test(text))) return null;
  const texts = (headed ? [headed] : bodies)
    .map((body) => body.filter((text) => !isTitle(text, title)))
    .map((body) => body.join(' ').replace(RUN_IN_HEADING, ''))
    .filter((text) => /\p{L}/u.test(text) && !NO_ABSTRACT.test(text));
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

/** The DOI in an item's own citation. Several are more likely those of works that it cites. */
export function findCitedDoi(fields: string[][]): string | null {
  const citations = fields.flat().filter(isCitation);
  const dois = new Set(citations.flatMap((text) => readDoi(OWN_DOI.exec(text)?.[1]) ?? []));
  return dois.size === 1 ? ([...dois][0] ?? null) : null;
}

function isWrapping(text: string): boolean {
  if (BYLINE.test(text) || !/[\p{L}\p{N}]/u.test(text) || isCitation(text)) return true;
  return text.length <= LONGEST_CITATION && LINKS.test(text);
}

function isCitation(text: string): boolean {
  if (text.length > LONGEST_CITATION || RUN_IN_HEADING.test(text)) return false;
  const isBare = LOCATOR.test(text) && !SENTENCE_WORD.test(text);
  return isBare || CITATIONS.some((pattern) => pattern.test(text));
}

/** "Summary" can also head the last part of an abstract, so it counts only at the start. */
function afterHeading(paragraphs: string[]): string[] | null {
  const runIn = paragraphs.findIndex((text) => RUN_IN_HEADING.test(text) && !HEADING.test(text));
  if (runIn > 0) return paragraphs.slice(runIn);
  const index = paragraphs.findIndex(
    (text, position) => HEADING.test(text) && (position === 0 || /^a/i.test(text)),
  );
  const body = paragraphs.slice(index + 1).filter((text) => !/^abstract$/i.test(text));
  return index < 0 || body.length === 0 ? null : body;
}

export function isTitle(text: string, title: string): boolean {
  const letters = (words: string): string => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return Math.abs(text.length - title.length) < 10 && letters(text) === letters(title);
}
