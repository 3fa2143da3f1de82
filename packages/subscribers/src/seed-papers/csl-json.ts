import type { CitedName } from '@offprint/database';
import { describeError, UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { DETAILS, splitName } from '@offprint/papers';
import { oneLine } from '@offprint/wording';
import type { Reference } from './reference.ts';

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*)?(?:\{\s*["}]|\])/.test(text);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError(
      say('The JSON is cut off or damaged: {cause}', { cause: oneLine(describeError(error), 100) }),
    );
  }
}

type Item = Record<string, unknown>;

const NAMES: Record<string, string> = {
  'container-title': 'journal',
  'event-title': 'eventtitle',
  genre: 'type',
  ...Object.fromEntries(DETAILS.map(({ name, csl }) => [csl, name])),
};

function itemIn(value: unknown): Item {
  return typeof value === 'object' && value !== null ? (value as Item) : {};
}

/** Crossref gives a title as a list of one. */
function textIn(value: unknown): string | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return typeof first === 'string' || typeof first === 'number' ? String(first) : undefined;
}

function namesIn(value: unknown): CitedName[] {
  return [value ?? []].flat().map((each) => {
    if (typeof each === 'string') return splitName(oneLine(each));
    const name = itemIn(each);
    const parts = ['dropping-particle', 'non-dropping-particle', 'family', 'literal', 'name'];
    const family = parts.flatMap((part) => textIn(name[part]) ?? []).join(' ');
    return { family, given: textIn(name.given), suffix: textIn(name.suffix) };
  });
}

function dateIn(issued: unknown): string | undefined {
  const { 'date-parts': parts, raw, literal } = itemIn(issued);
  const numbers = Array.isArray(parts) && [parts[0]].flat().map(textIn).join('-');
  return numbers || textIn(raw ?? literal ?? issued);
}

/** An id is often a row's number or an address, which nobody cites. */
function keyIn(item: Item): string | undefined {
  const id = textIn(item.id) ?? '';
  return textIn(item['citation-key']) || (/^\d*$|^https?:/.test(id) ? undefined : id);
}

function toReference(value: unknown, index: number): Reference {
  const { type, number, ...item } = itemIn(value);
  const fields = new Map<string, string>();
  const set = (name: string, text: string | undefined): unknown => text && fields.set(name, text);
  // A preprint's number is its id, and a report's is its own.
  set(/arxiv/i.test(textIn(number) ?? '') ? 'eid' : 'number', textIn(number));
  for (const [name, each] of Object.entries(item))
    set(Object.hasOwn(NAMES, name) ? (NAMES[name] ?? name) : name.toLowerCase(), textIn(each));
  set('date', dateIn(item.issued));
  return {
    place: say('Item {n}', { n: index + 1 }),
    format: 'csl',
    fields,
    type: textIn(type),
    key: keyIn(item),
    authors: namesIn(item.author),
    editors: namesIn(item.editor),
    keywords: [item.keyword, item.categories].flat().flatMap((each) => textIn(each) ?? []),
  };
}

/** A list of items, one item alone, or a list under `items`. */
export function* readCslJson(text: string): Generator<Reference> {
  const value = parse(text) as { items?: unknown };
  for (const [index, item] of [value.items ?? value].flat().entries())
    yield toReference(item, index);
}
