import { among, type Database } from '@offprint/database';
import { sql } from 'kysely';

/** The entry that every paper counts towards. */
export const EVERY_PAPER = '';

/** Numbers and other scripts are left out: there, a near miss is another thing and no slip. */
export function isSpelt(plain: string): boolean {
  return /^[a-z][a-z\d]{1,29}$/.test(plain) && !/x\d+x/.test(plain);
}

/** Each text is one paper's plain words. Call it while regrouping, so that no two writers deadlock. */
export async function countWords(
  db: Database,
  { added, removed }: Record<'added' | 'removed', string[]>,
): Promise<void> {
  const changes = new Map<string, number>();
  function count(text: string, change: number): void {
    for (const word of [EVERY_PAPER, ...[...new Set(text.split(' '))].filter(isSpelt)])
      changes.set(word, (changes.get(word) ?? 0) + change);
  }
  for (const text of added) count(text, 1);
  for (const text of removed) count(text, -1);
  const words = [...changes.keys()].filter((word) => changes.get(word) !== 0).sort();
  if (words.length === 0) return;
  await sql`
    insert into vocabulary (word, papers)
    select * from unnest(${words}::text[], ${words.map((word) => changes.get(word))}::integer[])
    on conflict (word) do update set papers = vocabulary.papers + excluded.papers`.execute(db);
  const rarer = words.filter((word) => (changes.get(word) ?? 0) < 0);
  if (rarer.length > 0)
    await db.deleteFrom('vocabulary').where(among('word', rarer)).where('papers', '<', 1).execute();
}

/** How many papers have each of these plain words. One that none has is left out. */
export async function papersWithWords(db: Database, words: string[]): Promise<Map<string, number>> {
  const rows = await db.selectFrom('vocabulary').selectAll().where(among('word', words)).execute();
  return new Map(rows.map(({ word, papers }) => [word, papers]));
}
