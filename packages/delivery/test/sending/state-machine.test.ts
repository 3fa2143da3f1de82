import { DAY, HOUR, SECOND } from '@offprint/time';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import {
  CLAIM_TIME,
  type Claimed,
  claimDeliveries,
  settleStragglers,
} from '../../src/sending/claims.ts';
import { endingOf } from '../../src/sending/endings.ts';
import { beginSending, type Ending, recordEndings } from '../../src/sending/transitions.ts';
import type { Outcome } from '../../src/transport/transport.ts';
import { names, postRoom } from './post-room.ts';

// Attempts are advanced one step at a time and in any order, so any of them may stall for hours, or
// for ever, as one does when its mailer is killed. A record may be written twice.

const ANSWERS: [Outcome, isTaken: boolean][] = [
  [{ kind: 'submitted', reply: '250' }, true],
  [{ kind: 'unknown', reply: 'dropped' }, true],
  [{ kind: 'unknown', reply: 'dropped' }, false],
  [{ kind: 'rejected', reply: '550', isBadAddress: false }, false],
  [{ kind: 'deferred', reply: '451' }, false],
  [{ kind: 'interrupted', reply: 'dropped' }, false],
  [{ kind: 'refused', reply: '421', lasting: false, stage: 'sender' }, false],
];

const step = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom('claim', 'claim', 'settle') },
  { weight: 2, arbitrary: fc.constantFrom(SECOND, CLAIM_TIME, CLAIM_TIME, 8 * HOUR) },
  { weight: 1, arbitrary: fc.record({ leaver: fc.integer({ min: 1, max: 6 }) }) },
  { weight: 10, arbitrary: fc.record({ pick: fc.nat(5), answer: fc.constantFrom(...ANSWERS) }) },
);

interface Attempt {
  claim: Claimed;
  ending?: Ending;
  writes: number;
}

it('never sends twice or without consent, and ends every delivery truthfully', async () => {
  const { db, clock, queue, rows } = await postRoom();
  const seen = new Set<string>();
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 30, maxLength: 45 }),
    async (steps) => {
      await db.deleteFrom('deliveries').execute();
      await db.updateTable('subscribers').set({ status: 'active' }).execute();
      await queue(names(3));
      const [copies, left] = [[] as number[], new Set<number | null>()];
      let attempts: Attempt[] = [];

      async function advance(attempt: Attempt, [outcome, isTaken]: [Outcome, boolean]) {
        const { claim, ending } = attempt;
        if (ending) {
          attempt.writes++;
          return recordEndings(db, [ending]);
        }
        const mayGo = (await beginSending(db, [claim], clock.now())).has(claim);
        expect(mayGo && left.has(claim.subscriberId)).toBe(false);
        if (mayGo && isTaken) copies.push(claim.id);
        attempt.ending = endingOf(mayGo ? outcome : { kind: 'withheld' }, claim, clock.now());
      }
      for (const next of steps) {
        attempts = attempts.filter(({ writes }) => writes < 2);
        if (typeof next === 'number') clock.advance(next);
        else if (next === 'settle') await settleStragglers(db, clock.now());
        else if (next === 'claim')
          for (const claim of await claimDeliveries(db, 2, undefined, clock.now()))
            attempts.push({ claim, writes: 0 });
        else if ('leaver' in next) {
          left.add(next.leaver);
          await sql`update subscribers set status = 'unsubscribed' where id = ${next.leaver}`.execute(
            db,
          );
        } else {
          const attempt = attempts[next.pick % attempts.length];
          if (attempt) await advance(attempt, next.answer);
        }
      }
      clock.advance(DAY);
      await settleStragglers(db, clock.now());
      for (const { id, state, subscriberId } of await rows()) {
        seen.add(`${state} ${copies.filter((copy) => copy === id).length}`);
        if (state === 'cancelled') expect(left).toContain(subscriberId);
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 40 });
  expect([...seen].sort()).toEqual([
    'cancelled 0',
    'expired 0',
    'failed 0',
    'submitted 1',
    'unknown 0',
    'unknown 1',
  ]);
});
