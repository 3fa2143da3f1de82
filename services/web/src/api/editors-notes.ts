import { type ListedNote, listNotes, previewNote, saveNote, withdrawNote } from '@offprint/flows';
import { z } from 'zod';
import { PREVIEWS } from '../http/costly.ts';
import { slugParams } from '../http/fields.ts';
import { groupItemParams, inGroup } from '../http/in-group.ts';
import type { App, Site } from '../site.ts';
import { done, failures, own } from './shapes.ts';

const PATH = '/groups/:slug/notes';

const body = z.object({
  text: z.string().describe('Plain text. Its http and https addresses become links'),
  endsOn: z.string().describe('The last day on which a digest takes it, as 2027-01-31'),
  paper: z.string().default('').describe('The link, id or title of a paper to pin'),
});
const noteShape = z.object({
  id: z.int(),
  text: z.string(),
  endsOn: z.string(),
  state: z.enum(['running', 'ended', 'withdrawn']),
  paperId: z.int().nullable(),
  isEditable: z.boolean(),
  reach: z
    .object({ had: z.int(), unknown: z.int(), waiting: z.int(), inOutbox: z.int() })
    .describe('Readers, by what became of the digest that holds it'),
});
const saved = { 200: z.object({ id: z.int() }), ...failures };
const mailShape = z.object({ subject: z.string(), html: z.string(), text: z.string() });

function noteJson({ paper, ...note }: ListedNote): z.output<typeof noteShape> {
  return { ...note, paperId: paper?.id ?? null };
}

export function editorsNoteApi(app: App, site: Site): void {
  const all = { ...own, params: slugParams };
  const one = { ...own, params: groupItemParams };

  const notes = { 200: z.object({ notes: z.array(noteShape) }), ...failures };
  const list = { ...all, summary: 'The organisers’ notes, newest first', response: notes };
  app.get(PATH, { schema: list }, async (request) => ({
    notes: (await listNotes(site, await inGroup(site, request))).map(noteJson),
  }));

  const write = { ...all, summary: 'Write a note to the group', body, response: saved };
  app.post(PATH, { schema: write }, async (request) => ({
    id: await saveNote(site, await inGroup(site, request), request.body),
  }));

  const mail = { 200: mailShape, ...failures };
  const preview = { ...all, summary: 'A mail with a note in it', body, response: mail };
  app.post(`${PATH}/preview`, { config: { costly: PREVIEWS }, schema: preview }, async (request) =>
    previewNote(site, await inGroup(site, request), request.body),
  );

  const edit = { ...one, summary: 'Edit a note of your own', body, response: saved };
  app.put(`${PATH}/:id`, { schema: edit }, async (request) => ({
    id: await saveNote(site, await inGroup(site, request), request.body, request.params.id),
  }));

  const withdraw = { ...one, summary: 'Withdraw a note', response: done };
  app.delete(`${PATH}/:id`, { schema: withdraw }, async (request, reply) => {
    await withdrawNote(site, await inGroup(site, request), request.params.id);
    return reply.status(204).send(null);
  });
}
