import type { CitedName } from '@offprint/database';
import { type Citation, DETAILS, degreeOf, WORK_TYPES, withIssuerAsPublisher } from './work.ts';

function nameIn(name: CitedName): CitedName | { literal: string } {
  return name.given ? name : { literal: name.family };
}

export function cslItem(given: Citation): Record<string, unknown> {
  const citation = withIssuerAsPublisher(given);
  const { key, year, month, arxivId } = citation;
  return {
    id: key,
    'citation-key': key,
    type: WORK_TYPES[citation.type].csl,
    genre: degreeOf(citation),
    title: citation.title,
    author: citation.authors.map(nameIn),
    editor: citation.editors?.map(nameIn),
    issued: year && { 'date-parts': [month ? [Number(year), month] : [Number(year)]] },
    'container-title': citation.venue,
    ...Object.fromEntries(DETAILS.map(({ name, csl }) => [csl, citation[name]])),
    // Zotero's place for a preprint's id.
    number: arxivId && `arXiv:${arxivId}`,
    DOI: citation.doi,
    URL: citation.url,
    abstract: citation.abstract,
    keyword: citation.labels?.join(', ') || undefined,
    note: citation.note || undefined,
  };
}
