import type { CitedName } from '@offprint/database';
import {
  type Citation,
  DETAILS,
  degreeOf,
  familyFirst,
  WORK_TYPES,
  withIssuerAsPublisher,
} from './work.ts';

const LINE_BREAKS = /[\r\n\u0085\u2028\u2029]+/g;

/** A closing comma tells EndNote, and an import here, not to split an organisation's name. */
function nameIn(name: CitedName): string {
  return !name.given && name.family.includes(' ') ? `${name.family},` : familyFirst(name);
}

export function risEntry(given: Citation): string {
  const citation = withIssuerAsPublisher(given);
  const { year, month, arxivId, note } = citation;
  const [firstPage, lastPage] = /^\w+[-–]\w+$/.exec(citation.pages ?? '')?.[0].split(/[-–]/) ?? [];
  const tags = {
    TY: WORK_TYPES[citation.type].ris,
    ID: citation.key,
    TI: citation.title,
    AU: citation.authors.map(nameIn),
    ED: citation.editors?.map(nameIn),
    PY: year,
    DA: year && month ? `${year}/${String(month).padStart(2, '0')}//` : undefined,
    T2: citation.venue,
    M3: degreeOf(citation),
    ...Object.fromEntries(DETAILS.map(({ name, ris }) => [ris, citation[name]])),
    ...(lastPage && { SP: firstPage, EP: lastPage }),
    AN: arxivId && `arXiv:${arxivId}`,
    DO: citation.doi,
    UR: citation.url,
    AB: citation.abstract,
    KW: citation.labels,
    N1: note ? note.split('\n') : undefined,
  };
  const lines = Object.entries(tags).flatMap(([tag, values]) =>
    [values ?? []].flat().map((value) => `${tag}  - ${value.replace(LINE_BREAKS, ' ')}\r\n`),
  );
  return `${lines.join('')}ER  - \r\n`;
}
