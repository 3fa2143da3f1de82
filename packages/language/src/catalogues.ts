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

function readCatalogue(file: string): [string, Catalogue] {
  const { name, messages } = JSON.parse(readFileSync(assetPath('languages', file), 'utf8'));
  return [basename(file, '.json'), { name, messages: new Map(Object.entries(messages)) }];
}

let loaded: Map<string, Catalogue> | undefined;

/** By language tag, English first. Each other one is a file in `languages/`. */
export function catalogues(): Map<string, Catalogue> {
  loaded ??= new Map([
    [ENGLISH, { name: 'English', messages: new Map() }],
    ...readdirSync(assetPath('languages'))
      .filter((file) => file.endsWith('.json'))
      .map(readCatalogue),
  ]);
  return loaded;
}

/** The tags of the languages on offer, such as `zh-CN`. */
export function languages(): string[] {
  return [...catalogues().keys()];
}
