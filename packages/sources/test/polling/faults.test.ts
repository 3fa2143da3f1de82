import type { Fault } from '@offprint/testing';
import { HOUR, MINUTE } from '@offprint/time';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isIngestOverdue } from '../../src/coverage.ts';
import { pollSource } from '../../src/poll.ts';
import { addSource, dueSources, findSource } from '../../src/sources.ts';
import {
  ARXIV,
  coverage,
  expectEverythingStored,
  HUB,
  inventPapers,
  runUntil,
  standings,
  startWorld,
  states,
} from './world.ts';

const FAILURES: Fault[] = ['429', '406', '503', 'rate-exceeded', 'blank', 'cut-off', 'dropped'];

describe('failures', () => {
  test('are gaps and never empty days, and refill themselves after seven days', async () => {
    const papers = inventPapers('2026-07-13', '2026-07-29');
    const world = await startWorld('2026-07-20T06:00Z', papers, [ARXIV, HUB]);
    await runUntil(world, '2026-07-20T07:00Z');
    world.simulator.faultFor = ({ at }) => FAILURES[at.getUTCDate() % FAILURES.length];
    await runUntil(world, '2026-07-28T05:00Z', 24 * HOUR);
    const lost = { '07-21': 'failed', '07-22': 'failed', '07-24': 'failed', '07-27': 'failed' };
    expect(await states(world)).toMatchObject({ '07-20': 'complete', ...lost });
    expect(await states(world, HUB)).toMatchObject(lost);
    expect(new Set(world.simulator.log.map(({ fault }) => fault)).size).toBe(FAILURES.length + 1);
    expect(await isIngestOverdue(world.db, world.clock.now())).toBe(true);

    world.simulator.faultFor = () => undefined;
    await runUntil(world, '2026-07-28T05:29Z');
    await expectEverythingStored(world);
    expect(await isIngestOverdue(world.db, world.clock.now())).toBe(false);
    const missed = papers.filter(({ announcedOn }) => /07-2[1-8]/.test(announcedOn));
    expect(await standings(world)).toMatchObject(
      Object.fromEntries(missed.map(({ arxivId }) => [arxivId, 'news'])),
    );
  });

  test('in any mix lose no paper and never make coverage lie', async () => {
    const papers = inventPapers('2026-07-21', '2026-07-31');
    const world = await startWorld('2026-07-28T06:00Z', papers, [ARXIV, HUB]);
    const { db, clock, simulator } = world;
    const fault = fc.option(
      fc.constantFrom<Fault>(...FAILURES, '404', '500', 'stale', 'empty-page'),
      {
        freq: 2,
        nil: undefined,
      },
    );
    const property = fc.asyncProperty(fc.array(fault, { minLength: 100 }), async (faults) => {
      for (const table of ['listings', 'coverage', 'requestGates'] as const)
        await db.deleteFrom(table).execute();
      clock.set('2026-07-28T06:00Z');
      const fresh = { nextPollAt: clock.now(), failures: 0, validators: null };
      await db.updateTable('sources').set(fresh).execute();
      const left = [...faults];
      simulator.faultFor = ({ endpoint }) => {
        const next = left.pop();
        // Nothing tells a holiday on Hugging Face from a list that is falsely empty twice running.
        const wasEmpty = simulator.log.at(-1)?.fault === 'empty-page';
        return next === 'empty-page' && wasEmpty && endpoint === 'huggingface-api' ? '500' : next;
      };
      await runUntil(world, '2026-07-31T06:00Z', 12 * HOUR);
      left.length = 0;
      await runUntil(world, '2026-07-31T23:00Z', 8 * HOUR);
      await expectEverythingStored(world);
      expect(Object.keys(await standings(world))).toHaveLength(papers.length);
    });
    await fc.assert(property, { seed: 3, numRuns: 4, endOnFailure: true });
  });

  test('are retried less and less often, even when the fault is our own', async () => {
    const world = await startWorld('2026-07-31T06:00Z', [], [HUB]);
    const { db, clock, ingest, simulator } = world;
    simulator.outages.push({ fault: '500' });
    await runUntil(world, '2026-07-31T08:00Z');
    simulator.log.length = 0;
    await runUntil(world, '2026-07-31T09:00Z');
    // Three polls, each of three tries at the API and three at the day page.
    expect(simulator.log).toHaveLength(18);

    clock.advance(HOUR);
    const http = { request: () => Promise.reject(new TypeError('A bug')) };
    await expect(pollSource({ ...ingest, http }, await findSource(db, HUB))).rejects.toThrow(
      'A bug',
    );
    clock.advance(19 * MINUTE);
    expect(await dueSources(db, clock.now())).toEqual([]);
  });

  test('that only an operator can mend wait for hours', async () => {
    const world = await startWorld('2026-07-31T06:00Z', [], [HUB]);
    await world.db.updateTable('sources').set({ enabled: false }).execute();
    // A category that is stored need not be one that arXiv still has.
    const added = { kind: 'arxiv', target: 'cs.RO', name: 'arxiv-moths.XY' };
    await addSource(world.db, added, world.clock.now());
    const stored = world.db.updateTable('sources').where('name', '=', added.name);
    await stored.set({ target: 'moths.XY' }).execute();
    await runUntil(world, '2026-07-31T11:00Z');
    expect(world.simulator.requests).toEqual(['/rss/moths.XY']);
    expect((await coverage(world, 'arxiv-moths.XY')).at(-1)).toMatchObject({
      state: 'failed',
      detail: 'arXiv has no category "moths.XY"',
    });
  });
});

describe("when arXiv's catch-up pages are refused for good", () => {
  test('feeds go on, and the search API fills the gaps and settles them after a week', async () => {
    const papers = inventPapers('2026-07-13', '2026-07-29');
    const world = await startWorld('2026-07-21T06:00Z', papers);
    const { simulator } = world;
    simulator.outages.push({ fault: '403', endpoints: ['arxiv-catch-up'] });
    await runUntil(world, '2026-07-21T11:00Z', HOUR);
    expect(simulator.log.filter(({ endpoint }) => endpoint === 'arxiv-catch-up')).toHaveLength(1);
    expect(await states(world)).toMatchObject({ '07-17': 'partial', '07-21': 'partial' });
    // Monday's papers came first in the week of overlap behind Tuesday, and are still news.
    expect(await standings(world)).toMatchObject({
      '2607.60000': 'news',
      '2607.51000': 'backfill',
    });

    await runUntil(world, '2026-07-29T12:00Z', 24 * HOUR);
    const days = await coverage(world);
    expect(days.filter(({ recheckAt }) => recheckAt !== null)).toEqual([]);
    expect(days.find(({ day }) => day === '2026-07-17')?.detail).toMatch(
      /Read from the search API/,
    );
    expect(days.at(-1)).toMatchObject({ day: '2026-07-29', state: 'complete', detail: null });
    expect(Object.keys(await standings(world))).toHaveLength(papers.length);
  });
});
