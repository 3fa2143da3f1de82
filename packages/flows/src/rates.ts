import { UserError } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import { countUse, type Rate, resetRate, uncountUse } from '@offprint/subscribers';
import { HOUR, MINUTE } from '@offprint/time';
import type { Needs } from './needs.ts';

export type RateNeeds = Needs<'db' | 'clock' | 'tokens'>;

/** Keys name addresses and clients, so only their seals are stored. */
function sealed({ tokens }: Needs<'tokens'>, rate: Rate): Rate {
  return { ...rate, key: tokens.seal(`rate ${rate.key} ${rate.window}`) };
}

const tryAgainIn = (time: Message): Message => say('Try again in {time}', { time });

export function tooMany(what: Message, wait: number, advice = tryAgainIn): UserError {
  const time =
    wait > 2 * HOUR
      ? say('{n, plural, one {# hour} other {# hours}}', { n: Math.ceil(wait / HOUR) })
      : say('{n, plural, one {# minute} other {# minutes}}', { n: Math.ceil(wait / MINUTE) });
  return new UserError(
    say('There have been too many {what}. {advice}', { what, advice: advice(time) }),
    {
      code: 'too-many',
      retryIn: wait,
    },
  );
}

/** Counts one use, and past the rate throws. `what` is what there were too many of. */
export async function enforceRate(
  needs: RateNeeds,
  rate: Rate,
  what: Message,
  advice?: typeof tryAgainIn,
): Promise<void> {
  const wait = await countUse(needs.db, sealed(needs, rate), needs.clock.now());
  if (wait > 0) throw tooMany(what, wait, advice);
}

export function forgetUses(needs: RateNeeds, rate: Rate): Promise<void> {
  return resetRate(needs.db, sealed(needs, rate).key);
}

/** For a use that was counted, and then refused for another reason. */
export function refundUse(needs: RateNeeds, rate: Rate): Promise<void> {
  return uncountUse(needs.db, sealed(needs, rate).key);
}
