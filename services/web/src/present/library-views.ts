import { byline } from '@offprint/digests';
import type { Message } from '@offprint/language';
import { coinsOf, fullName } from '@offprint/papers';
import type {
  BibAddress,
  LabelCount,
  LibraryImport,
  LibraryItem,
  Upload,
} from '@offprint/subscribers';
import type { Pager } from './paging.ts';

export type LibraryCard = LibraryItem & { byline: string; coins: string };

/** The fields of the form for a note and labels, as they are typed. */
export interface NoteForm {
  note: string;
  labels: string;
}

type Problem = { problem?: Message | string };

export interface LibraryViews {
  library: {
    items: LibraryCard[];
    total: number;
    isEmpty: boolean;
    labels: LabelCount[];
    query: { q?: string; label?: string; status?: string };
    pager: Pager;
  };
  'library-files': Problem & {
    labels: LabelCount[];
    addresses: (BibAddress & { url: string })[];
    uploads: Upload[];
    limits: { items: number; megabytes: number };
    text?: string;
    outcome?: LibraryImport;
  };
  /** A refused form, filled in again. */
  'library-note': Problem & NoteForm & { action: string; back: string };
}

export function libraryCard(item: LibraryItem, language: string): LibraryCard {
  const { authors, editors = [] } = item.citation;
  const names = (authors.length > 0 ? authors : editors).map(fullName);
  return { ...item, byline: byline(names, language), coins: coinsOf(item.citation) };
}
