import { DAY, SECOND } from '@offprint/time';

/**
 * How long a reply asks us to stay away: `Retry-After` as seconds or a date, or a `RateLimit` header
 * with no requests left. At most a day, so that one wrong header cannot silence a source for good.
 */
export function askedWait(headers: Pick<Headers, 'get'>, now: Date): number | undefined {
  const retryAfter = headers.get('retry-after')?.trim() ?? '';
  const waits = [
    /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - now.getTime(),
    ...(headers.get('ratelimit') ?? '')
      .split(',')
      .filter((limit) => /;\s*r=0\b/.test(limit))
      .map((limit) => Number(limit.match(/;\s*t=(\d+)/)?.[1]) * SECOND),
  ].filter((wait) => wait >= 0);
  return waits.length > 0 ? Math.min(DAY, Math.max(...waits)) : undefined;
}
