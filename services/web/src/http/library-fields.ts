import { remember, say } from '@offprint/language';
import { CITATION_FORMATS } from '@offprint/papers';
import type { LabelCount } from '@offprint/subscribers';
import { z } from 'zod';
import { optional, pageField } from './fields.ts';

const MAX_QUERY = 500;

export const labelField = optional(z.string().trim().max(200));

/** Imported keywords can make tens of thousands of labels. */
const MOST_OFFERED = 1000;

/** For a menu: the most used, and the one that is chosen. */
export function labelsToOffer(labels: LabelCount[], chosen?: string): LabelCount[] {
  const wanted = chosen?.toLowerCase();
  return labels.filter(
    ({ label }, place) => place < MOST_OFFERED || label.toLowerCase() === wanted,
  );
}

export const libraryQuery = z.object({
  q: optional(
    z
      .string()
      .max(
        MAX_QUERY,
        remember(say('A search can have up to {most} characters', { most: MAX_QUERY })),
      ),
  ).describe('Words or "phrases" of a title, author, venue, abstract, key, note or label'),
  label: labelField,
  status: optional(z.enum(['read', 'unread'])),
  page: pageField,
});

export const exportQuery = z.object({
  format: z.enum(CITATION_FORMATS).default('bibtex'),
  label: labelField,
});

export function isReadIn({ status }: z.output<typeof libraryQuery>): boolean | undefined {
  return status && status === 'read';
}
