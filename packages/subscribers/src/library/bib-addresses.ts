import type { Database, Tables } from '@offprint/database';
import { type Insertable, type Selectable, sql } from 'kysely';
import { nonce } from '../spent-tokens.ts';

export type BibAddress = Selectable<Tables['bibAddresses']>;

export function bibAddressesOf(db: Database, subscriberId: number): Promise<BibAddress[]> {
  return db
    .selectFrom('bibAddresses')
    .selectAll()
    .where('subscriberId', '=', subscriberId)
    .orderBy('id')
    .execute();
}

/** The library and each label have one address at most, so a second request gives the first one's. */
export async function addBibAddress(
  db: Database,
  address: Omit<Insertable<Tables['bibAddresses']>, 'nonce'>,
): Promise<BibAddress> {
  return (
    db
      .insertInto('bibAddresses')
      // A restored backup hands out ids again, and the nonce keeps an old address from opening a new library.
      .values({ ...address, nonce: nonce() })
      .onConflict((conflict) =>
        conflict
          .expression(sql`subscriber_id, lower(coalesce(label, ''))`)
          .doUpdateSet({ subscriberId: address.subscriberId }),
      )
      .returningAll()
      .executeTakeFirstOrThrow()
  );
}

export function findBibAddress(
  db: Database,
  id: number,
  secret: number,
): Promise<BibAddress | undefined> {
  return db
    .selectFrom('bibAddresses')
    .selectAll()
    .where('id', '=', id)
    .where('nonce', '=', secret)
    .executeTakeFirst();
}

export async function revokeBibAddress(
  db: Database,
  subscriberId: number,
  id: number,
): Promise<void> {
  await db
    .deleteFrom('bibAddresses')
    .where('subscriberId', '=', subscriberId)
    .where('id', '=', id)
    .execute();
}
