import {
  digestWithNote,
  editorsNoteViews,
  newsletterView,
  type RenderedMail,
  sampleLinks,
} from '@offprint/digests';
import type { Needs } from '../needs.ts';
import { enforcePreviewRate, type PreviewNeeds, previewForTemplate } from '../readers/previews.ts';
import { checkNote, type Editor, type NoteFields, noteToEdit } from './notes.ts';

export type NotePreview = Pick<RenderedMail, 'subject' | 'html' | 'text'>;

/**
 * The mail that a new reader would get with the note in it, from the templates that a send uses. With
 * `id` it is an edit of that note. Nothing is kept.
 */
export async function previewNote(
  needs: PreviewNeeds & Needs<'templates'>,
  by: Editor,
  fields: NoteFields,
  id?: number,
): Promise<NotePreview> {
  const before = id === undefined ? undefined : await noteToEdit(needs, by, id);
  const { text, listingId } = await checkNote(needs, by, fields, before);
  const organiser = typeof by === 'string' ? undefined : by;
  if (organiser) await enforcePreviewRate(needs, organiser);
  const papers = await needs.recent.prepare(listingId ? [listingId] : []);
  const note = {
    text,
    group: organiser?.group.name ?? null,
    held: { id: 0, listingId: listingId ?? undefined },
  };
  const newsletter = newsletterView(needs.settings.newsletter);
  const digest = await previewForTemplate(
    needs,
    papers.get(listingId ?? 0)?.brief.title,
    organiser?.language,
  );
  const view = digest ?? digestWithNote(newsletter, text);
  const mail = (await needs.templates()).renderDigest(organiser?.reader.template ?? null, {
    ...view,
    editorsNotes: editorsNoteViews([note], papers, view.language),
    links: sampleLinks(newsletter),
  });
  return { subject: mail.subject, html: mail.html, text: mail.text };
}
