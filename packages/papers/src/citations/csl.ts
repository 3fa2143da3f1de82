import type { Citation } from './citation.ts';

export function cslItem(citation: Citation): Record<string, unknown> {
  return {
    id: citation.key,
    type: 'article',
    title: citation.title,
    author: citation.authors.map((literal) => ({ literal })),
    issued: citation.year && { 'date-parts': [[Number(citation.year)]] },
    'container-title': citation.venue,
    DOI: citation.doi,
    URL: citation.url,
    abstract: citation.abstract,
  };
}
