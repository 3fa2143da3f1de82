import { groupBy } from '@offprint/collections';
import type { CitedWork, Database } from '@offprint/database';
import { sql } from 'kysely';
import { fullName } from './citations/work.ts';
import { papersById } from './find-papers.ts';
import { isSameAuthor, parseAuthors } from './matching/authors.ts';
import { CROWDED_KEY, wholeTitleKey } from './matching/candidate-keys.ts';
import { isDistinctive, isGeneric, titleKey } from './matching/titles.ts';
import type { Paper } from './paper.ts';

/** Short titles recur, even with some of the same authors, so for those the first must agree. */
export function isSameWork(a: CitedWork, b: CitedWork): boolean {
  if (a.arxivId && b.arxivId) return a.arxivId === b.arxivId;
  if (a.doi && a.doi.toLowerCase() === b.doi?.toLowerCase()) return true;
  return titleKey(a.title) === titleKey(b.title) && haveSameLead(a, b.authors.map(fullName));
}

function haveSameLead({ title, authors }: CitedWork, names: string[]): boolean {
  const [lead] = parseAuthors(authors.map(fullName));
  const others = parseAuthors(names);
  if (!lead || others.length === 0) return !isGeneric(title);
  return others
    .slice(0, isDistinctive(title) ? undefined : 1)
    .some((other) => isSameAuthor(lead, other));
}

/** The stored paper that each work is: by its arXiv id, DOI or link, or else by title and first author. */
export async function matchWorks(db: Database, works: CitedWork[]): Promise<(Paper | undefined)[]> {
  const wanted = works.map(({ arxivId, doi, url, title }, place) => ({
    place,
    arxiv: arxivId,
    code: doi?.toLowerCase(),
    link: url,
    hash: wholeTitleKey(title),
  }));
  const { rows } = await sql<{ place: number; paperId: number; by: 'id' | 'title' }>`
    select place, paper_id, by
    from json_to_recordset(${JSON.stringify(wanted)})
        as wanted (place integer, arxiv text, code text, link text, hash integer),
      lateral (
        (select paper_id, 'id' as by from listings where arxiv_id = arxiv limit 1) union all
        (select paper_id, 'id' from listings where doi is not null and lower(doi) = code limit 1) union all
        (select paper_id, 'title' from listings where url = link limit 1) union all
        (select (select paper_id from listings where id = listing_id), 'title'
          from listing_keys where key = hash limit ${CROWDED_KEY})
      ) as found
    where paper_id is not null`.execute(db);
  const ids = [...new Set(rows.map(({ paperId }) => paperId))];
  const papers = new Map((await papersById(db, ids)).map((paper) => [paper.id, paper]));
  const byPlace = groupBy(rows, ({ place }) => place);
  return works.map((work, place) => {
    const found = byPlace.get(place) ?? [];
    const sure = found.find(({ by }) => by === 'id');
    if (sure) return papers.get(sure.paperId);
    const likely = new Set(found.flatMap(({ paperId }) => papers.get(paperId) ?? []));
    const [paper, another] = [...likely].filter(
      ({ title, authors, arxivId }) =>
        // The key may be that of an earlier title, or belong to another by chance.
        (titleKey(title) === titleKey(work.title) ||
          (work.authors.length > 0 && authors.length > 0)) &&
        !(arxivId && work.arxivId) &&
        haveSameLead(work, authors),
    );
    return another ? undefined : paper;
  });
}
