import { isTopicSection, type SectionView } from '@offprint/digests';
import type { Preview } from '@offprint/flows';
import { z } from 'zod';
import { errorSchema } from '../http/errors.ts';
import { pageField } from '../http/fields.ts';
import type { Card } from '../present/cards.ts';

// Programs rely on these shapes, so a field is only ever added.

export const textOrNull = z.string().nullable();
const span = z.object({ start: z.int(), end: z.int() });

const machineSummary = z
  .object({ text: z.string(), model: z.string(), language: z.string() })
  .nullable()
  .describe(
    'Written by a model, and to be shown as such. Null where there is none, or none is wanted',
  );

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
  abstract: textOrNull,
  machineSummary,
  authors: z.array(z.string()),
  arxivId: textOrNull,
  doi: textOrNull,
  url: textOrNull,
  pdfUrl: textOrNull,
  codeUrl: textOrNull,
  projectUrl: textOrNull,
  venue: textOrNull,
  conferences: z.array(z.object({ slug: z.string(), name: z.string(), track: z.string() })),
  subjectArea: textOrNull,
  organisation: textOrNull,
  categories: z.array(z.string()),
  upvotes: z.int().nullable(),
  commentCount: z.int().nullable(),
  listedOn: textOrNull.describe('The day that `date` filters by'),
  publishedIn: textOrNull.describe('YYYY-MM or YYYY, from a venue that gives no day'),
  topics: z.array(z.string()).describe('Slugs, the surest first'),
  tags: z.array(z.object({ topic: z.string(), score: z.number(), phrases: z.array(z.string()) })),
  thread: threadShape.nullable(),
  isPick: z.boolean().optional().describe('With `sort=me`'),
  reason: z.string().optional().describe('With `sort=me`, where there is one'),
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
  page: pageField,
  perPage: z.coerce.number().int().min(1).max(100).default(50),
};
export const pagingShape = { total: z.int(), page: z.int(), perPage: z.int() };

/** One page of a list that is held whole. */
export function slicePage<T>(
  items: T[],
  { page, perPage }: { page: number; perPage: number },
): [T[], Record<keyof typeof pagingShape, number>] {
  return [
    items.slice((page - 1) * perPage, page * perPage),
    { total: items.length, page, perPage },
  ];
}

export const volumeShape = z
  .array(z.object({ date: z.string(), paperCount: z.int() }))
  .describe('The last eight weeks');

export function volumeJson(counts: Map<string, number>): z.input<typeof volumeShape> {
  return [...counts].sort().map(([date, paperCount]) => ({ date, paperCount }));
}

export const briefPaperShape = z.object({
  id: z.int(),
  title: z.string(),
  url: z.string(),
  authors: z.array(z.string()),
  summary: textOrNull,
  machineSummary,
});

export const sectionShape = z.object({
  topic: textOrNull.describe(
    'A slug, or null for the picks and for papers from outside the chosen topics',
  ),
  isPicks: z.boolean(),
  name: z.string(),
  items: z.array(z.object({ paper: briefPaperShape, why: z.string(), reason: textOrNull })),
  moreCount: z.int().describe('How many of its papers were passed over'),
});

export function sectionJson({
  slug,
  name,
  isPicks,
  items,
  moreCount,
}: SectionView): z.input<typeof sectionShape> {
  return { topic: isTopicSection(slug) ? slug : null, isPicks, name, items, moreCount };
}

export const previewShape = z.object({
  sections: z.array(sectionShape),
  interests: z
    .array(
      z.object({
        text: z.string(),
        readable: z
          .enum(['all', 'part', 'none'])
          .describe('How much of it is in Latin letters. Other words find no English paper'),
        finds: z.int().nullable(),
        keepsOut: z.int().nullable(),
      }),
    )
    .describe("How many of the week's papers each would find or keep out"),
  unknownPapers: z.array(z.string()).describe('Seed papers that are not stored here'),
});

export function previewJson({ view, ...rest }: Preview): z.input<typeof previewShape> {
  return { ...rest, sections: view?.sections.map(sectionJson) ?? [] };
}

export const messageShape = z.object({ message: z.string() });
export const failures = { '4xx': errorSchema };

export const done = { 204: z.null().describe('Done'), ...failures };
/** For the routes that need a session. */
export const own = { tags: ['Reader'], security: [{ session: [] }] };
