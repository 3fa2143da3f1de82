import { among, type Database } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { oneLine } from '@offprint/wording';
import { changingTaste, hashed, IS_DRAFT } from './taste-items.ts';

/** A text that its reader keeps, to be told when close work appears. Only they may ever see it. */
export interface Draft {
  id: number;
  subscriberId: number;
  /** Its first words. */
  name: string;
  text: string;
  createdAt: Date;
}

export const MAX_DRAFTS = 10;
const LONGEST_NAME = 90;

/** Newest first. */
export function draftsOf(db: Database, subscriberIds: number[]): Promise<Draft[]> {
  return db
    .selectFrom('tasteItems')
    .select(['id', 'subscriberId', 'title as name', 'abstract as text', 'createdAt'])
    .$narrowType<{ name: string; text: string }>()
    .where(among('subscriberId', subscriberIds))
    .where(IS_DRAFT)
    .orderBy('id', 'desc')
    .execute();
}

/** A text that the reader has kept already stays as it is. */
export function keepDraft(
  database: Database,
  subscriberId: number,
  text: string,
  now: Date,
): Promise<Draft> {
  return changingTaste(database, subscriberId, async (db) => {
    const kept = await draftsOf(db, [subscriberId]);
    const same = kept.find((draft) => draft.text === text);
    if (same) return same;
    if (kept.length >= MAX_DRAFTS)
      throw new UserError(
        say('You can watch {most, number} drafts at once. Remove one first', { most: MAX_DRAFTS }),
        { code: 'conflict' },
      );
    const name = oneLine(text, LONGEST_NAME);
    const { id } = await db
      .insertInto('tasteItems')
      .values({ ...hashed(name, text), subscriberId, kind: 'interest', createdAt: now })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, subscriberId, name, text, createdAt: now };
  });
}

export async function removeDraft(db: Database, subscriberId: number, id: number): Promise<void> {
  await db
    .deleteFrom('tasteItems')
    .where('subscriberId', '=', subscriberId)
    .where('id', '=', id)
    .where(IS_DRAFT)
    .execute();
}
