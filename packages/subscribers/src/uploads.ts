import type { Database, Tables } from '@offprint/database';
import { oneLine } from '@offprint/wording';
import { type Insertable, type Selectable, sql } from 'kysely';

/** `paperCount` is how many papers would go with it. */
export type Upload = Selectable<Tables['uploads']> & { paperCount: number };

const MAX_FILE_NAME = 100;

export async function recordUpload(
  db: Database,
  upload: Insertable<Tables['uploads']>,
): Promise<number> {
  const fileName = oneLine(upload.fileName ?? '', MAX_FILE_NAME) || null;
  const insert = db.insertInto('uploads').values({ ...upload, fileName });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

/** Newest first, with those of which no paper is left. */
export function uploadsOf(db: Database, subscriberId: number): Promise<Upload[]> {
  const paperCount = sql<number>`(select count(*) from taste_items where upload_id = uploads.id)
    + (select count(*) from library_items where upload_id = uploads.id)`;
  return db
    .selectFrom('uploads')
    .selectAll()
    .select(paperCount.as('paperCount'))
    .where('subscriberId', '=', subscriberId)
    .orderBy('id', 'desc')
    .execute();
}
