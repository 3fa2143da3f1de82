import type { Citation } from './citation.ts';

export function risEntry(citation: Citation): string {
  const tags = {
    TY: 'GEN',
    ID: citation.key,
    TI: citation.title,
    AU: citation.authors,
    PY: citation.year,
    T2: citation.venue,
    DO: citation.doi,
    UR: citation.url,
    AB: citation.abstract,
  };
  const lines = Object.entries(tags).flatMap(([tag, values]) =>
    [values].flat().flatMap((value) => (value ? `${tag}  - ${value}\r\n` : [])),
  );
  return `${lines.join('')}ER  - \r\n`;
}
