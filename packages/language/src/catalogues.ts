import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { assetPath } from '@offprint/assets';

/** The language that messages are written in. It needs no catalogue. */
export const ENGLISH = 'en';

export interface Catalogue {
  /** The language's name for itself. */
  name: string;
  /** Each English message, and its translation. */
  messages: Map<string, string>;
}

/** The file's name is the language's tag. */
export function readCatalogue(path: string): Catalogue {
  try {
    Intl.getCanonicalLocales(basename(path, '.json'));
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    const { name, messages } = JSON.parse(text);
    if (!name || !messages) throw new Error('It needs a "name" and "messages"');
    return { name, messages: new Map(Object.entries(messages)) };
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    throw new Error(`${path} must be JSON in UTF-8, with a name such as pt-BR.json. ${cause}`);
  }
}

let loaded: Map<string, Catalogue> | undefined;

/** By language tag, English first. Each other one is a file in `languages/`. */
export function catalogues(): Map<string, Catalogue> {
  loaded ??= new Map([
    [ENGLISH, { name: 'English', messages: new Map() }],
    ...readdirSync(assetPath('languages'))
      .filter((file) => file.endsWith('.json') && !file.startsWith('.'))
      .map((file): [string, Catalogue] => [
        basename(file, '.json'),
        readCatalogue(assetPath('languages', file)),
      ]),
  ]);
  return loaded;
}

/** The tags of the languages on offer, such as `zh-CN`. */
export function languages(): string[] {
  return [...catalogues().keys()];
}
