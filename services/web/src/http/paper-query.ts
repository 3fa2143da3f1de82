import { MOST_SORTED } from '@offprint/flows';
import { remember, say } from '@offprint/language';
import { MAX_QUERY_LENGTH } from '@offprint/papers';
import { z } from 'zod';
import { dayField, idField, optional, pageField } from './fields.ts';

const MAX_WORD_LENGTH = 300;

/** How papers are asked for, by pages and by the API alike. */
export const paperQuery = z.object({
  q: optional(
    z
      .string()
      .max(
        MAX_QUERY_LENGTH,
        remember(say('A search can have up to {most} characters', { most: MAX_QUERY_LENGTH })),
      )
      .refine(
        (text) => !text.split(/[\s/]/).some((word) => word.length > MAX_WORD_LENGTH),
        remember(
          say('A word in a search can have up to {most} characters', { most: MAX_WORD_LENGTH }),
        ),
      ),
  ).describe('Words, names, "phrases", -exclusions and OR; or a reference, arXiv id, DOI or link'),
  date: optional(dayField).describe('The day of listing, as YYYY-MM-DD'),
  span: optional(z.enum(['day', 'week'])).describe('With `week`, Monday to Sunday around `date`'),
  from: optional(dayField).describe(
    'The first day of listing. With this or `to`, `date` is ignored',
  ),
  to: optional(dayField).describe('The last day of listing'),
  author: optional(z.string().max(500)).describe('A name, in any form that a reader can follow'),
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
