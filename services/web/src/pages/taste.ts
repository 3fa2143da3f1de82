import { importSeedPapers, quickVotePapers, seedsAndVotesOf, voteAsReader } from '@offprint/flows';
import {
  countLibraryItems,
  MAX_SEED_BYTES,
  removeTasteItem,
  removeUpload,
  type Subscriber,
  uploadsOf,
} from '@offprint/subscribers';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { idParams, optional, ownPath, voteForm } from '../http/fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import { acceptUploads, readUploadForm, uploadTooLong } from '../http/upload-form.ts';
import { cardsOf } from '../present/cards.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import { TUNE_PATH, VOTES_PATH } from '../present/viewer.ts';
import type { App, Site } from '../site.ts';

const PATH = '/preferences/taste';
const MEGABYTES = MAX_SEED_BYTES / 2 ** 20;

async function pageData(site: Site, reader: Subscriber): Promise<ReaderViews['taste']> {
  const items = await seedsAndVotesOf(site, reader);
  return {
    seeds: items.filter(({ kind }) => kind === 'seed'),
    likes: items.filter(({ kind }) => kind === 'like'),
    dislikes: items.filter(({ kind }) => kind === 'dislike'),
    savedCount: await countLibraryItems(site.db, reader.id),
    uploads: (await uploadsOf(site.db, reader.id)).filter(({ paperCount }) => paperCount > 0),
  };
}

export function tastePages(app: App, site: Site): void {
  acceptUploads(app, MEGABYTES);

  app.get(PATH, async (request, reply) =>
    site.render(reply, 'taste', await pageData(site, await requireReader(site, request))),
  );

  app.post(PATH, async (request, reply) => {
    const by = await signedIn(site, request);
    const { text, file, fileName, isTooLong } = await readUploadForm(request);
    const show = async (outcome: Partial<ReaderViews['taste']>): Promise<unknown> =>
      site.render(reply, 'taste', { ...(await pageData(site, by.reader)), ...outcome });
    try {
      if (isTooLong) throw uploadTooLong(MEGABYTES);
      const inputs = [text, file].filter((input) => input.length > 0);
      return show(await importSeedPapers(site, by, inputs, fileName));
    } catch (error) {
      return show({ text, problem: refuse(reply, error) });
    }
  });

  app.get(TUNE_PATH, async (request, reply) => {
    const reader = await requireReader(site, request);
    const papers = await quickVotePapers(site, reader);
    return site.render(reply, 'tune', { cards: await cardsOf(site, reader, papers) });
  });

  const body = voteForm.extend({ back: optional(ownPath) });
  app.post(VOTES_PATH, { schema: { body } }, async (request, reply) => {
    const { paper, vote, back = `/papers/${paper}` } = request.body;
    await voteAsReader(site, await signedIn(site, request), paper, vote);
    return reply.redirect(`${back}#p${paper}`, 303);
  });

  app.post(`${PATH}/:id/remove`, { schema: { params: idParams } }, async (request, reply) => {
    await removeTasteItem(site.db, (await requireReader(site, request)).id, request.params.id);
    return reply.redirect(PATH, 303);
  });

  const removal = { params: idParams, body: z.object({ back: ownPath.default(PATH) }) };
  app.post('/preferences/uploads/:id/remove', { schema: removal }, async (request, reply) => {
    await removeUpload(site.db, (await requireReader(site, request)).id, request.params.id);
    return reply.redirect(request.body.back, 303);
  });
}
