import type { ParsedDocument } from '../entry.ts';
import { readDay } from './days.ts';
import { child, children, childText, type Element, textOf } from './elements.ts';
import { type Draft, readEntries } from './entries.ts';
import { FormatError } from './format-error.ts';
import { MAX_ID_LENGTH } from './limits.ts';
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
  const collectionId = sharedId(collection);
  if (!collectionId) throw new FormatError('The ACL Anthology collection has no id.');
  const papers = children(collection, 'volume').flatMap((volume) => {
    const volumeId = sharedId(volume);
    const venue = childText(child(volume, 'meta'), 'booktitle');
    const volumeDay = readDay(volume.attributes['ingest-date']);
    return children(volume, 'paper').map((element) => ({
      element,
      id: anthologyId(collectionId, volumeId, element.attributes.id?.trim()),
      venue,
      listedOn: readDay(element.attributes['ingest-date']) ?? volumeDay,
    }));
  });
  const entries = readEntries(papers, {
    read: readPaper,
    describe: ({ element, id }) => ({ externalId: id, excerpt: textOf(element) }),
  });
  return { format: 'acl-anthology', ...entries, day: null, total: null };
}

/** It becomes part of the id of every paper inside, so a long one would be copied for each. */
function sharedId({ name, attributes }: Element): string | undefined {
  const id = attributes.id?.trim();
  if (!id || id.length <= MAX_ID_LENGTH) return id;
  throw new FormatError(`The id of a ${name} is longer than ${MAX_ID_LENGTH} characters.`);
}

/** Before 2020, volume and paper shared four digits: `P19-1423`, but `W19-0105` for workshops. */
function anthologyId(collection: string, volume?: string, paper?: string): string | null {
  if (!volume || !paper) return null;
  if (!/^[A-Z]\d\d$/.test(collection)) return `${collection}-${volume}.${paper}`;
  const isWide = /^W|^C69$/.test(collection) || (collection === 'D19' && Number(volume) >= 5);
  const volumeDigits = isWide ? 2 : 1;
  return `${collection}-${volume.padStart(volumeDigits, '0')}${paper.padStart(4 - volumeDigits, '0')}`;
}

/** A file on the Anthology's own site is given by its name alone. */
function pdfUrl(pdf: string): string | null {
  return pdf.includes(':') ? readUrl(pdf) : `${SITE}/${pdf.replace(/\.pdf$/, '')}.pdf`;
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
    pdfUrl: pdf && pdfUrl(pdf),
    codeUrl: child(element, 'pwccode')?.attributes.url,
    listedOn,
    venue,
    withdrawn: ['retracted', 'removed'].some((name) => child(element, name)) || null,
  };
}
