import type { ListedNote, NoteFields, NotePreview } from '@offprint/flows';
import type { Message } from '@offprint/language';

/** The form for an editor's note, and the notes so far. */
export interface NotesDesk {
  path: string;
  /** Of the note that is being edited. */
  id: number | undefined;
  form: NoteFields;
  lastDay: string;
  longest: number;
  notes: ListedNote[];
  preview?: NotePreview;
  problem?: Message | string;
}
