import type { ParsedDocument } from '../entry.ts';
import { readDay } from './days.ts';
import { child, children, childText, type Element, textOf } from './elements.ts';
import { type Draft, readEntries } from './entries.ts';
import { FormatError } from './format-error.ts';
import { MAX_ID_LENGTH } from './limits.ts';
import { readUrl } from './values.ts';
import { checkMarkup } from './xml.ts';

const SITE = 'https://aclanthology.org';
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

interface Paper {
  element: Element;
  id: string | null;
  venue: string | null;
  listedOn: string | null;
  publishedIn: string | null;
}

/** A collection file, with all its volumes. */
export function parseAclAnthology(collection: Element): ParsedDocument {
  const collectionId = sharedId(collection);
  if (!collectionId) throw new FormatError('The ACL Anthology collection has no id.');
  const papers = children(collection, 'volume').flatMap((volume) => {
    const volumeId = sharedId(volume);
    const meta = child(volume, 'meta');
    const venue = childText(meta, 'booktitle');
    const publishedIn = readMonth(childText(meta, 'year'), childText(meta, 'month'));
    const volumeDay = readDay(volume.attributes['ingest-date']);
    return children(volume, 'paper').map((element) => ({
      element,
      id: anthologyId(collectionId, volumeId, element.attributes.id?.trim()),
      venue,
      publishedIn,
      listedOn: readDay(element.attributes['ingest-date']) ?? volumeDay,
    }));
  });
  const entries = readEntries(papers, {
    read: readPaper,
    describe: ({ element, id }) => ({ externalId: id, excerpt: textOf(element) }),
  });
  return { format: 'acl-anthology', ...entries, day: null, total: null };
}

/** The month is free text, such as "July-August", of which the first counts. */
function readMonth(year: string | null, month: string | null): string | null {
  const digits = year?.trim().match(/^(19|20)\d\d$/)?.[0];
  const name = month?.toLowerCase().match(/[a-z]{3}/)?.[0];
  const number = name ? MONTHS.indexOf(name) + 1 : Number(month);
  if (!digits) return null;
  return MONTHS[number - 1] ? `${digits}-${String(number).padStart(2, '0')}` : digits;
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

function readPaper({ element, id, venue, listedOn, publishedIn }: Paper): Draft {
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
    publishedIn,
    venue,
    withdrawn: ['retracted', 'removed'].some((name) => child(element, name)) || null,
  };
}
