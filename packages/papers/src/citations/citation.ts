import type { CitedWork } from '@offprint/database';
import { PREAMBLE, readVenue } from '../conferences/read-venue.ts';
import type { Paper } from '../paper.ts';
import { citationKey } from './keys.ts';
import { type Citation, splitName } from './work.ts';

const PRESENTATION = /[ ,(]+(?:(?:oral|spotlight|poster) ?)+(?:presentation|paper)?\)?$/i;
const JOURNAL = String.raw`^(?<venue>[^\d,]+?),? ?(?:[Vv]ol(?:\.|ume) ?)?(?<volume>\d+)`;
const PAGES = String.raw`(?<pages>[A-Za-z]?\d+(?:[-–]+[A-Z]?\d+)?)`;
const YEAR = String.raw`\((?<year>\d{4})\)`;
/** The ACL Anthology's form, and arXiv's two: "Moths 12(3), 45-67 (2020)" and "Moths 12 (2020) 45". */
const REFERENCES = [
  /^(?<venue>.+?), Volume (?<volume>\d+)(?:, (?:Issue|Number) (?<number>\d+))?(?: - .*)?$/,
  new RegExp(String.raw`${JOURNAL}(?: ?\((?<number>\d{1,3})\))?[,:] ?${PAGES},? ${YEAR}\.?$`),
  new RegExp(String.raw`${JOURNAL} ${YEAR},? ${PAGES}\.?$`),
];

function arxivYear(arxivId: string | null): string | undefined {
  const digits = arxivId?.match(/(?:^|\/)(\d\d)/)?.[1];
  return digits && `${Number(digits) > 90 ? 19 : 20}${digits}`;
}

function publication({ venue: written, url }: Paper): Omit<CitedWork, 'title' | 'authors'> {
  const read = written && readVenue(written, url);
  if (!read) return { type: 'misc', venue: written ?? undefined };
  const [venue, year] = [written.replace(PREAMBLE, ''), read.year?.toString()];
  if (read.kind === 'journal') {
    const parts = REFERENCES.map((form) => form.exec(venue)?.groups).find(Boolean);
    return { type: 'article', year, venue, ...parts };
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
  const outlet = own?.venue ?? own?.publisher;
  if (!own || !outlet || own.type === 'misc' || /arxiv|^corr\b/i.test(outlet)) return ours;
  const { key, authors, year, abstract, arxivId, category, doi, url } = ours;
  const filled = { key, year, abstract, arxivId, category, doi, url, ...own };
  // BibTeX shortens a list with "and others".
  const isShortened = own.authors.at(-1)?.family === 'others' && authors.length > 0;
  return own.authors.length > 0 && !isShortened ? filled : { ...filled, authors };
}
