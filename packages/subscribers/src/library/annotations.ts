import { UserError } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import { oneLine } from '@offprint/wording';

export const LIBRARY_LIMITS = {
  items: 10_000,
  note: 10_000,
  labels: 50,
  label: 100,
  megabytes: 25,
};

/** What a reader adds to a paper. A field that is left out stays as it is. */
export interface Annotations {
  note?: string;
  labels?: string[];
  isRead?: boolean;
}

/** Commas and semicolons part labels, as they do in all three formats. Case does not tell two apart. */
export function splitLabels(lists: string[]): string[] {
  const labels = new Map<string, string>();
  for (const part of lists.flatMap((list) => list.split(/[,;，；、]/))) {
    const label = oneLine(part).normalize('NFC');
    if (label && !labels.has(label.toLowerCase())) labels.set(label.toLowerCase(), label);
  }
  return [...labels.values()];
}

export function tidyNote(note: string): string {
  return note
    .split(/\r\n|[\r\n\u0085\u2028\u2029]/)
    .map((line) => line.replace(/(?!\t)[\p{Cc}\p{Cs}]/gu, '').trimEnd())
    .join('\n')
    .trim();
}

/** A cut may leave a space, or half a character, at the end. */
export function cutNote(note: string): string {
  return tidyNote(note.slice(0, LIBRARY_LIMITS.note));
}

export function checkAnnotations({ note, labels, isRead }: Annotations): Annotations {
  const tidy = { note: note && tidyNote(note), labels: labels && splitLabels(labels), isRead };
  if (tidy.note && tidy.note.length > LIBRARY_LIMITS.note)
    throw new UserError(
      say('A note may have {most, number} characters', { most: LIBRARY_LIMITS.note }),
    );
  if (tidy.labels && tidy.labels.length > LIBRARY_LIMITS.labels)
    throw new UserError(
      say('A paper may have {most, number} labels', { most: LIBRARY_LIMITS.labels }),
    );
  if (tidy.labels?.some(({ length }) => length > LIBRARY_LIMITS.label))
    throw new UserError(
      say('A label may have {most, number} characters. Put commas between labels', {
        most: LIBRARY_LIMITS.label,
      }),
    );
  return tidy;
}

export function noteWasCut(title: string): Message {
  return say('The note on “{title}” was cut to {most, number} characters.', {
    title,
    most: LIBRARY_LIMITS.note,
  });
}

export function labelsWereCut(title: string): Message {
  return say('Some keywords of “{title}” were too long or too many to be labels.', { title });
}

export function checkRoom(total: number): void {
  if (total > LIBRARY_LIMITS.items)
    throw new UserError(
      say(
        'That would make {total, number} papers, and a library holds {most, number}. Remove some first',
        {
          total,
          most: LIBRARY_LIMITS.items,
        },
      ),
      { code: 'too-large' },
    );
}
