import { createCurator } from '@offprint/flows';
import { importDocument, parseDocument } from '@offprint/sources';
import { ABOUT, type TestInstance } from '@offprint/testing';

// Invented papers, in the formats of OpenReview and the ACL Anthology.

export function note(title: string, venue: string, abstract = ABOUT.rlvr, venueid?: string) {
  const authors = [`Author ${title.replace(/\W/g, '')}`];
  const fields = { title, abstract, authors, venue, venueid: venueid ?? 'ICLR.cc/2025/Conference' };
  const content = Object.entries(fields).map(([name, value]) => [name, { value }]);
  return { id: title, forum: title, pdate: 1737562384096, content: Object.fromEntries(content) };
}

export function volume(id: string, booktitle: string, month: string, titles: string[]) {
  const papers = titles.map(
    (title, place) => `<paper id="${place + 1}"><title>${title}</title>
      <author><first>Author</first><last>${title.replace(/\W/g, '')}</last></author>
      <abstract>${ABOUT.rlvr}</abstract></paper>`,
  );
  const meta = `<meta><booktitle>${booktitle}</booktitle><month>${month}</month><year>2026</year></meta>`;
  return `<volume id="${id}" ingest-date="2026-07-30">${meta}${papers.join('')}</volume>`;
}

export async function importVenue(instance: TestInstance, given: object[] | string) {
  const text = typeof given === 'string' ? given : JSON.stringify({ notes: given });
  const arrival = { backfill: false, now: instance.clock.now() };
  await importDocument(instance.db, parseDocument(Buffer.from(text)), arrival);
  await createCurator(instance).curate();
}
