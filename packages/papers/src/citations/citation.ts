import { findWords } from '@offprint/words';
import type { Paper } from '../paper.ts';

/** One entry of a bibliography. */
export interface Citation {
  title: string;
  authors: string[];
  year?: string;
  venue?: string;
  abstract?: string;
  arxivId?: string;
  category?: string;
  doi?: string;
  url?: string;
  key: string;
  note?: string;
  labels?: string[];
}

export function citationOf(paper: Paper): Citation {
  const arxivYear = paper.arxivId?.match(/^(\d\d)\d\d\./)?.[1];
  const year =
    paper.publishedIn?.slice(0, 4) ??
    paper.venue?.match(/\b(19|20)\d\d\b/)?.[0] ??
    (arxivYear ? `20${arxivYear}` : paper.listedOn?.slice(0, 4));
  const family = findWords(paper.authors[0] ?? '').at(-1)?.plain;
  const word = findWords(paper.title).find(({ plain }) => plain.length > 3)?.plain;
  return {
    key: [family, year, word].join('') || `paper${paper.id}`,
    title: paper.title,
    authors: paper.authors,
    year,
    venue: paper.venue ?? undefined,
    abstract: paper.abstract ?? undefined,
    arxivId: paper.arxivId ?? undefined,
    category: paper.categories[0],
    doi: paper.doi ?? undefined,
    url: paper.url ?? undefined,
  };
}
