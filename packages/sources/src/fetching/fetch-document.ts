import { UserError } from '@offprint/errors';
import type { Format, ParsedDocument } from '../entry.ts';
import { parseDocument } from '../formats/parse-document.ts';
import type { Http, HttpReply, HttpRequest } from './http.ts';

export interface DocumentRequest extends HttpRequest {
  /** A whole document of another format, such as a proxy's, must not pass for the source's. */
  formats?: Format[];
  /** Says what is wrong with a document that parses, so that it is asked for again. */
  objection?(document: ParsedDocument): string | undefined;
}

/** Undefined when the request's validators show that the document has not changed. */
export function fetchIfChanged(
  http: Http,
  request: DocumentRequest,
): Promise<HttpReply<ParsedDocument> | undefined> {
  return http.request(request, (bytes, charset) => {
    const document = parseDocument(bytes, { charset });
    const objection =
      request.formats?.includes(document.format) === false
        ? `The reply is a ${document.format} document, not ${request.formats.join(' or ')}`
        : request.objection?.(document);
    if (objection) throw new UserError(objection);
    return document;
  });
}

export async function fetchDocument(http: Http, request: DocumentRequest): Promise<ParsedDocument> {
  const reply = await fetchIfChanged(http, { ...request, validators: null });
  if (!reply) throw new Error('An unconditional request was answered as unchanged');
  return reply.value;
}

/** What is wrong with the page at `offset`, given the ids and the total that earlier pages gave. */
export function pageObjection(
  page: ParsedDocument,
  seen: ReadonlySet<string>,
  offset: number,
  total: number,
): string | undefined {
  if (page.entries.length > 0 && page.entries.every(({ externalId }) => seen.has(externalId)))
    return 'The same page came again';
  if (sizeOf(page) > 0) return undefined;
  const isEarly = offset < Math.max(total, page.total ?? 0);
  return isEarly ? 'An empty page came in the middle of the results' : undefined;
}

/** Entries read and set aside, which is what a source's own counts include. */
export function sizeOf(document: ParsedDocument): number {
  return document.entries.length + document.setAside.length;
}
