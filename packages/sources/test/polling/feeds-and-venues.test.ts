import { text } from 'node:stream/consumers';
import { type Answer, startStandIn, type TestInstance, testInstance } from '@offprint/testing';
import { DAY, HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { pollSource } from '../../src/poll.ts';
import type { DayResult } from '../../src/read-day.ts';
import { addSource, findSource } from '../../src/sources.ts';
import { ACL_COLLECTION, note, rss } from '../formats/documents.ts';
import { ingestOf, standings, states } from './world.ts';

async function poll(instance: TestInstance, name: string): Promise<DayResult | undefined> {
  return (await pollSource(ingestOf(instance), await findSource(instance.db, name)))[0];
}

function feedOf(days: Record<string, string | null>, extra = ''): Answer {
  const items = Object.entries(days).map(
    ([id, day]) =>
      `<item><guid>${id}</guid><title>Moths ${id}</title>${day ? `<pubDate>${day}</pubDate>` : ''}</item>`,
  );
  return { body: rss(items.join('') + extra) };
}

test("a feed's back list is not news, and its missed days are told from its covered ones", async () => {
  let answer = feedOf({ a: '2026-07-30', b: '2026-07-01', c: null }, '<item><guid>x</guid></item>');
  const { url } = await startStandIn(() => answer);
  const instance = await testInstance();
  const { db, clock } = instance;
  await addSource(db, { kind: 'feed', target: url, name: 'moths' }, clock.now());
  expect((await poll(instance, 'moths'))?.coverage).toMatchObject({
    entries: 3,
    detail: '1 entry set aside',
  });
  const setAside = await db.selectFrom('setAsideEntries').select('reason').execute();
  expect(setAside).toEqual([{ reason: 'It has no title.' }]);

  for (const next of [
    { body: '<html><body>Back soon</body></html>' },
    feedOf({ a: '2026-07-30', d: '2026-07-25', e: null, f: '2019-01-01' }),
  ]) {
    answer = next;
    clock.advance(DAY);
    await poll(instance, 'moths');
  }
  answer = feedOf({ g: '2026-08-04' });
  clock.advance(2 * DAY);
  await poll(instance, 'moths');
  expect(await standings(instance)).toEqual({
    a: 'news',
    b: 'backfill',
    c: 'backfill',
    d: 'news',
    e: 'news',
    f: 'backfill',
    g: 'news',
  });
  expect(await states(instance, 'moths')).toEqual({
    '07-31': 'complete',
    '08-01': 'complete',
    '08-02': 'complete',
    '08-03': 'partial',
    '08-04': 'complete',
  });
});

test('OpenReview needs an account when it challenges, and a conference is not news', async () => {
  const venueid = 'MOTH.cc/2026/Conference';
  const notes = ['a', 'b', 'c'].map((id) =>
    note({ venueid, venue: 'MOTH 2026', primary_area: 'lamps' }, { id, forum: id }),
  );
  let ignoresOffset = false;
  const standIn = await startStandIn(async ({ pathname, searchParams }, request) => {
    const json = (value: object, status = 200): Answer => ({ status, body: JSON.stringify(value) });
    if (pathname === '/login') {
      const { id, password } = JSON.parse(await text(request));
      if (password === 'second-step') return json({ mfaPending: true });
      return id === 'ida' && password === 'right' ? json({ token: 't' }) : json({}, 400);
    }
    if (request.headers.authorization !== 'Bearer t')
      return json({ name: 'ChallengeRequiredError' }, 403);
    const offset = ignoresOffset ? 0 : Number(searchParams.get('offset'));
    const found = searchParams.get('content.venueid') === venueid ? notes : [];
    return json({ notes: found.slice(offset, offset + 2), count: found.length });
  });
  const instance = await testInstance(standIn.sourceSettings);
  const { db, clock, settings } = instance;
  const { name } = await addSource(db, { kind: 'openreview', target: venueid }, clock.now());
  async function read(password?: string): Promise<unknown[]> {
    settings.sources.openreviewAccount = password ? { user: 'ida', password } : undefined;
    standIn.requests.length = 0;
    const { state, detail } = (await poll(instance, name))?.coverage ?? {};
    return [state, detail, standIn.requests.length];
  }

  expect(await read()).toEqual(['failed', expect.stringMatching(/needs an account/), 1]);
  expect(+(await findSource(db, name)).nextPollAt - +clock.now()).toBe(6 * HOUR);
  expect(await read('wrong')).toEqual(['failed', expect.stringMatching(/refused OPENREVIEW_/), 1]);
  expect(await read('second-step')).toEqual(['failed', expect.stringMatching(/multi-factor/), 1]);
  ignoresOffset = true;
  expect(await read('right')).toEqual(['partial', expect.stringMatching(/same page/), 5]);
  ignoresOffset = false;
  expect(await read('right')).toEqual(['complete', null, 3]);
  const listings = db.selectFrom('listings').select(['standing', 'venue', 'subjectArea']);
  expect(await listings.execute()).toEqual(
    Array(3).fill({ standing: 'backfill', venue: 'MOTH 2026', subjectArea: 'lamps' }),
  );
});

test('an ACL collection is not news, and is fetched again only when it has changed', async () => {
  const statuses: number[] = [];
  const standIn = await startStandIn((_url, { headers }) => {
    statuses.push(headers['if-none-match'] === '"1"' ? 304 : 200);
    return { status: statuses.at(-1), headers: { etag: '"1"' }, body: ACL_COLLECTION };
  });
  const instance = await testInstance(standIn.sourceSettings);
  await addSource(instance.db, { kind: 'acl', target: '2026.moth.xml' }, instance.clock.now());
  await poll(instance, 'acl-2026.moth');
  expect((await poll(instance, 'acl-2026.moth'))?.coverage.state).toBe('complete');
  expect([standIn.requests[0], statuses]).toEqual(['/2026.moth.xml', [200, 304]]);
  expect(await standings(instance)).toEqual({
    '2026.moth-main.1': 'backfill',
    '2026.moth-2.1': 'revision',
  });
});

test('a name that differs from another only in case is taken', async () => {
  const { db, clock } = await testInstance();
  const source = { kind: 'feed', target: 'https://example.org/rss', name: 'HuggingFace' };
  await expect(addSource(db, source, clock.now())).rejects.toThrow('"HuggingFace" is taken');
});
