import type { Database } from '@offprint/database';
import { choosePapers } from './choose.ts';
import { contentsOf, type NewDigest } from './ledger.ts';
import { findMatches, type SelectionPreferences } from './matches.ts';
import type { Pool } from './pool.ts';
import { interestExample, loadTastes } from './tastes.ts';

/** What one digest of the pool's papers would be under settings that need not be saved. */
export async function previewDigest(
  db: Database,
  pool: Pool,
  reader: SelectionPreferences & { id?: number; interests: string[] },
  localDate: string,
): Promise<NewDigest> {
  const subscriberId = reader.id ?? 0;
  const stored = (await loadTastes(db, [subscriberId])).get(subscriberId) ?? [];
  const interests = reader.interests.map(
    (text) =>
      stored.find(({ kind, title }) => kind === 'interest' && title === text) ??
      interestExample(text),
  );
  const taste = [...stored.filter(({ kind }) => kind !== 'interest'), ...interests];
  const personal = taste.length > 0 ? { taste, tastePool: await pool.taste() } : undefined;
  const matches = findMatches(pool, reader, personal);
  const choice = choosePapers({ pool, reader, ledger: new Map() }, matches, pool.loadedAt);
  return {
    ...contentsOf(choice),
    subscriberId,
    localDate,
    scheduled: false,
    createdAt: pool.loadedAt,
  };
}
