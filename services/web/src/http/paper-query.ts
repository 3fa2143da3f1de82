import { MOST_SORTED } from '@offprint/flows';
import { MAX_QUERY_LENGTH } from '@offprint/papers';
import { z } from 'zod';
import { dayField, idField, optional, pageField } from './fields.ts';

/** How papers are asked for, by pages and by the API alike. */
export const paperQuery = z.object({
  q: optional(
    z.string().max(MAX_QUERY_LENGTH, `A search can have up to ${MAX_QUERY_LENGTH} characters`),
  ).describe('Words, "phrases" and -exclusions; or an arXiv id, DOI or link'),
  date: optional(dayField).describe('The day of listing, as YYYY-MM-DD'),
  span: optional(z.enum(['day', 'week'])).describe('With `week`, Monday to Sunday around `date`'),
  topic: optional(z.string().max(100)).describe("A topic's slug"),
  thread: optional(idField),
  source: optional(z.string().max(100)).describe("A source's name"),
  venue: optional(z.string().max(500)).describe(
    "A conference, such as `ICLR 2025` or `iclr-2025`, or a paper's `venue`",
  ),
  track: optional(z.string().max(500)).describe('One track of that conference, such as `Oral`'),
  sort: optional(z.enum(['me'])).describe(
    `With a session: best for the reader first, among the newest ${MOST_SORTED} or a whole conference`,
  ),
  page: pageField,
});
