import { randomBytes } from 'node:crypto';
import type { Database } from './connect.ts';

export interface Secrets {
  /** Signs links and cookies. */
  secret: string;
  adminPassword: string;
}

/** Made on first use and kept in the database, so every process and every restart agrees. */
export async function generatedSecrets(db: Database): Promise<Secrets> {
  await db
    .insertInto('instance')
    .values({
      secret: randomBytes(32).toString('hex'),
      adminPassword: randomBytes(12).toString('hex'),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db.selectFrom('instance').select(['secret', 'adminPassword']).executeTakeFirstOrThrow();
}
