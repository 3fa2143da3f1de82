import { among, type Database, type Tables } from '@offprint/database';
import { oneLine } from '@offprint/wording';
import { sql } from 'kysely';

/** Something that is wrong now and needs an operator. It goes when its cause does. */
export type Alert = Tables['alerts'];

const ADDRESS = /[^\s<>"'(),;:@]{1,64}@[^\s<>"'(),;:@]{0,250}[\p{L}\d\]]/gu;
const TOKEN = /(?<![a-z\d])(?=[a-z]{0,31}\d)[a-z\d]{32,}/gi;

/** Alerts quote relays and sources, and travel to logs and chat rooms, where no address or token belongs. */
export function redact(text: string): string {
  return oneLine(oneLine(text, 2000).replace(ADDRESS, '[address]').replace(TOKEN, '[token]'));
}

/** Makes the alerts on one subject equal to `problems`, and returns the messages that are new. */
export async function syncAlerts(
  db: Database,
  subject: string,
  problems: Map<string, string>,
  now: Date,
): Promise<string[]> {
  const stored = await db.selectFrom('alerts').selectAll().where('subject', '=', subject).execute();
  if (stored.some(({ key }) => !problems.has(key)))
    await db
      .deleteFrom('alerts')
      .where('subject', '=', subject)
      .where(sql<boolean>`not ${among('key', [...problems.keys()])}`)
      .execute();
  const fresh = [...problems]
    .map(([key, message]) => ({ subject, key, message: redact(message), raisedAt: now }))
    .filter(
      ({ key, message }) => !stored.some((alert) => alert.key === key && alert.message === message),
    );
  for (const alert of fresh)
    await db
      .insertInto('alerts')
      .values(alert)
      .onConflict((conflict) =>
        conflict.columns(['subject', 'key']).doUpdateSet({ message: alert.message }),
      )
      .execute();
  return fresh.map((alert) => alert.message);
}

export function listAlerts(db: Database): Promise<Alert[]> {
  return db.selectFrom('alerts').selectAll().orderBy('raisedAt').execute();
}
