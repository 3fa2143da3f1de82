import type { ParsedDocument } from '../entry.ts';
import { readDay } from './days.ts';
import { child, children, childText, type Element, textOf } from './elements.ts';
import { type Draft, readEntries } from './entries.ts';
import { FormatError } from './format-error.ts';
import { readUrl } from './values.ts';
import { checkMarkup } from './xml.ts';

const SITE = 'https://aclanthology.org';

interface Paper {
  element: Element;
  id: string | null;
  venue: string | null;
  listedOn: string | null;
}

/** A collection file, with all its volumes. */
export function parseAclAnthology(collection: Element): ParsedDocument {
  const collectionId = collection.attributes.id?.trim();
  if (!collectionId) throw new FormatError('The ACL Anthology collection has no id.');
  const papers = children(collection, 'volume').flatMap((volume) => {
    const venue = childText(child(volume, 'meta'), 'booktitle');
    return children(volume, 'paper').map((element) => ({
      element,
      id: anthologyId(collectionId, volume.attributes.id?.trim(), element.attributes.id?.trim()),
      venue,
      listedOn: readDay(element.attributes['ingest-date'] ?? volume.attributes['ingest-date']),
    }));
  });
  const entries = readEntries(papers, {
    read: readPaper,
    describe: ({ element, id }) => ({ externalId: id, excerpt: textOf(element) }),
  });
  return { format: 'acl-anthology', ...entries, day: null, total: null };
}

/** Before 2020, volume and paper shared four digits: `P19-1423`, but `W19-0105` for workshops. */
function anthologyId(collection: string, volume?: string, paper?: string): string | null {
  if (!volume || !paper) return null;
  if (!/^[A-Z]\d\d$/.test(collection)) return `${collection}-${volume}.${paper}`;
  const isWide = /^W|^C69$/.test(collection) || (collection === 'D19' && Number(volume) >= 5);
  return `${collection}-${volume.padStart(isWide ? 2 : 1, '0')}${paper.padStart(isWide ? 2 : 3, '0')}`;
}

function readPaper({ element, id, venue, listedOn }: Paper): Draft {
  checkMarkup(element);
  const pdf = childText(element, 'url', 'pdf');
  return {
    externalId: id,
    title: childText(element, 'title'),
    abstract: childText(element, 'abstract'),
    authors: children(element, 'author').map((author) =>
      [childText(author, 'first'), childText(author, 'last')].join(' '),
    ),
    doi: childText(element, 'doi'),
    url: `${SITE}/${id}/`,
    pdfUrl: pdf && (pdf.includes(':') ? readUrl(pdf) : `${SITE}/${pdf.replace(/\.pdf$/, '')}.pdf`),
    codeUrl: child(element, 'pwccode')?.attributes.url,
    listedOn,
    venue,
    withdrawn: child(element, 'retracted') || child(element, 'removed') ? true : null,
  };
}
