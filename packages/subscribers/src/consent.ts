import { type Database, inTransaction, type SignupsTable } from '@offprint/database';
import { after, DAY } from '@offprint/time';
import { type Insertable, type RawBuilder, type Selectable, sql } from 'kysely';
import { activate, addWishes } from './activate.ts';
import { sameAddress } from './address.ts';
import { recordConsent } from './consent-record.ts';
import { deleteInvitationsTo, INVITATION_LIFETIME } from './groups/invitations.ts';
import { nextDigestTime } from './schedule.ts';
import { type Subscriber, subscriberByAddress, subscriberById } from './subscribers.ts';

// A sign-up is only a request, kept apart from subscribers. Nothing that a stranger types reaches a
// subscriber's row until the owner of the address confirms it.

export type Signup = Selectable<SignupsTable>;

const SIGNUP_LIFETIME = 3 * DAY;

export function createSignup(db: Database, signup: Insertable<SignupsTable>): Promise<Signup> {
  return db.insertInto('signups').values(signup).returningAll().executeTakeFirstOrThrow();
}

export function isLiveSignup(now: Date): RawBuilder<boolean> {
  return sql`created_at > case when invited then ${after(now, -INVITATION_LIFETIME)}::timestamptz
    else ${after(now, -SIGNUP_LIFETIME)} end`;
}

export function findSignup(db: Database, id: number, now: Date): Promise<Signup | undefined> {
  return db
    .selectFrom('signups')
    .selectAll()
    .where('id', '=', id)
    .where(isLiveSignup(now))
    .executeTakeFirst();
}

/** Forgets the addresses that never confirmed. */
export async function purgeSignups(db: Database, now: Date): Promise<void> {
  await db
    .deleteFrom('signups')
    .where(sql<boolean>`not ${isLiveSignup(now)}`)
    .execute();
}

/**
 * After this, no link that was mailed to the address earlier can subscribe it. With `confirmed`, one
 * that asks for more than that did stays good, to add the rest.
 */
async function useUpSignups(
  db: Database,
  email: string,
  now: Date,
  confirmed?: Signup,
): Promise<number[]> {
  const used = await db
    .updateTable('signups')
    .set({ usedAt: now })
    .where(sameAddress('email', email))
    .where('usedAt', 'is', null)
    .$if(confirmed?.subscriberId === null, (query) =>
      query.where(
        sql<boolean>`(invited or (topics <@ ${confirmed?.topics} and wishes <@ ${JSON.stringify(confirmed?.wishes)}::jsonb))`,
      ),
    )
    .returning('id')
    .execute();
  return used.map(({ id }) => id);
}

async function barFromImports(db: Database, email: string): Promise<void> {
  await sql`insert into erased_addresses select address_key(${email}) on conflict do nothing`.execute(
    db,
  );
}

async function forgetAddress(db: Database, email: string): Promise<void> {
  await barFromImports(db, email);
  await deleteInvitationsTo(db, email);
  await db.deleteFrom('signups').where(sameAddress('email', email)).execute();
}

/** Erasure finds rows by a reader's id or present address, so none may be left under the old one. */
async function giveUpAddress(db: Database, { id, email }: Subscriber): Promise<void> {
  await forgetAddress(db, email);
  await db
    .deleteFrom('signups')
    .where('subscriberId', '=', id)
    .where('usedAt', 'is', null)
    .execute();
}

async function move(db: Database, id: number, email: string, now: Date): Promise<Confirmation> {
  const holder = await subscriberByAddress(db, email);
  if (holder && holder.id !== id) return { outcome: 'taken' };
  const before = holder ? undefined : await subscriberById(db, id);
  if (before) await giveUpAddress(db, before);
  const means = 'confirmed at the new address';
  await recordConsent(db, { subscriberId: id, action: 'changed address', means, at: now });
  const subscriber = await db
    .updateTable('subscribers')
    .set({ email, sessionEpoch: sql`session_epoch + 1` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return { outcome: 'moved', subscriber, formerEmail: before?.email };
}

export type Confirmation =
  | { outcome: 'confirmed'; subscriber: Subscriber }
  /** `formerEmail` is undefined if only the case of the address changed. */
  | { outcome: 'moved'; subscriber: Subscriber; formerEmail: string | undefined }
  /** `taken`: the address to move to has a subscription of its own. */
  | { outcome: 'already-confirmed' | 'expired' | 'taken' };

/** Acts on a sign-up once. Pressing the button again changes nothing. */
export function confirmSignup(
  database: Database,
  id: number,
  now: Date,
  language?: string,
): Promise<Confirmation> {
  return inTransaction(database, async (db) => {
    const signup = await findSignup(db, id, now);
    if (!signup) return { outcome: 'expired' };
    if (signup.usedAt || !(await useUpSignups(db, signup.email, now, signup)).includes(id)) {
      const holder = await subscriberByAddress(db, signup.email);
      if (holder && holder.id !== (signup.subscriberId ?? holder.id)) return { outcome: 'taken' };
      return { outcome: holder?.status === 'active' ? 'already-confirmed' : 'expired' };
    }
    if (signup.subscriberId !== null) return move(db, signup.subscriberId, signup.email, now);
    const subscriber = await activate(
      db,
      { ...signup, language: language ?? signup.language },
      now,
    );
    return { outcome: 'confirmed', subscriber: await addWishes(db, subscriber, signup, now) };
  });
}

/** Safe to repeat. `means` says how, for the consent record. */
export async function unsubscribe(
  db: Database,
  id: number,
  means: string,
  now: Date,
): Promise<void> {
  const left = await db
    .updateTable('subscribers')
    .set({ status: 'unsubscribed', awaitsFirstDigest: false })
    .where('id', '=', id)
    .where('status', '=', 'active')
    .returning('email')
    .executeTakeFirst();
  if (!left) return;
  await useUpSignups(db, left.email, now);
  await recordConsent(db, { subscriberId: id, action: 'unsubscribed', means, at: now });
}

export async function hasSignups(db: Database, email: string): Promise<boolean> {
  const query = db.selectFrom('signups').select('id').where(sameAddress('email', email));
  return (await query.executeTakeFirst()) !== undefined;
}

/** Unsubscribing, for an address that has not confirmed. Returns whether any sign-up was open. */
export async function withdrawSignups(db: Database, email: string, now: Date): Promise<boolean> {
  const wasInvited = await deleteInvitationsTo(db, email);
  const wasOpen = (await useUpSignups(db, email, now)).length > 0 || wasInvited;
  if (wasOpen) await barFromImports(db, email);
  return wasOpen;
}

/** For a reader who has proved their address by signing in. */
export async function resubscribe(
  database: Database,
  id: number,
  means: string,
  now: Date,
): Promise<void> {
  await database.transaction().execute(async (db) => {
    const subscriber = await subscriberById(db, id);
    if (subscriber?.status !== 'unsubscribed') return;
    await db
      .updateTable('subscribers')
      .set({
        status: 'active',
        silentDays: 0,
        wasWelcomed: true,
        nextDigestAt: nextDigestTime(subscriber, now),
      })
      .where('id', '=', id)
      .execute();
    await recordConsent(db, { subscriberId: id, action: 'subscribed', means, at: now });
  });
}

/** Deletes all that is kept on a reader, but for a salted hash that stops an import reviving them. */
export async function eraseSubscriber(
  db: Database,
  { email }: Pick<Subscriber, 'email'>,
): Promise<void> {
  await forgetAddress(db, email);
  await db.deleteFrom('suppressions').where(sameAddress('email', email)).execute();
  await db.deleteFrom('subscribers').where(sameAddress('email', email)).execute();
}
