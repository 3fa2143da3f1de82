import { Message } from '@offprint/language';
import { cleanAbstract, cleanTitle } from '@offprint/papers';
import type { SeedPaper } from '../taste-items.ts';
import {
  arxivIdOf,
  namesNoPaper,
  noPaperFound,
  plainText,
  readReferences,
  textOf,
} from './read-references.ts';
import type { WholeReference } from './reference.ts';

export interface SeedPaperList {
  seeds: SeedPaper[];
  /** A sentence on each item that could not be used. */
  skipped: Message[];
}

export const MAX_SEED_BYTES = 2 * 2 ** 20;
/** Far more than a reader may keep. It bounds the work, and the list of what was skipped. */
const MAX_ITEMS = 5000;
const MAX_TITLE = 1000;
const MAX_ABSTRACT = 10_000;

function seedOf(reference: WholeReference): SeedPaper | Message {
  const { fields } = reference;
  const arxivId = arxivIdOf(fields);
  const title = plainText(reference, fields.get('title')?.slice(0, MAX_TITLE), cleanTitle) || null;
  if (!title && !arxivId) return namesNoPaper(reference);
  const abstract =
    title && plainText(reference, fields.get('abstract')?.slice(0, MAX_ABSTRACT), cleanAbstract);
  return { arxivId, title, abstract: abstract || null };
}

/** Reads arXiv ids and links, BibTeX, RIS or CSL-JSON. A paper that is named twice is returned once. */
export function readSeedPapers(input: string | Uint8Array): SeedPaperList {
  const seeds = new Map<string | undefined, SeedPaper>();
  const skipped: Message[] = [];
  for (const reference of readReferences(textOf(input, MAX_SEED_BYTES / 2 ** 20), MAX_ITEMS)) {
    const item = reference instanceof Message ? reference : seedOf(reference);
    if (item instanceof Message) {
      skipped.push(item);
      continue;
    }
    const key = item.arxivId ?? item.title?.toLowerCase();
    if (!seeds.get(key)?.abstract) seeds.set(key, item);
  }
  if (seeds.size === 0) throw noPaperFound(skipped[0]);
  return { seeds: [...seeds.values()], skipped };
}
