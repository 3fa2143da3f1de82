import { type Message, say } from '@offprint/language';
import {
  citationKey,
  citationOf,
  claimKey,
  isSameWork,
  type Paper,
  titleKey,
} from '@offprint/papers';
import { oneLine } from '@offprint/wording';
import { cutNote, LIBRARY_LIMITS, labelsWereCut, noteWasCut, splitLabels } from './annotations.ts';
import { type HeldItem, keysOf, type NewItem } from './change-items.ts';
import type { LibraryEntry } from './read-library.ts';

export type Matched = LibraryEntry & { paper: Paper | undefined };

export interface ImportPlan {
  added: NewItem[];
  /** With their new notes and labels. */
  annotated: Set<HeldItem>;
  /** By item id: works that the archive has gained since they were imported. */
  linked: Map<number, Paper>;
  heldCount: number;
}

type Item = HeldItem | NewItem;

/** Bounds the comparisons in a file whose entries all have one title. */
const MOST_ALIKE = 50;

function paperIdOf(item: Item | Matched): number | undefined {
  return ('paperId' in item ? item.paperId : item.paper?.id) ?? undefined;
}

/** Two records of one work share at least one of these. */
function signsOf(item: Item | Matched): string[] {
  const { arxivId, doi, title = '' } = item.work ?? {};
  const paperId = paperIdOf(item);
  return [paperId && `#${paperId}`, arxivId, doi?.toLowerCase(), titleKey(title) || title].flatMap(
    (sign) => sign || [],
  );
}

function isItemOf(item: Item, entry: Matched): boolean {
  const [paperId, { work }] = [paperIdOf(item), item];
  if (paperId && entry.paper) return paperId === entry.paper.id;
  if (!work) return false;
  if (item.citationKey === entry.key && work.title === entry.work.title) return true;
  // The editions of a book are different works.
  if (!work.arxivId && work.year !== entry.work.year) return false;
  const isCopy =
    work.title === entry.work.title && work.authors.length + entry.work.authors.length === 0;
  return isCopy || isSameWork(work, entry.work);
}

/** Returns whether the item gained anything. */
function takeAnnotations(item: Item, entry: LibraryEntry, remarks: Message[]): boolean {
  const notes = item.note.includes(entry.note) ? [item.note] : [item.note, entry.note];
  const wholeNote = notes.filter(Boolean).join('\n\n');
  const allLabels = splitLabels([...item.labels, ...entry.labels]);
  const note = cutNote(wholeNote);
  const labels = allLabels.slice(0, LIBRARY_LIMITS.labels);
  const title = oneLine(entry.work.title || item.citationKey, 60);
  if (wholeNote.length > LIBRARY_LIMITS.note) remarks.push(noteWasCut(title));
  if (labels.length < allLabels.length) remarks.push(labelsWereCut(title));
  const hasGained = note !== item.note || labels.length > item.labels.length;
  Object.assign(item, { note, labels });
  return hasGained;
}

/** A file that has one work under two keys gets two items, since a manuscript may cite both. */
export function planImport(held: HeldItem[], entries: Matched[], remarks: Message[]): ImportPlan {
  const plan: ImportPlan = { added: [], annotated: new Set(), linked: new Map(), heldCount: 0 };
  const bySign = new Map<string, Item[]>();
  const index = (item: Item): void => {
    for (const sign of signsOf(item))
      bySign.set(sign, [...(bySign.get(sign) ?? []).slice(-MOST_ALIKE), item]);
  };
  held.forEach(index);
  const byKey = new Map<string | undefined, Item>(held.map((item) => [item.citationKey, item]));
  const taken = keysOf(held);
  // A key that is made here must not be one that a later entry brings.
  const reserved = new Set([...taken, ...entries.flatMap(({ key }) => key?.toLowerCase() ?? [])]);
  const keysInFile = new Map<Item, string | undefined>();

  function newItem({ key, work, paper, note, labels }: Matched): NewItem {
    const isFree = key !== undefined && !taken.has(key.toLowerCase());
    const wanted = key ?? (paper ? citationOf(paper).key : citationKey(work));
    const given = claimKey(wanted, isFree ? taken : reserved);
    return { paper, work: work.title ? work : null, citationKey: given, note, labels };
  }

  for (const entry of entries) {
    const { key, paper } = entry;
    const alike = signsOf(entry).flatMap((sign) => bySign.get(sign) ?? []);
    const known = [byKey.get(key) ?? [], alike]
      .flat()
      .find((item) => (!key || (keysInFile.get(item) ?? key) === key) && isItemOf(item, entry));
    const item = known ?? newItem(entry);
    if (key) keysInFile.set(item, key);
    if (key && key !== item.citationKey)
      remarks.push(
        say('{key} has the key {given} in your library.', { key, given: item.citationKey }),
      );
    const hasGained = takeAnnotations(item, entry, remarks);
    if ('id' in item) {
      plan.heldCount++;
      if (hasGained) plan.annotated.add(item);
      if (paper && !item.paperId) plan.linked.set(item.id, paper);
    } else if (!known) {
      plan.added.push(item);
      index(item);
    }
  }
  return plan;
}
