import type { Database, Tables } from '@offprint/database';
import type { Instance } from '@offprint/instance';
import { oneLine } from '@offprint/wording';
import type { Selectable } from 'kysely';

export type OperatorAction = Selectable<Tables['operatorActions']>;

/** Name a reader by id and never by address, so that erasure leaves nothing here. */
export async function recordAction(
  { db, clock }: Pick<Instance, 'db' | 'clock'>,
  via: OperatorAction['via'],
  action: string,
): Promise<void> {
  await db
    .insertInto('operatorActions')
    .values({ via, action: oneLine(action), at: clock.now() })
    .execute();
}

/** Newest first. */
export function listActions(db: Database, limit: number, offset = 0): Promise<OperatorAction[]> {
  const query = db.selectFrom('operatorActions').selectAll().orderBy('id', 'desc');
  return query.offset(offset).limit(limit).execute();
}
