import { addDays, dayIn } from '@offprint/time';
import type { Answer } from '../stand-in.ts';
import {
  isWithin,
  NEW_YORK,
  type SimulatedPaper,
  submissionTime,
  type Version,
  versionOn,
} from './catalogue.ts';
import { escapeMarkup, numberIn, type Visit } from './site.ts';

const WINDOW = /^cat:([\w.-]+)\*? AND submittedDate:\[(\d{12}) TO (\d{12})\]$/;

function feed(content: string, status = 200): Answer {
  const body = `<?xml version='1.0' encoding='UTF-8'?>
<feed xmlns="http://www.w3.org/2005/Atom" xmlns:arxiv="http://arxiv.org/schemas/atom"
  xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/"><title>arXiv Query: simulated</title>${content}</feed>`;
  return { status, headers: { 'content-type': 'application/atom+xml; charset=utf-8' }, body };
}

function entry(paper: Version): string {
  return `<entry><id>http://arxiv.org/abs/${paper.arxivId}v${paper.version}</id>
<title>${escapeMarkup(paper.title)}</title><summary>${escapeMarkup(paper.abstract)}</summary>
<published>${submissionTime(paper).toISOString()}</published>
<arxiv:primary_category term="${paper.categories[0]}"/>
${paper.categories.map((category) => `<category term="${category}"/>`).join('')}
${paper.authors.map((name) => `<author><name>${escapeMarkup(name)}</name></author>`).join('')}</entry>`;
}

function search({ searchParams }: URL, papers: SimulatedPaper[]): SimulatedPaper[] | undefined {
  const ids = searchParams.get('id_list')?.split(',');
  if (ids) return papers.filter(({ arxivId }) => ids.includes(arxivId));
  const [, category, from, to] = WINDOW.exec(searchParams.get('search_query') ?? '') ?? [];
  if (!category || !from || !to) return undefined;
  return papers
    .filter(({ categories }) => categories.some((each) => isWithin([category], each)))
    .map((paper) => ({ paper, at: submissionTime(paper).toISOString().replace(/\D/g, '') }))
    .filter(({ at }) => at.slice(0, 12) >= from && at.slice(0, 12) <= to)
    .sort((a, b) => a.at.localeCompare(b.at))
    .map(({ paper }) => paper);
}

/** `/api/query`, with `id_list`, or with a category and a window of `submittedDate`. */
export function arxivApi({ url, now, catalogue, twist, apiLagDays }: Visit): Answer {
  const newest = addDays(dayIn(NEW_YORK, now), -apiLagDays);
  const found = search(
    url,
    catalogue.papers.filter(({ announcedOn }) => announcedOn <= newest),
  );
  const [start, size] = [numberIn(url, 'start', 0), numberIn(url, 'max_results', 10)];
  if (!found || size > 2000)
    return feed(
      '<entry><id>https://arxiv.org/api/errors</id><title>Error</title><summary>bad query</summary></entry>',
      400,
    );
  if (start + size > 10_000) return feed('', 500);
  // A spurious empty page also gives a total of zero, so only an earlier page shows it up.
  const results = twist === 'empty-page' ? [] : found;
  const page = results.slice(start, start + size).map((paper) => entry(versionOn(paper, newest)));
  return feed(`<opensearch:totalResults>${results.length}</opensearch:totalResults>
<opensearch:startIndex>${start}</opensearch:startIndex>
<opensearch:itemsPerPage>${size}</opensearch:itemsPerPage>${page.join('\n')}`);
}
