import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

// Finds every message that a reader can be shown. Run from the root of a checkout.

const QUOTED = String.raw`'((?:[^'\\\n]|\\.)*)'|"((?:[^"\\\n]|\\.)*)"`;
const IN_CODE = new RegExp(String.raw`\bsay\(\s*(?:${QUOTED})`, 'g');
const IN_LIQUID = new RegExp(String.raw`(?:\{\{-?|=)\s*(?:${QUOTED})\s*\|\s*t(?:_html)?\b`, 'g');

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

function messagesIn(path: string): string[] {
  const text = readFileSync(path, 'utf8');
  // A shipped template's name and description.
  if (path.endsWith('.yaml')) return Object.values(parse(text));
  return [...text.matchAll(path.endsWith('.ts') ? IN_CODE : IN_LIQUID)].map(([, single, double]) =>
    (single ?? double ?? '').replace(/\\(.)/g, '$1'),
  );
}

/** In the order of their files, so that a translator finds those of one page together. */
export function findMessages(): string[] {
  const sources = ['packages', 'services'].flatMap((parent) =>
    readdirSync(parent).map((name) => join(parent, name, 'src')),
  );
  return [...new Set(['site/views', 'templates', ...sources].flatMap(filesIn).flatMap(messagesIn))];
}
