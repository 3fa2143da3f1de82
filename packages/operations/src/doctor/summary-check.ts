import type { LlmSettings } from '@offprint/config';
import type { Instance } from '@offprint/instance';
import { ENGLISH } from '@offprint/language';
import { createEndpoint, FAULTS, judge, promptFor, REFUSALS } from '@offprint/summaries';
import { SECOND } from '@offprint/time';
import { type CheckResult, failed, ok, unlessOffline, warning } from './finding.ts';

const INVENTED_PAPER = {
  title: 'Counting Moths from Photographs of Light Traps',
  abstract:
    'Surveys of moths depend on volunteers who count each catch by hand. We train a small vision model to count moths in photographs of light traps. On 900 nights of photographs it agrees with the volunteers, and it works ten times faster.',
};
/** Within the doctor's own patience. */
const LONGEST_WAIT = 40 * SECOND;

/** Asks for a summary as the curator would, of an invented paper. */
export async function checkSummaries(
  patient: Pick<Instance, 'settings' | 'clock' | 'fetch'>,
  llm: LlmSettings,
): Promise<CheckResult> {
  const skip = unlessOffline(patient.settings, new URL(llm.url).hostname);
  if (skip) return skip;
  const ask = createEndpoint({ ...llm, timeout: Math.min(llm.timeout, LONGEST_WAIT) }, patient);
  const prompt = promptFor(INVENTED_PAPER, ENGLISH);
  let answer = await ask(prompt);
  while ('adjusted' in answer) answer = await ask(prompt);
  const who = `${llm.model} at ${llm.url}`;
  if ('fault' in answer) {
    const { what, fix } = FAULTS[answer.fault];
    const detail = `${what} (${who}): ${answer.detail}`;
    if (answer.fault === 'timeout' && llm.timeout > LONGEST_WAIT)
      return warning(
        detail,
        `The curator waits ${llm.timeout / SECOND} seconds. See /admin/summaries for whether that is enough`,
      );
    return answer.fault === 'throttled' ? warning(detail, fix) : failed(detail, fix);
  }
  const { text, refusal } = await judge(answer.reply, INVENTED_PAPER, ENGLISH);
  if (!refusal) return ok(`${who} summarised an invented paper: “${text}”`);
  return warning(
    `${who} answers, but its summary of an invented paper was refused. ${REFUSALS[refusal]}`,
    'If /admin/summaries shows many refusals, choose a larger instruction model',
  );
}
