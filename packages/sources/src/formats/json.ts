import { describeError } from '@offprint/errors';
import { FormatError } from './format-error.ts';
import { MAX_DEPTH, MAX_NODES } from './limits.ts';
import { shorten } from './values.ts';

export type JsonObject = Record<string, unknown>;

export function parseJson(text: string): unknown {
  const isOpen = measure(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (isOpen) throw new FormatError('The JSON is cut off: it ends before it is complete.');
    throw new FormatError(`The JSON is broken (${shorten(describeError(error), 160)}).`);
  }
}

/** Enforces the limits before anything is allocated, and tells whether a bracket is left open. */
function measure(text: string): boolean {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{' || character === ',') {
      if (character !== ',' && ++depth > MAX_DEPTH) {
        throw new FormatError(`The JSON is nested more than ${MAX_DEPTH} deep.`);
      }
      if (++values > MAX_NODES) {
        throw new FormatError(`The JSON has more than ${MAX_NODES} values.`);
      }
    }
  }
  return depth > 0;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value if it is an object, and otherwise one with no fields. */
export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function asString(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}

/** Names from an array of strings, or of objects that hold a name whole or in parts. */
export function asNames(value: unknown): string[] {
  if (!Array.isArray(value)) return [];
  return value.map((author) => {
    const { fullname, name, given, first, family, last } = asObject(author);
    const parts = [given ?? first, family ?? last].map(asString);
    return asString(author) ?? asString(name) ?? asString(fullname) ?? parts.join(' ');
  });
}
