import { createHash } from 'node:crypto';
import type { PapersTable } from '@offprint/database';
import type { Listing } from '@offprint/sources';
import { dayIn } from '@offprint/time';
import type { Comparable } from './matching/comparable.ts';
import { cleanAbstract, cleanName, cleanTitle } from './text/clean-text.ts';
import { findCodeUrl } from './text/code-url.ts';

export type Paper = PapersTable;

/** The same work with its text cleaned, as matching, tagging and readers need it. */
export function cleaned<Work extends Comparable>(work: Work): Work {
  return {
    ...work,
    title: cleanTitle(work.title) || work.title,
    abstract: (work.abstract && cleanAbstract(work.abstract)) || null,
    authors: work.authors.map(cleanName).filter(Boolean),
  };
}

/** One with an abstract, then arXiv's latest version, then whichever came first. */
function bestFirst(listings: Listing[]): Listing[] {
  return listings.toSorted(
    (a, b) =>
      Number(b.abstract !== null) - Number(a.abstract !== null) ||
      (b.version ?? 0) - (a.version ?? 0) ||
      a.id - b.id,
  );
}

function listingDay(listing: Listing): string | null {
  if (listing.standing === 'revision') return null;
  // The day on which a whole conference happened to be fetched is not its papers' day.
  if (listing.standing === 'backfill' && listing.venue) return listing.publishedOn;
  return listing.listedOn ?? listing.publishedOn ?? dayIn('UTC', listing.firstSeenAt);
}

/** What its listings, taken together, say about a paper. */
export function paperOf(listings: Listing[]): Omit<Paper, 'id' | 'eligibleAt' | 'needsTags'> {
  const ordered = bestFirst(listings);
  const [lead] = ordered;
  if (!lead) throw new Error('A paper has at least one listing');
  const first = <Name extends keyof Listing>(name: Name): Listing[Name] | null =>
    ordered.find((listing) => listing[name] !== null)?.[name] ?? null;
  const most = (name: 'upvotes' | 'commentCount'): number | null =>
    first(name) === null ? null : Math.max(...ordered.map((listing) => listing[name] ?? 0));

  const named = ordered.find((listing) => listing.authors.length > 0) ?? lead;
  const { title, abstract, authors } = cleaned({ ...lead, authors: named.authors });
  const [arxivId, doi] = [first('arxivId'), first('doi')];
  const doiUrl = doi && `https://doi.org/${encodeURIComponent(doi).replaceAll('%2F', '/')}`;
  return {
    leadListingId: lead.id,
    title,
    abstract,
    authors,
    arxivId,
    doi,
    url: arxivId ? `https://arxiv.org/abs/${arxivId}` : (first('url') ?? doiUrl),
    pdfUrl: arxivId ? `https://arxiv.org/pdf/${arxivId}` : first('pdfUrl'),
    codeUrl: first('codeUrl') ?? (abstract && findCodeUrl(abstract)),
    projectUrl: first('projectUrl'),
    categories: [...new Set(ordered.flatMap((listing) => listing.categories))],
    venue: first('venue'),
    publishedIn: first('publishedIn'),
    subjectArea: first('subjectArea'),
    organisation: first('organisation'),
    upvotes: most('upvotes'),
    commentCount: most('commentCount'),
    listedOn: ordered.flatMap((listing) => listingDay(listing) ?? []).sort()[0] ?? null,
    isNews: ordered.some((listing) => listing.standing === 'news'),
    textHash: createHash('sha256')
      .update(JSON.stringify([title, abstract, authors]))
      .digest('base64url')
      .slice(0, 16),
  };
}
