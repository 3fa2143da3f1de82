import { UserError } from '@offprint/errors';
import { addDays, HOUR } from '@offprint/time';
import type { Entry } from '../entry.ts';
import { fetchIfChanged } from '../fetching/fetch-document.ts';
import type { Adapter, DayFinding, DayRequest } from './adapter.ts';
import { ARXIV_GATE } from './arxiv-api.ts';

const REREAD_IN = 2 * HOUR;
/** A feed can let go its whole archive, as when it changes its ids. Older entries are not news. */
const NEWS_DAYS = 30;

/** Any address on arXiv shares arXiv's limit, however it came to be asked for. */
export function gatesFor(url: string): [typeof ARXIV_GATE] | undefined {
  return /(^|\.)arxiv\.org$/.test(new URL(url).hostname) ? [ARXIV_GATE] : undefined;
}

async function read(request: DayRequest): Promise<DayFinding> {
  const reply = await fetchIfChanged(request.http, {
    url: request.target,
    validators: request.validators,
    gates: gatesFor(request.target),
    signal: request.signal,
  });
  if (!reply) return { whole: true, closesGap: true, rereadIn: REREAD_IN };
  const document = reply.value;
  // The first reading holds the feed's whole back list, of which only the last days are news.
  const isFirst = [...request.known.values()].every((day) => day.entries === 0);
  const since = isFirst ? request.newsFrom : addDays(request.today, -NEWS_DAYS);
  const isOld = ({ listedOn, publishedOn }: Entry): boolean =>
    (listedOn ?? publishedOn ?? (isFirst ? '' : since)) < since;
  const fresh = document.entries.filter((entry) => !isOld(entry));
  const added =
    (await request.keep({ ...document, entries: fresh })) +
    (await request.keep(
      { ...document, entries: document.entries.filter(isOld), setAside: [] },
      { backfill: true },
    ));
  await request.remember(reply.validators);
  return { whole: true, closesGap: added < document.entries.length, rereadIn: REREAD_IN };
}

/** An RSS, Atom or RDF feed, or any other address that serves a format we read. */
export const feed: Adapter = {
  zone: 'UTC',
  hasHistory: false,
  identify(target = ''): { target: string; name: string } {
    const url = URL.canParse(target) ? new URL(target) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
      throw new UserError("A feed's target must be an http or https address with no password");
    return { target: url.href, name: url.hostname.replace(/^(www|rss|feeds?)\./, '') };
  },
  gateNames: ({ target }) => [gatesFor(target)?.[0].name ?? new URL(target).host],
  read,
};
