import { changeLibraryItem, findInLibrary, saveToLibrary, unsavePaper } from '@offprint/flows';
import { fullName } from '@offprint/papers';
import { type LibraryItem, labelsOf, removeFromLibrary } from '@offprint/subscribers';
import { z } from 'zod';
import { LIBRARY_SEARCHES } from '../http/costly.ts';
import { idField, idParams } from '../http/fields.ts';
import { isReadIn, libraryQuery } from '../http/library-fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';
import { done, failures, own, pagingQuery, pagingShape, textOrNull } from './shapes.ts';

const itemShape = z.object({
  id: z.int().describe("The item's own, and not a paper's"),
  paperId: z.int().nullable().describe('Null for an imported work that the archive lacks'),
  key: z.string().describe('What a manuscript cites it by. It never changes'),
  type: z.string().describe("BibTeX's name for it, such as `inproceedings`"),
  title: z.string(),
  authors: z.array(z.string()),
  year: z.int().nullable(),
  venue: textOrNull,
  arxivId: textOrNull,
  doi: textOrNull,
  url: textOrNull,
  note: z.string(),
  labels: z.array(z.string()),
  isRead: z.boolean(),
  savedAt: z.string(),
});

const annotationsBody = z
  .strictObject({
    note: z
      .string()
      .nullable()
      .transform((note) => note ?? ''),
    labels: z.array(z.string()).describe('A comma or semicolon parts two labels'),
    isRead: z.boolean(),
  })
  .partial()
  .describe('A field that is left out stays as it is');

function itemJson({ citation, paper, createdAt, ...item }: LibraryItem): z.input<typeof itemShape> {
  const {
    key,
    type,
    title,
    authors,
    year,
    venue = null,
    arxivId = null,
    doi = null,
    url = null,
  } = citation;
  return {
    ...item,
    ...{ key, type, title, venue, arxivId, doi, url },
    paperId: paper?.id ?? null,
    authors: authors.map(fullName),
    year: year ? Number(year) : null,
    savedAt: createdAt.toISOString(),
  };
}

export function libraryApi(app: App, site: Site): void {
  const { db } = site;
  const labels = z
    .array(z.object({ label: z.string(), paperCount: z.int() }))
    .describe('Of the whole library');
  const list = {
    ...own,
    summary: 'The library, newest first',
    querystring: libraryQuery.extend(pagingQuery),
    response: { 200: z.object({ items: z.array(itemShape), labels, ...pagingShape }), ...failures },
  };
  const config = { costly: LIBRARY_SEARCHES };
  app.get('/me/library', { config, schema: list }, async (request) => {
    const reader = await requireReader(site, request);
    const { query } = request;
    const { page, perPage } = query;
    const { items, total } = await findInLibrary(
      site,
      reader,
      { ...query, isRead: isReadIn(query) },
      perPage,
    );
    return {
      items: items.map(itemJson),
      labels: await labelsOf(db, reader.id),
      total,
      page,
      perPage,
    };
  });

  const params = z.object({ paperId: idField });
  const response = { 200: itemShape, ...failures };
  const save = {
    ...own,
    summary: 'Save a paper, or change its note, labels or read mark',
    params,
    body: annotationsBody.nullish(),
    response,
  };
  app.put('/me/library/:paperId', { schema: save }, async (request) =>
    itemJson(
      await saveToLibrary(
        site,
        await signedIn(site, request),
        request.params.paperId,
        request.body ?? {},
      ),
    ),
  );

  const unsave = {
    ...own,
    summary: 'Remove a paper, with its note and labels',
    params,
    response: done,
  };
  app.delete('/me/library/:paperId', { schema: unsave }, async (request, reply) => {
    await unsavePaper(site, await signedIn(site, request), request.params.paperId);
    return reply.status(204).send(null);
  });

  const change = {
    ...own,
    summary: 'Change an item, even one that the archive lacks',
    params: idParams,
    body: annotationsBody,
    response,
  };
  app.patch('/me/library/items/:id', { schema: change }, async (request) =>
    itemJson(
      await changeLibraryItem(site, await signedIn(site, request), request.params.id, request.body),
    ),
  );

  const remove = { ...own, summary: 'Remove an item', params: idParams, response: done };
  app.delete('/me/library/items/:id', { schema: remove }, async (request, reply) => {
    await removeFromLibrary(db, (await requireReader(site, request)).id, request.params);
    return reply.status(204).send(null);
  });
}
