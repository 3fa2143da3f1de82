import {
  type Editor,
  endDays,
  type InGroup,
  LONGEST_NOTE,
  listNotes,
  type NoteFields,
  noteToEdit,
  previewNote,
  saveNote,
  withdrawNote,
} from '@offprint/flows';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { PREVIEWS } from '../http/costly.ts';
import { refuse } from '../http/errors.ts';
import { idField, optional } from '../http/fields.ts';
import { allowInlineStyles } from '../http/guards.ts';
import { inGroup } from '../http/in-group.ts';
import { frameOf } from '../present/group-views.ts';
import type { NotesDesk } from '../present/notes-desk.ts';
import type { App, Site } from '../site.ts';

/** What differs between the operator's page of notes and a group's. */
interface Place<By extends Editor> {
  route: string;
  editorOf(request: FastifyRequest<{ Params: Params }>): Promise<By>;
  pathFor(by: By): string;
  show(reply: FastifyReply, desk: NotesDesk, by: By): Promise<FastifyReply>;
}

const params = z.object({ slug: z.string().default(''), id: idField.optional() });
type Params = z.output<typeof params>;

const body = z.object({
  text: z.string().default(''),
  endsOn: z.string().default(''),
  paper: z.string().default(''),
  action: optional(z.enum(['preview', 'save'])),
});

async function deskFor(
  site: Site,
  by: Editor,
  id: number | undefined,
  typed?: NoteFields,
): Promise<Omit<NotesDesk, 'path'>> {
  const edited = id === undefined ? undefined : await noteToEdit(site, by, id);
  const [notes, days] = [await listNotes(site, by), endDays(site, by, edited?.createdAt)];
  const pinned = notes.find((note) => note.id === id)?.paper;
  const form = typed ?? {
    text: edited?.text ?? '',
    endsOn: edited?.endsOn ?? days.usual,
    paper: pinned ? `${site.settings.publicUrl}/papers/${pinned.id}` : '',
  };
  return { id, notes, form, lastDay: days.last, longest: LONGEST_NOTE };
}

export function noteRoutes<By extends Editor>(app: App, site: Site, place: Place<By>): void {
  const { route, editorOf, pathFor, show } = place;
  for (const url of [route, `${route}/:id`]) {
    app.get(url, { schema: { params } }, async (request, reply) => {
      const by = await editorOf(request);
      return show(
        reply,
        { ...(await deskFor(site, by, request.params.id)), path: pathFor(by) },
        by,
      );
    });

    const options = { config: { costly: PREVIEWS }, schema: { params, body } };
    app.post(url, options, async (request, reply) => {
      const [by, { id }, typed] = [await editorOf(request), request.params, request.body];
      const desk: NotesDesk = { ...(await deskFor(site, by, id, typed)), path: pathFor(by) };
      try {
        if (typed.action !== 'preview')
          return reply.redirect(`${desk.path}#note-${await saveNote(site, by, typed, id)}`, 303);
        desk.preview = await previewNote(site, by, typed, id);
        allowInlineStyles(reply);
      } catch (error) {
        desk.problem = refuse(reply, error);
      }
      return show(reply, desk, by);
    });
  }

  const withId = { params: params.required({ id: true }) };
  app.post(`${route}/:id/withdraw`, { schema: withId }, async (request, reply) => {
    const by = await editorOf(request);
    await withdrawNote(site, by, request.params.id);
    return reply.redirect(`${pathFor(by)}#note-${request.params.id}`, 303);
  });
}

export function groupNotePages(app: App, site: Site): void {
  noteRoutes<InGroup>(app, site, {
    route: '/groups/:slug/notes',
    editorOf: (request) => inGroup(site, request),
    pathFor: ({ group }) => `/groups/${group.slug}/notes`,
    show: (reply, desk, by) => site.render(reply, 'groups/notes', { desk, frame: frameOf(by) }),
  });
}
