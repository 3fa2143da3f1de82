import { CITATION_FORMATS } from '@offprint/papers';
import { z } from 'zod';
import { optional, pageField } from './fields.ts';

export const labelField = optional(z.string().trim().max(200));

export const libraryQuery = z.object({
  q: optional(z.string().max(500)).describe(
    'Words or "phrases" of a title, author, venue, abstract, key, note or label',
  ),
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
