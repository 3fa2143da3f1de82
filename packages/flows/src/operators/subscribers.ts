import { UserError } from '@offprint/errors';
import {
  exportList,
  hasSignups,
  invitationsTo,
  type ListFilter,
  liftSuppression,
  subscriberByAddress,
  suppressionOf,
  withdrawSignups,
} from '@offprint/subscribers';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { erase, leave } from '../readers/membership.ts';

/** Unsubscribes a reader or withdraws an invitation. `erasing` also deletes all that is kept on them. */
export async function removeReader(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  email: string,
  { erasing = false } = {},
): Promise<Done> {
  const { db, clock } = needs;
  const reader = await subscriberByAddress(db, email);
  const isKnown =
    reader ||
    (await hasSignups(db, email)) ||
    (await invitationsTo(db, email)).length > 0 ||
    (erasing && (await suppressionOf(db, email)));
  if (!isKnown) throw new UserError(`${email} is not a subscriber`, { code: 'not-found' });
  if (erasing) await erase(needs, { email });
  else if (reader?.status === 'active') await leave(needs, reader.id, 'removed by the operator');
  else await withdrawSignups(db, email, clock.now());
  const who = reader ? `subscriber ${reader.id}` : 'an unconfirmed address';
  return recorded(needs, by, `${erasing ? 'Erased' : 'Unsubscribed'} ${who}`);
}

export async function withdrawInvitation(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  email: string,
): Promise<Done> {
  if (!(await withdrawSignups(needs.db, email, needs.clock.now())))
    throw new UserError(`${email} has no open invitation`);
  const note = 'Its link no longer works, and no import invites the address again';
  return recorded(needs, by, 'Withdrew an invitation', note);
}

export async function unsuppress(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  address: string,
): Promise<Done> {
  const [{ db }, email] = [needs, address.trim()];
  const suppression = await suppressionOf(db, email);
  if (!suppression) throw new UserError(`${email} is not suppressed`);
  await liftSuppression(db, email);
  const reader = await subscriberByAddress(db, email);
  const whose = reader ? `subscriber ${reader.id}` : 'an address with no subscription';
  return recorded(needs, by, `Lifted the ${suppression.reason} suppression of ${whose}`);
}

/** Hands the list to `write` as CSV. */
export async function exportSubscribers(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  filter: ListFilter,
  write: (csv: ReturnType<typeof exportList>) => Promise<void>,
): Promise<Done> {
  await write(exportList(needs.db, filter));
  return recorded(needs, by, 'Exported the subscribers');
}
