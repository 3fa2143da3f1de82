import { createBibAddress, exportLibrary, importLibrary } from '@offprint/flows';
import {
  type BibAddress,
  bibAddressesOf,
  LIBRARY_LIMITS,
  removeUpload,
  revokeBibAddress,
  uploadsOf,
} from '@offprint/subscribers';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BIBLIOGRAPHIES } from '../http/costly.ts';
import { idParams } from '../http/fields.ts';
import { inLane } from '../http/lane.ts';
import { exportQuery, labelField } from '../http/library-fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import { sendCitations } from '../present/citation-file.ts';
import type { App, Site } from '../site.ts';
import { done, failures, own, textOrNull } from './shapes.ts';

/** Room for the largest file, once JSON has escaped it. */
const MAX_BODY_BYTES = 1.5 * LIBRARY_LIMITS.megabytes * 2 ** 20;

const importShape = z.object({
  addedCount: z.int(),
  unmatchedCount: z.int().describe('How many of those added are not in the archive'),
  heldCount: z.int().describe('How many were in the library already'),
  remarks: z
    .array(z.string())
    .describe('On each entry that was left out, cut short or given another key'),
  uploadId: z.int().nullable(),
});
const uploadShape = z.object({
  id: z.int(),
  kind: z.enum(['seeds', 'library']),
  fileName: textOrNull,
  paperCount: z.int().describe('How many papers removing it would remove'),
  createdAt: z.string(),
});
const addressShape = z.object({ id: z.int(), label: textOrNull, url: z.string() });

function transferRoutes(app: App, site: Site): void {
  const download = {
    ...own,
    summary: 'The library or one label as BibTeX, RIS or CSL JSON, with notes and labels',
    querystring: exportQuery,
  };
  const config = { costly: BIBLIOGRAPHIES };
  app.get('/me/library/export', { config, schema: download }, async (request, reply) =>
    sendCitations(
      reply,
      await exportLibrary(site, await requireReader(site, request), request.query),
    ),
  );

  const schema = {
    ...own,
    summary: 'Import BibTeX, RIS or CSL JSON into the library',
    body: z.object({ text: z.string(), fileName: z.string().optional() }),
    response: { 200: importShape, ...failures },
  };
  // A stranger is refused before so large a body is read.
  const onRequest = async (request: FastifyRequest): Promise<void> =>
    void (await requireReader(site, request));
  app.post(
    '/me/library/import',
    { schema, onRequest, bodyLimit: MAX_BODY_BYTES },
    async (request) => {
      const { text: input, fileName } = request.body;
      const by = await signedIn(site, request);
      const outcome = await inLane(site.imports, by.client, () =>
        importLibrary(site, by, { input, fileName }),
      );
      return { ...outcome, remarks: outcome.remarks.map((remark) => remark.in(request.language)) };
    },
  );

  const list = {
    ...own,
    summary: 'Uploads of seed papers and into the library, newest first',
    response: { 200: z.object({ uploads: z.array(uploadShape) }), ...failures },
  };
  app.get('/me/uploads', { schema: list }, async (request) => {
    const uploads = await uploadsOf(site.db, (await requireReader(site, request)).id);
    return {
      uploads: uploads.map((upload) => ({ ...upload, createdAt: upload.createdAt.toISOString() })),
    };
  });

  const remove = {
    ...own,
    summary: 'Remove the papers that an upload added',
    params: idParams,
    response: done,
  };
  app.delete('/me/uploads/:id', { schema: remove }, async (request, reply) => {
    await removeUpload(site.db, (await requireReader(site, request)).id, request.params.id);
    return reply.status(204).send(null);
  });
}

function addressRoutes(app: App, site: Site): void {
  const addressJson = (address: BibAddress): z.input<typeof addressShape> => ({
    ...address,
    url: site.links.bibliography(address),
  });
  const list = {
    ...own,
    summary: "The private addresses of the library's BibTeX",
    response: { 200: z.object({ addresses: z.array(addressShape) }), ...failures },
  };
  app.get('/me/library/addresses', { schema: list }, async (request) => ({
    addresses: (await bibAddressesOf(site.db, (await requireReader(site, request)).id)).map(
      addressJson,
    ),
  }));

  const create = {
    ...own,
    summary: 'Make the private address of the library, or of one label',
    body: z.object({ label: labelField }),
    response: { 200: addressShape, ...failures },
  };
  app.post('/me/library/addresses', { schema: create }, async (request) =>
    addressJson(await createBibAddress(site, await signedIn(site, request), request.body.label)),
  );

  const revoke = { ...own, summary: 'Revoke a private address', params: idParams, response: done };
  app.delete('/me/library/addresses/:id', { schema: revoke }, async (request, reply) => {
    await revokeBibAddress(site.db, (await requireReader(site, request)).id, request.params.id);
    return reply.status(204).send(null);
  });
}

export function libraryFileApi(app: App, site: Site): void {
  transferRoutes(app, site);
  addressRoutes(app, site);
}
