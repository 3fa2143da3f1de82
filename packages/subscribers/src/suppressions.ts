import type { Database, Tables } from '@offprint/database';
import { oneLine } from '@offprint/wording';
import { type RawBuilder, sql } from 'kysely';

/** An address that gets no mail of any kind, with the evidence for that. */
export type Suppression = Tables['suppressions'];

/** A complaint outranks a bounce. Otherwise the first reason is kept. */
export async function suppress(db: Database, suppression: Suppression): Promise<void> {
  const { reason, createdAt } = suppression;
  const evidence = oneLine(suppression.evidence, 500);
  await db
    .insertInto('suppressions')
    .values({ email: suppression.email.toLowerCase(), reason, evidence, createdAt })
    .onConflict((conflict) =>
      reason === 'complaint'
        ? conflict.column('email').doUpdateSet({ reason, evidence, createdAt })
        : conflict.doNothing(),
    )
    .execute();
}

/** Returns whether the address was suppressed. */
export async function liftSuppression(db: Database, email: string): Promise<boolean> {
  const query = db.deleteFrom('suppressions').where('email', '=', email.trim().toLowerCase());
  return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

export function suppressionOf(db: Database, email: string): Promise<Suppression | undefined> {
  const query = db.selectFrom('suppressions').selectAll();
  return query.where('email', '=', email.toLowerCase()).executeTakeFirst();
}

export function listSuppressions(db: Database): Promise<Suppression[]> {
  return db.selectFrom('suppressions').selectAll().orderBy('createdAt', 'desc').execute();
}

/** A condition on a column of addresses. */
export function isUnsuppressed(column: string): RawBuilder<boolean> {
  // As a subquery of one value it is always an index probe, however stale the planner's figures.
  return sql`(select true from suppressions where email = lower(${sql.ref(column)})) is null`;
}
