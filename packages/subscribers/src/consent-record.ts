import type { Database, Tables } from '@offprint/database';

export type ConsentEvent = Tables['consentEvents'];

export async function recordConsent(db: Database, event: ConsentEvent): Promise<void> {
  await db.insertInto('consentEvents').values(event).execute();
}

export function consentHistory(db: Database, subscriberId: number): Promise<ConsentEvent[]> {
  const query = db.selectFrom('consentEvents').selectAll().where('subscriberId', '=', subscriberId);
  return query.orderBy('at').execute();
}
