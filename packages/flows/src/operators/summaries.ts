import { UserError } from '@offprint/errors';
import { requirePaper } from '@offprint/papers';
import { endWait, forgetRefusals, withdrawSummaries } from '@offprint/summaries';
import { count } from '@offprint/wording';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';

export async function withdrawSummariesOf(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  reference: string,
): Promise<Done> {
  const paper = await requirePaper(needs.db, reference);
  if ((await withdrawSummaries(needs.db, paper)) === 0)
    throw new UserError(`Paper ${paper.id} has no summary`, { code: 'conflict' });
  const note = 'Within five minutes its key sentence stands everywhere but in mail that has gone';
  return recorded(needs, by, `Withdrew the summary of paper ${paper.id}`, note);
}

export async function reconsiderRefusals(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
): Promise<Done> {
  const replies = count(await forgetRefusals(needs.db), 'refused reply', 'refused replies');
  const note =
    'Those that readers still need are asked for from the next hour, within the daily cap';
  return recorded(needs, by, `Forgot ${replies}`, note);
}

export async function retrySummaries(needs: Needs<'db' | 'clock'>, by: Operator): Promise<Done> {
  await endWait(needs.db, needs.clock.now());
  const note = 'It is asked as soon as a summary is needed';
  return recorded(needs, by, "Ended the wait for the summaries' server", note);
}
