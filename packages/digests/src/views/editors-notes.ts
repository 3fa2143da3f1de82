import LinkifyIt from 'linkify-it';
import type { HeldNote } from '../selection/pinned.ts';
import type { EditorsNoteView, ItemView, NoteLineView } from './contract.ts';
import { type PreparedPaper, paperIn } from './paper-views.ts';

export interface ShownNote {
  text: string;
  /** Its name. Null for the operator's note. */
  group: string | null;
  held: HeldNote;
}

/** Only what begins with http:// or https:// is a link. */
const linkify = new LinkifyIt({}, { fuzzyLink: false, fuzzyEmail: false })
  .add('ftp:', null)
  .add('mailto:', null)
  .add('//', null);

/** Chinese and Japanese put no space after these, and they end an address all the same. */
const WIDE_PUNCTUATION = /[。，、；：！？（）「」【】《》]/g;

function noteLines(text: string): NoteLineView[] {
  return text.split('\n').map((line) => {
    const parts: NoteLineView['parts'] = [];
    let end = 0;
    for (const { index, lastIndex, raw } of linkify.match(line.replace(WIDE_PUNCTUATION, ' ')) ??
      []) {
      parts.push({ text: line.slice(end, index), url: null }, { text: raw, url: raw });
      end = lastIndex;
    }
    parts.push({ text: line.slice(end), url: null });
    return { parts: parts.filter((part) => part.text !== '') };
  });
}

/** `papers` are by listing id, and `listed` are the digest's own. No paper is shown twice in one mail. */
export function editorsNoteViews(
  notes: ShownNote[],
  papers: Map<number, PreparedPaper>,
  language: string,
  listed: { item: ItemView }[] = [],
): EditorsNoteView[] {
  if (notes.length === 0) return [];
  const shown = new Set(listed.map(({ item }) => item.paper.id));
  return notes.map(({ text, group, held: { listingId, isSeen = false } }) => {
    const found = listingId === undefined ? undefined : papers.get(listingId)?.brief;
    const paper = found && !shown.has(found.id) ? paperIn(language, found) : null;
    if (paper) shown.add(paper.id);
    return { text, lines: noteLines(text), group, paper, isSeen };
  });
}
