import type { DigestView } from '@offprint/digests';
import { z } from 'zod';
import { errorSchema } from '../http/errors.ts';
import type { Card } from '../present/cards.ts';

// Programs rely on these shapes, so a field is only ever added.

const text = z.string().nullable();
const span = z.object({ start: z.int(), end: z.int() });

export const threadShape = z.object({
  id: z.int(),
  name: z.string(),
  rising: z.boolean(),
  growth: z
    .number()
    .describe("Its share of last week's papers, over its share in the weeks before"),
});

export const paperShape = z.object({
  id: z.int(),
  title: z.string(),
  abstract: text,
  authors: z.array(z.string()),
  ...{ arxivId: text, doi: text, url: text, pdfUrl: text, codeUrl: text, projectUrl: text },
  ...{ venue: text, subjectArea: text, organisation: text },
  categories: z.array(z.string()),
  upvotes: z.int().nullable(),
  commentCount: z.int().nullable(),
  listedOn: text,
  topics: z.array(z.string()).describe('Slugs, the surest first'),
  tags: z.array(z.object({ topic: z.string(), score: z.number(), phrases: z.array(z.string()) })),
  thread: threadShape.nullable(),
  matches: z
    .object({ title: z.array(span), abstract: z.array(span) })
    .describe('Where `q` matched, in UTF-16 offsets'),
});

export function paperJson(card: Card): z.input<typeof paperShape> {
  return {
    ...card,
    topics: card.tags.map((tag) => tag.topic),
    thread: card.thread ?? null,
    matches: card.marks,
  };
}

export const pagingQuery = {
  page: z.coerce.number().int().min(1).max(100_000).default(1),
  perPage: z.coerce.number().int().min(1).max(100).default(50),
};
export const pagingShape = { total: z.int(), page: z.int(), perPage: z.int() };

/** One page of a list that is held whole. */
export function pageOf<T>(
  items: T[],
  { page, perPage }: { page: number; perPage: number },
): [T[], Record<keyof typeof pagingShape, number>] {
  return [
    items.slice((page - 1) * perPage, page * perPage),
    { total: items.length, page, perPage },
  ];
}

export const volumeShape = z
  .array(z.object({ day: z.string(), papers: z.int() }))
  .describe('The last eight weeks');

export function volumeJson(counts: Map<string, number>): z.input<typeof volumeShape> {
  return [...counts].sort().map(([day, papers]) => ({ day, papers }));
}

export const briefPaperShape = z.object({
  id: z.int(),
  title: z.string(),
  url: z.string(),
  authors: z.array(z.string()),
  summary: text,
});

export const sectionsShape = z.array(
  z.object({
    slug: z.string(),
    name: z.string(),
    items: z.array(z.object({ paper: briefPaperShape, why: z.string() })),
    moreCount: z.int(),
  }),
);

export function sectionsJson(view: DigestView | undefined): z.input<typeof sectionsShape> {
  return view?.sections ?? [];
}

export const messageShape = z.object({ message: z.string() });
export const failures = { '4xx': errorSchema };
export const nothing = z.null().describe('Done');
