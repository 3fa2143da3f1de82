import type { Paper } from '@offprint/papers';
import { type Reading, wantsSummaries } from '@offprint/subscribers';
import { loadSummaries, type MachineSummary } from '@offprint/summaries';
import type { Needs } from '../needs.ts';

/** By paper id, the summaries that this reader or visitor is shown. */
export async function summariesFor(
  { db, settings }: Needs<'db' | 'settings'>,
  reading: Reading,
  papers: Paper[],
): Promise<Map<number, MachineSummary | undefined>> {
  if (!settings.llm || !wantsSummaries(reading)) return new Map();
  const summariesOf = await loadSummaries(db, papers);
  return new Map(
    papers.map((paper) => [
      paper.id,
      summariesOf(paper).find(({ language }) => language === reading.language),
    ]),
  );
}
