import { UserError } from '@offprint/errors';
import { HOUR } from '@offprint/time';
import { count } from '@offprint/wording';
import { z } from 'zod';
import {
  fetchDocument,
  fetchIfChanged,
  pageObjection,
  sizeOf,
} from '../fetching/fetch-document.ts';
import { FetchError } from '../fetching/fetch-error.ts';
import type { Adapter, DayFinding, DayRequest } from './adapter.ts';

const WHOLE: DayFinding = { whole: true, closesGap: true, rereadIn: 24 * HOUR };
const PAGE_SIZE = 1000;
/** The largest conferences accept about 6,000 papers. */
const MAX_NOTES = 100_000;

function readToken(bytes: Buffer): string | undefined {
  try {
    return z.object({ token: z.string().optional() }).parse(JSON.parse(bytes.toString())).token;
  } catch {
    throw new UserError('The reply to the sign-in is not the JSON expected');
  }
}

async function signIn({ http, settings, signal }: DayRequest): Promise<Record<string, string>> {
  if (!settings.openreviewAccount) return {};
  const { user, password } = settings.openreviewAccount;
  const request = { url: `${settings.openreviewUrl}/login`, json: { id: user, password }, signal };
  const reply = await http.request(request, readToken).catch((error) => {
    if (!(error instanceof FetchError) || error.fault !== 'refused') throw error;
    throw new UserError(`OpenReview refused OPENREVIEW_USER and its password: ${error.message}`);
  });
  if (!reply?.value)
    throw new UserError(
      'OpenReview gave no token. Accounts with multi-factor sign-in cannot be used',
    );
  return { authorization: `Bearer ${reply.value}` };
}

async function readNotes(request: DayRequest): Promise<DayFinding> {
  const headers = await signIn(request);
  const seen = new Set<string>();
  for (let offset = 0, total = 0; offset < MAX_NOTES; ) {
    const query = new URLSearchParams({
      'content.venueid': request.target,
      sort: 'id',
      count: 'true',
      limit: String(PAGE_SIZE),
      offset: String(offset),
    });
    const document = await fetchDocument(request.http, {
      url: `${request.settings.openreviewUrl}/notes?${query}`,
      headers,
      formats: ['openreview'],
      signal: request.signal,
      objection: (page) => pageObjection(page, seen, offset, total),
    });
    await request.keep(document);
    for (const entry of document.entries) seen.add(entry.externalId);
    total = Math.max(total, document.total ?? 0);
    offset += sizeOf(document);
    if (offset === 0) return { ...WHOLE, detail: 'No accepted papers yet, or a wrong venue id' };
    if (total > 0 ? offset >= total : sizeOf(document) < PAGE_SIZE) return WHOLE;
  }
  throw new UserError(`The venue has more than ${count(MAX_NOTES, 'paper')}`);
}

export const openreview: Adapter = {
  zone: 'UTC',
  hasHistory: false,
  gateNames: ({ settings }) => [new URL(settings.openreviewUrl).host],
  identify(target = ''): { target: string; name: string } {
    if (!/^[\w.-]+(\/[\w.-]+)+$/.test(target))
      throw new UserError(`"${target}" is not a venue id, such as ICLR.cc/2026/Conference`);
    const words = target
      .toLowerCase()
      .replace(/\.\w+\//, '/')
      .split('/');
    return { target, name: words.filter((word) => word !== 'conference').join('-') };
  },
  read: (request) =>
    readNotes(request).catch((error) => {
      if (!(error instanceof FetchError) || !error.body.includes('ChallengeRequired')) throw error;
      throw new UserError(
        'This source needs an account: set OPENREVIEW_USER and OPENREVIEW_PASSWORD',
      );
    }),
};

export const acl: Adapter = {
  zone: 'UTC',
  hasHistory: false,
  gateNames: ({ settings }) => [new URL(settings.aclUrl).host],
  identify(target = ''): { target: string; name: string } {
    const collection = target.replace(/\.xml$/, '');
    if (!/^(\d{4}\.[a-z\d]+|[A-Z]\d\d)$/.test(collection))
      throw new UserError(`"${target}" is not an ACL Anthology collection, such as 2026.acl`);
    return { target: collection, name: `acl-${collection}` };
  },
  async read(request): Promise<DayFinding> {
    const reply = await fetchIfChanged(request.http, {
      url: `${request.settings.aclUrl}/${request.target}.xml`,
      formats: ['acl-anthology'],
      validators: request.validators,
      signal: request.signal,
    });
    if (!reply) return WHOLE;
    await request.keep(reply.value);
    await request.remember(reply.validators);
    return WHOLE;
  },
};
