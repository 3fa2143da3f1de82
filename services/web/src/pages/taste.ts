import multipart from '@fastify/multipart';
import { UserError } from '@offprint/errors';
import { importSeedPapers, quickVotePapers, seedsAndVotesOf, voteAsReader } from '@offprint/flows';
import { removeTasteItem, type Subscriber } from '@offprint/subscribers';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { idParams, optional, voteForm } from '../http/fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import { TUNE_PATH, VOTES_PATH } from '../present/viewer.ts';
import type { App, Site } from '../site.ts';

const PATH = '/preferences/taste';
const MAX_UPLOAD_BYTES = 2 * 2 ** 20;

/** Only a path of this site: browsers read "//" and "/\\" as the start of another's address. */
const ownPath = z.string().regex(/^\/(?![/\\])[!-~]*$/, 'The way back must be a page of this site');

interface SeedForm {
  text: string;
  file: Uint8Array;
  isTooLong: boolean;
}

async function readSeedForm(request: FastifyRequest): Promise<SeedForm> {
  const form: SeedForm = { text: '', file: new Uint8Array(), isTooLong: false };
  for await (const part of request.parts()) {
    if (part.type === 'file') form.file = await part.toBuffer();
    else form.text = String(part.value).trim();
    form.isTooLong ||= part.type === 'file' ? part.file.truncated : part.valueTruncated;
  }
  return form;
}

async function pageData(site: Site, reader: Subscriber): Promise<ReaderViews['taste']> {
  const items = await seedsAndVotesOf(site, reader);
  return {
    seeds: items.filter(({ kind }) => kind === 'seed'),
    votes: items.filter(({ kind }) => kind !== 'seed'),
  };
}

export function tastePages(app: App, site: Site): void {
  app.register(multipart, {
    limits: { fileSize: MAX_UPLOAD_BYTES, fieldSize: MAX_UPLOAD_BYTES, parts: 4 },
    throwFileSizeLimit: false,
  });

  app.get(PATH, async (request, reply) =>
    site.render(reply, 'taste', await pageData(site, await requireReader(site, request))),
  );

  app.post(PATH, async (request, reply) => {
    const by = await signedIn(site, request);
    const { text, file, isTooLong } = await readSeedForm(request);
    const show = async (outcome: Partial<ReaderViews['taste']>): Promise<unknown> =>
      site.render(reply, 'taste', { ...(await pageData(site, by.reader)), ...outcome });
    try {
      if (isTooLong)
        throw new UserError(
          'That is over 2 MB, so nothing was added. Export a smaller collection',
          { code: 'too-large' },
        );
      const inputs = [text, file].filter((input) => input.length > 0);
      return show(await importSeedPapers(site, by, inputs));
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
}
