/** What matching needs to know of a listing. The text has been cleaned. */
export interface Comparable {
  title: string;
  abstract: string | null;
  authors: string[];
  arxivId: string | null;
  doi: string | null;
}

export interface Identifiers {
  arxivId: string | null;
  doi: string | null;
}

/** Identifiers in one spelling. arXiv's own DOIs are arXiv ids under another name. */
export function identifiersOf(paper: Comparable): Identifiers {
  const doi = paper.doi?.trim().toLowerCase() || null;
  const arxivId = paper.arxivId?.trim().toLowerCase() || doi?.match(/^10\.48550\/arxiv\.(.+)/)?.[1];
  return { arxivId: arxivId?.replace(/v\d{1,3}$/, '') || null, doi };
}
