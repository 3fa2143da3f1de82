import { UserError } from '@offprint/errors';
import { createBibAddress, exportLibrary, importLibrary, openBibliography } from '@offprint/flows';
import { say } from '@offprint/language';
import {
  bibAddressesOf,
  LIBRARY_LIMITS,
  labelsOf,
  revokeBibAddress,
  type Subscriber,
  uploadsOf,
} from '@offprint/subscribers';
import { z } from 'zod';
import { BIBLIOGRAPHIES } from '../http/costly.ts';
import { refuse } from '../http/errors.ts';
import { idParams, tokenParams } from '../http/fields.ts';
import { inLane } from '../http/lane.ts';
import { exportQuery, labelField, labelsToOffer } from '../http/library-fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import { acceptUploads, readUploadForm, uploadTooLong } from '../http/upload-form.ts';
import { sendCitations } from '../present/citation-file.ts';
import type { LibraryViews } from '../present/library-views.ts';
import type { App, Site } from '../site.ts';

type Page = LibraryViews['library-files'];

const PATH = '/library/files';

async function pageData({ db, links }: Site, { id }: Subscriber): Promise<Page> {
  const addresses = await bibAddressesOf(db, id);
  return {
    labels: labelsToOffer(await labelsOf(db, id)),
    addresses: addresses.map((address) => ({ ...address, url: links.bibliography(address) })),
    uploads: (await uploadsOf(db, id)).filter(
      ({ kind, paperCount }) => kind === 'library' && paperCount > 0,
    ),
    limits: LIBRARY_LIMITS,
  };
}

export function libraryFilePages(app: App, site: Site): void {
  const { db, render } = site;
  acceptUploads(app, LIBRARY_LIMITS.megabytes);

  app.get(PATH, async (request, reply) =>
    render(reply, 'library-files', await pageData(site, await requireReader(site, request))),
  );

  app.post(PATH, async (request, reply) => {
    const by = await signedIn(site, request);
    const { text, file, fileName, isTooLong } = await readUploadForm(request);
    const show = async (result: Partial<Page>): Promise<unknown> =>
      render(reply, 'library-files', { ...(await pageData(site, by.reader)), ...result });
    try {
      if (isTooLong) throw uploadTooLong(LIBRARY_LIMITS.megabytes);
      if (text && file.length > 0)
        throw new UserError(say('Import the file and the pasted entries one after the other'));
      const outcome = await inLane(site.imports, by.client, () =>
        importLibrary(site, by, { input: text || file, fileName }),
      );
      return show({ outcome });
    } catch (error) {
      return show({ text, problem: refuse(reply, error) });
    }
  });

  const config = { costly: BIBLIOGRAPHIES };
  app.get(
    '/library/export',
    { config, schema: { querystring: exportQuery } },
    async (request, reply) =>
      sendCitations(
        reply,
        await exportLibrary(site, await requireReader(site, request), request.query),
      ),
  );

  app.post(
    '/library/addresses',
    { schema: { body: z.object({ label: labelField }) } },
    async (request, reply) => {
      await createBibAddress(site, await signedIn(site, request), request.body.label);
      return reply.redirect(`${PATH}#addresses`, 303);
    },
  );

  app.post(
    '/library/addresses/:id/revoke',
    { schema: { params: idParams } },
    async (request, reply) => {
      await revokeBibAddress(db, (await requireReader(site, request)).id, request.params.id);
      return reply.redirect(`${PATH}#addresses`, 303);
    },
  );

  const open = { config, schema: { params: tokenParams } };
  app.get('/bibliographies/:token.bib', open, async ({ params }, reply) =>
    sendCitations(reply, await openBibliography(site, params.token)),
  );
}
