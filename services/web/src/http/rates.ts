import { countUse, type Rate, resetRate } from '@offprint/subscribers';
import { MINUTE, SECOND } from '@offprint/time';
import { count } from '@offprint/wording';
import type { Site } from '../site.ts';
import { HttpError } from './errors.ts';

/** Keys name addresses and clients, so only their seals are stored. */
function sealed({ tokens }: Site, rate: Rate): Rate {
  return { ...rate, key: tokens.seal(`rate ${rate.key} ${rate.window}`) };
}

/** Counts one use. For a limit that the visitor must not be able to see. */
export async function isWithinRate(site: Site, rate: Rate): Promise<boolean> {
  return (await countUse(site.db, sealed(site, rate), site.clock.now())) === 0;
}

/** Counts one use, and past the rate answers 429. `what` is what there were too many of. */
export async function enforceRate(site: Site, rate: Rate, what: string): Promise<void> {
  const wait = await countUse(site.db, sealed(site, rate), site.clock.now());
  if (wait === 0) return;
  const minutes = count(Math.ceil(wait / MINUTE), 'minute');
  throw new HttpError(429, `There have been too many ${what}. Try again in ${minutes}`, {
    'retry-after': String(Math.ceil(wait / SECOND)),
  });
}

export function forgetUses(site: Site, rate: Rate): Promise<void> {
  return resetRate(site.db, sealed(site, rate).key);
}
