import type { LlmSettings } from '@offprint/config';
import { among, type Database, fromExcluded, takeLock } from '@offprint/database';
import type { Paper } from '@offprint/papers';
import { after, type Clock, growingWait, HOUR, MINUTE } from '@offprint/time';
import { type RawBuilder, sql } from 'kysely';
import type { Ask } from './endpoint.ts';
import { judge } from './guards/judge.ts';
import { type PaperText, promptFor } from './prompt.ts';
import { closeRequest, failRequest, mayRequest, type Outcome, openRequest } from './requests.ts';
import { textKey } from './stored.ts';

export interface Writer {
  db: Database;
  clock: Clock;
  llm: LlmSettings;
  ask: Ask;
}

export interface Wanted {
  paper: PaperText & Pick<Paper, 'leadListingId'>;
  language: string;
  /** It may be asked for only while the day has had fewer requests than this. */
  withinRequests?: number;
}

/** No request was made: all must wait (`barred`), or this one is another curator's or is resting (`held`). */
type NotAsked = 'barred' | 'held';
type Claim = { requestId: number; attempts: number };

const LONGEST_HOLD = HOUR;

/** A refusal is one model's, so another model gets its own try. */
function isSettled({ model }: LlmSettings): RawBuilder<boolean> {
  return sql`(summaries.text is not null or coalesce(summaries.refusal = 'withdrawn', false)
    or (summaries.refusal is not null and summaries.model = ${model}))`;
}

/** Those that have neither a summary nor a refusal yet, in the same order. */
export async function stillWanted<T extends Wanted>(
  { db, llm }: Pick<Writer, 'db' | 'llm'>,
  wanted: T[],
): Promise<T[]> {
  const rows = await db
    .selectFrom('summaries')
    .select(['textKey', 'language'])
    .where(
      among(
        'textKey',
        wanted.map(({ paper }) => textKey(paper)),
      ),
    )
    .where(isSettled(llm))
    .execute();
  const settled = new Set(rows.map((row) => `${row.textKey} ${row.language}`));
  return wanted.filter(
    ({ paper, language }) => paper.abstract && !settled.has(`${textKey(paper)} ${language}`),
  );
}

/** Takes the paper and one of the day's requests together. The claim of a killed curator lapses. */
function claim({ db, clock, llm }: Writer, wanted: Wanted): Promise<Claim | NotAsked> {
  const { paper, language, withinRequests } = wanted;
  return db.transaction().execute(async (db) => {
    await takeLock(db, 'summaries');
    const now = clock.now();
    if (!(await mayRequest(db, llm, now, withinRequests))) return 'barred';
    // A hold that ends later than any could was set before the clock went back.
    const isFree = sql<boolean>`not ${isSettled(llm)} and not coalesce(summaries.held_until > ${now}
      and summaries.held_until <= ${after(now, LONGEST_HOLD + MINUTE)}, false)`;
    const row = await db
      .insertInto('summaries')
      .values({
        textKey: textKey(paper),
        language,
        listingId: paper.leadListingId,
        model: llm.model,
        askedAt: now,
        heldUntil: after(now, llm.timeout + MINUTE),
      })
      .onConflict((conflict) =>
        conflict
          .columns(['textKey', 'language'])
          .doUpdateSet(fromExcluded(['model', 'refusal', 'askedAt', 'heldUntil']))
          .where(isFree),
      )
      .returning('attempts')
      .executeTakeFirst();
    return row ? { ...row, requestId: await openRequest(db, llm, now) } : 'held';
  });
}

/** Makes at most one request for a summary, and stores what came of it. */
export async function summarise(
  writer: Writer,
  wanted: Wanted,
  signal?: AbortSignal,
): Promise<Outcome | NotAsked> {
  const { db, clock, llm, ask } = writer;
  const { paper, language } = wanted;
  const claimed = await claim(writer, wanted);
  if (typeof claimed === 'string') return claimed;
  const { requestId, attempts } = claimed;
  const row = db
    .updateTable('summaries')
    .where('textKey', '=', textKey(paper))
    .where('language', '=', language)
    .where('text', 'is', null);
  const release = (): Promise<unknown> => row.set({ heldUntil: null }).execute();

  const answer = await ask(promptFor(paper, language), signal).catch(async (error) => {
    await release();
    throw error;
  });
  if ('reply' in answer) {
    const { text, refusal } = await judge(answer.reply, paper, language);
    const outcome = refusal ? 'refused' : 'written';
    await row.set({ text, refusal, model: llm.model, heldUntil: null }).execute();
    await closeRequest(db, requestId, { outcome, reason: refusal, tokens: answer.reply.tokens });
    return outcome;
  }
  if ('adjusted' in answer) {
    const { adjusted: detail, tokens } = answer;
    await closeRequest(db, requestId, { outcome: 'adjusted', detail, tokens });
    await release();
    return 'adjusted';
  }
  await failRequest(db, llm, requestId, answer, clock.now());
  // From its second failure a paper rests, so that one which the server chokes on uses little of the cap.
  const rest =
    attempts && answer.fault !== 'throttled' ? growingWait(attempts, MINUTE, LONGEST_HOLD) : 0;
  await row.set({ attempts: attempts + 1, heldUntil: after(clock.now(), rest) }).execute();
  return 'failed';
}
