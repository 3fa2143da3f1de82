import { type ArxivId, parseArxivId } from '../arxiv-id.ts';
import type { Draft } from './entries.ts';
import { EntryError } from './format-error.ts';

const CATEGORY = /^[a-z]+(?:-[a-z]+)?(?:\.[A-Za-z]+(?:-[a-z]+)?)?$/;

/** The id in the first text that is one, preferring a text that gives the version too. */
export function findArxivId(texts: (string | null | undefined)[]): ArxivId | null {
  const ids = texts.map((text) => parseArxivId(text ?? '')).filter((id) => id !== null);
  return ids.find(({ id, version }) => version && id === ids[0]?.id) ?? ids[0] ?? null;
}

/** The fields that follow from an id. Links name no version, so they lead to the latest. */
export function arxivFields(found: ArxivId | null): Draft {
  if (!found) throw new EntryError('It has no arXiv id.');
  return {
    externalId: found.id,
    arxivId: found.id,
    version: found.version,
    url: `https://arxiv.org/abs/${found.id}`,
    pdfUrl: `https://arxiv.org/pdf/${found.id}`,
  };
}

/** The API lists ACM and MSC classes, such as `I.2.7` and `68T50`, among the categories. */
export function arxivCategories(terms: (string | undefined)[]): string[] {
  return terms.map((term) => term?.trim() ?? '').filter((term) => CATEGORY.test(term));
}
