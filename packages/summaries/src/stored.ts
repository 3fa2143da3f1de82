import { createHash } from 'node:crypto';
import { groupBy } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import type { PaperText } from './prompt.ts';

// A summary belongs to the text that it was made from, and not to a paper's id. So it outlasts merges
// and splits, and a paper whose abstract has changed has none until a new one is written.

export interface MachineSummary {
  text: string;
  model: string;
  language: string;
}

export function textKey({ title, abstract }: PaperText): string {
  return createHash('sha256')
    .update(JSON.stringify([title, abstract]))
    .digest('base64url')
    .slice(0, 22);
}

/** Reads the papers' summaries at once, and returns the function that gives each its own, in every language. */
export async function loadSummaries(
  db: Database,
  papers: PaperText[],
): Promise<(paper: PaperText) => MachineSummary[]> {
  if (papers.length === 0) return () => [];
  const rows = await db
    .selectFrom('summaries')
    .select(['textKey', 'text', 'model', 'language'])
    .where(among('textKey', papers.map(textKey)))
    .where('text', 'is not', null)
    .$narrowType<{ text: string }>()
    .execute();
  const byKey = groupBy(rows, (row) => row.textKey);
  return (paper) =>
    (byKey.get(textKey(paper)) ?? []).map(({ text, model, language }) => ({
      text,
      model,
      language,
    }));
}

/** Takes a paper's summaries off show, for good. Returns how many there were. */
export async function withdrawSummaries(db: Database, paper: PaperText): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('summaries')
    .set({ text: null, refusal: 'withdrawn' })
    .where('textKey', '=', textKey(paper))
    .where('text', 'is not', null)
    .executeTakeFirst();
  return Number(numUpdatedRows);
}

/** Lets the replies that the guards refused be asked for once more. Returns how many there were. */
export async function forgetRefusals(db: Database): Promise<number> {
  const query = db.deleteFrom('summaries').where('refusal', '<>', 'withdrawn');
  return Number((await query.executeTakeFirst()).numDeletedRows);
}
