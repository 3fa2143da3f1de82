import {
  changeLibraryItem,
  findInLibrary,
  PAGE_SIZE,
  saveToLibrary,
  unsavePaper,
} from '@offprint/flows';
import {
  type Annotations,
  countLibraryItems,
  labelsOf,
  removeFromLibrary,
} from '@offprint/subscribers';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { LIBRARY_SEARCHES } from '../http/costly.ts';
import { refuse } from '../http/errors.ts';
import { idField, idParams, ownPath } from '../http/fields.ts';
import { isReadIn, labelsToOffer, libraryQuery } from '../http/library-fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import { libraryCard, type NoteForm } from '../present/library-views.ts';
import { pagerOf } from '../present/paging.ts';
import type { App, Site } from '../site.ts';

const PATH = '/library';

const backForm = z.object({ back: ownPath.default(PATH) });
const noteForm = backForm.extend({ note: z.string(), labels: z.string() });
const yesOrNo = z.enum(['yes', 'no']).transform((answer) => answer === 'yes');

export function libraryPages(app: App, site: Site): void {
  const { db, render } = site;
  const config = { costly: LIBRARY_SEARCHES };
  app.get(PATH, { config, schema: { querystring: libraryQuery } }, async (request, reply) => {
    const reader = await requireReader(site, request);
    const { query } = request;
    const { items, total } = await findInLibrary(
      site,
      reader,
      { ...query, isRead: isReadIn(query) },
      PAGE_SIZE,
    );
    return render(reply, 'library', {
      query,
      total,
      items: items.map((item) => libraryCard(item, request.language)),
      isEmpty: total === 0 && (await countLibraryItems(db, reader.id)) === 0,
      labels: labelsToOffer(await labelsOf(db, reader.id), query.label),
      pager: pagerOf(PATH, query, total),
    });
  });

  const saveForm = backForm.extend({ paper: idField, saved: yesOrNo });
  app.post(`${PATH}/papers`, { schema: { body: saveForm } }, async (request, reply) => {
    const by = await signedIn(site, request);
    const { paper, saved, back } = request.body;
    await (saved
      ? saveToLibrary(site, by, paper)
      : unsavePaper(site, by, paper, { isBareOnly: true }));
    return reply.redirect(`${back}#p${paper}`, 303);
  });

  async function keepNote(
    reply: FastifyReply,
    form: NoteForm & { back: string },
    keep: (annotations: Annotations) => Promise<{ id: number }>,
  ): Promise<FastifyReply> {
    try {
      const { id } = await keep({ note: form.note, labels: [form.labels] });
      return reply.redirect(`${form.back}#saved${id}`, 303);
    } catch (error) {
      return render(reply, 'library-note', {
        ...form,
        action: reply.request.url,
        problem: refuse(reply, error),
      });
    }
  }

  const withNote = { schema: { params: idParams, body: noteForm } };
  app.post(`${PATH}/papers/:id`, withNote, async (request, reply) => {
    const by = await signedIn(site, request);
    return keepNote(reply, request.body, (typed) =>
      saveToLibrary(site, by, request.params.id, typed),
    );
  });

  app.post(`${PATH}/items/:id`, withNote, async (request, reply) => {
    const by = await signedIn(site, request);
    return keepNote(reply, request.body, (typed) =>
      changeLibraryItem(site, by, request.params.id, typed),
    );
  });

  const readForm = backForm.extend({ read: yesOrNo });
  app.post(
    `${PATH}/items/:id/read`,
    { schema: { params: idParams, body: readForm } },
    async (request, reply) => {
      const { params, body } = request;
      await changeLibraryItem(site, await signedIn(site, request), params.id, {
        isRead: body.read,
      });
      return reply.redirect(`${body.back}#saved${params.id}`, 303);
    },
  );

  app.post(
    `${PATH}/items/:id/remove`,
    { schema: { params: idParams, body: backForm } },
    async (request, reply) => {
      await removeFromLibrary(db, (await requireReader(site, request)).id, request.params);
      return reply.redirect(request.body.back, 303);
    },
  );
}
