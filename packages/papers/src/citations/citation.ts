import type { CitedWork } from '@offprint/database';
import { readVenue } from '../conferences/read-venue.ts';
import type { Paper } from '../paper.ts';
import { citationKey } from './keys.ts';
import { type Citation, splitName } from './work.ts';

const PRESENTATION = /[ ,(]+(?:oral|spotlight|poster).*$/i;
const VOLUME = /^(.+?), Volume (\d+)(?:, (?:Issue|Number) (\d+))?(?: - .*)?$/;

function arxivYear(arxivId: string | null): string | undefined {
  const digits = arxivId?.match(/(?:^|\/)(\d\d)/)?.[1];
  return digits && `${Number(digits) > 90 ? 19 : 20}${digits}`;
}

function publication({ venue, url }: Paper): Omit<CitedWork, 'title' | 'authors'> {
  const read = venue && readVenue(venue, url);
  if (!read) return { type: 'misc', venue: venue ?? undefined };
  const year = read.year?.toString();
  if (read.kind === 'journal') {
    const [, journal = venue, volume, number] = VOLUME.exec(venue) ?? [];
    return { type: 'article', year, venue: journal, volume, number };
  }
  // How a paper was presented is no part of a reference, and nor is OpenReview's id for a venue.
  const isId = read.conference && /^\S+\/\d{4}\//.test(venue);
  const booktitle = isId ? `${read.conference} ${year}` : venue.replace(PRESENTATION, '');
  return { type: 'inproceedings', year, venue: booktitle };
}

/** Its key has the year in which the paper first appeared, and so outlasts a later venue. */
export function citationOf(paper: Paper): Citation {
  const published = publication(paper);
  const firstYear =
    arxivYear(paper.arxivId) ??
    published.year ??
    (paper.publishedIn ?? paper.listedOn)?.slice(0, 4) ??
    paper.venue?.match(/\b(19|20)\d\d\b/)?.[0];
  const work = {
    ...published,
    year: published.year ?? paper.publishedIn?.slice(0, 4) ?? firstYear,
    title: paper.title,
    authors: paper.authors.filter((name) => /[\p{L}\d]/u.test(name)).map(splitName),
    abstract: paper.abstract ?? undefined,
    arxivId: paper.arxivId ?? undefined,
    category: paper.arxivId ? paper.categories[0] : undefined,
    doi: paper.doi ?? undefined,
    url: paper.url ?? undefined,
  };
  return { ...work, key: citationKey({ ...work, year: firstYear }) };
}

/** A reader's own record of a published work says more than ours. Of a preprint, ours stays current. */
export function withOwnRecord(ours: Citation, own: CitedWork | null): Citation {
  if (!own || own.type === 'misc' || (own.venue && /arxiv|^corr\b/i.test(own.venue))) return ours;
  const { key, authors, year, abstract, arxivId, category, doi, url } = ours;
  const filled = { key, year, abstract, arxivId, category, doi, url, ...own };
  return own.authors.length > 0 ? filled : { ...filled, authors };
}
