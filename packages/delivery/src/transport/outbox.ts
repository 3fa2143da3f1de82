import type { Database } from '@offprint/database';
import { describeError } from '@offprint/errors';
import PostalMime, { type Email } from 'postal-mime';
import type { Delivery } from '../deliveries.ts';
import type { Message, Outcome, Transport } from './transport.ts';

export type OutboxItem = Pick<Delivery, 'id' | 'kind' | 'recipient' | 'sentAt'> & {
  subject: string;
};

/** Stands in for a relay when none is set: mail is kept in the database, for the admin pages. */
export function createOutbox(db: Database): Transport {
  async function submit(message: Message, mayFinish: () => Promise<boolean>): Promise<Outcome> {
    const { deliveryId, subject, raw } = message;
    try {
      if (!(await mayFinish())) return { kind: 'withheld' };
      await db
        .insertInto('outbox')
        .values({ deliveryId, subject, raw })
        .onConflict((conflict) => conflict.column('deliveryId').doUpdateSet({ subject, raw }))
        .execute();
      return { kind: 'submitted', reply: 'Kept in the local outbox' };
    } catch (error) {
      return { kind: 'interrupted', reply: describeError(error) };
    }
  }
  return { isOutbox: true, open: () => ({ submit, close: () => undefined }) };
}

/** Newest first. */
export function listOutbox(db: Database, limit: number, offset = 0): Promise<OutboxItem[]> {
  return db
    .selectFrom('outbox')
    .innerJoin('deliveries', 'deliveries.id', 'outbox.deliveryId')
    .select(['id', 'kind', 'recipient', 'sentAt', 'subject'])
    .orderBy('deliveryId', 'desc')
    .offset(offset)
    .limit(limit)
    .execute();
}

export async function readOutbox(
  db: Database,
  deliveryId: number,
): Promise<{ raw: Buffer; mail: Email } | undefined> {
  const query = db.selectFrom('outbox').select('raw').where('deliveryId', '=', deliveryId);
  const row = await query.executeTakeFirst();
  return row && { raw: row.raw, mail: await PostalMime.parse(row.raw) };
}
