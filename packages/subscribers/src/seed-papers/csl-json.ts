import { describeError, UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
import type { Reference } from './reference.ts';

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*)?(?:\{\s*["}]|\])/.test(text);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError(`The JSON is cut off or damaged: ${oneLine(describeError(error), 100)}`);
  }
}

/** Crossref gives a title as a list of one. */
function toReference(item: unknown, index: number): Reference {
  const fields = new Map<string, string>();
  for (const [name, value] of Object.entries(typeof item === 'object' ? (item ?? {}) : {})) {
    const text: unknown = Array.isArray(value) ? value[0] : value;
    if (typeof text === 'string')
      fields.set(name === 'container-title' ? 'journal' : name.toLowerCase(), text);
  }
  return { place: `Item ${index + 1}`, fields };
}

/** A list of items, one item alone, or a list under `items`. */
export function* readCslJson(text: string): Generator<Reference> {
  const value = parse(text) as { items?: unknown };
  for (const [index, item] of [value.items ?? value].flat().entries())
    yield toReference(item, index);
}
