import { addPapers, addSubscriber, testInstance } from '@offprint/testing';
import { DAY, HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import {
  type Preferences,
  preferencesOf,
  preferencesSchema,
  savePreferences,
} from '../src/preferences.ts';
import {
  addSeedPapers,
  castVote,
  interestsOf,
  MAX_SEED_PAPERS,
  removeTasteItem,
  type SeedPaper,
  tasteItemsOf,
  votesOf,
} from '../src/taste-items.ts';
import {
  markSeedPapersSought,
  resolveSeedPapers,
  seedPapersToLookUp,
} from '../src/taste-upkeep.ts';

const changes = preferencesSchema.partial();

test('preferences are tidied as they are read', () => {
  expect(
    changes.parse({
      weekdays: [5, 1, 5],
      timeZone: 'europe/paris',
      keywords: [' a\0\nb ', 'a b', ' '],
    }),
  ).toEqual({ weekdays: [1, 5], timeZone: 'Europe/Paris', keywords: ['a b'] });
});

test.each([
  [{ weekdays: [] }, 'at least one day'],
  [{ hour: 24 }, 'from 0 to 23'],
  [{ hour: 7.5 }, 'from 0 to 23'],
  [{ timeZone: 'Mars/Olympus' }, 'Europe/Paris'],
  [{ pausedUntil: '2027-02-30' }, 'must be a date'],
  [{ pausedUntil: '0000-01-01' }, 'must be a date'],
  [{ pausedUntil: '9999-12-31' }, 'must be a date'],
  [{ length: 0 }, 'from 1 to 100'],
  [{ interests: ['x'.repeat(501)] }, 'under 500 characters'],
])('%j is refused in plain words', (given, words) => {
  expect(changes.safeParse(given).error?.issues[0]?.message).toContain(words);
});

test('a save changes only what is given, and moves the next digest unless one is waiting', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const ann = await addSubscriber(instance, 'ann@example.org');
  const next = async (given: Partial<Preferences>): Promise<string> =>
    (await savePreferences(db, ann.id, given, clock.now())).nextDigestAt.toISOString();
  expect(await next({ hour: 9, timeZone: 'Asia/Tokyo', weekdays: [1] })).toBe(
    '2026-08-03T00:00:00.000Z',
  );
  clock.set('2026-08-03T00:30Z');
  expect(await next({ hour: undefined, interests: ['moths', 'lamps'] })).toBe(
    '2026-08-03T00:00:00.000Z',
  );
  expect(await next({ pausedUntil: '2026-08-11' })).toBe('2026-08-17T00:00:00.000Z');
  expect(await next({ pausedUntil: null, timeZone: undefined })).toBe('2026-08-10T00:00:00.000Z');

  const [lamps] = await tasteItemsOf(db, ann.id);
  const saved = await savePreferences(db, ann.id, { interests: ['lamps', 'owls'] }, clock.now());
  expect(await tasteItemsOf(db, ann.id)).toContainEqual(lamps);
  expect(
    preferencesSchema.parse(preferencesOf(saved, await interestsOf(db, ann.id))),
  ).toMatchObject({ topics: ['rlvr'], hour: 9, interests: ['lamps', 'owls'] });
});

test('a reader has one vote on a paper, which can be changed or taken back', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const [paper] = await addPapers(instance, [
    { title: 'Moths', codeUrl: 'https://example.org/code' },
  ]);
  const [ann, bo] = [
    await addSubscriber(instance, 'ann@example.org'),
    await addSubscriber(instance, 'bo@example.org'),
  ];
  if (!paper) throw new Error('No paper was stored');
  await castVote(db, { subscriberId: bo.id, paper, vote: 'like' }, clock.now());
  for (const vote of ['like', 'like', 'dislike', null] as const) {
    await castVote(db, { subscriberId: ann.id, paper, vote }, clock.now());
    expect([...(await votesOf(db, ann.id))]).toEqual(vote ? [[paper.id, vote]] : []);
  }
  const [like] = await tasteItemsOf(db, bo.id);
  expect(like).toMatchObject({ title: 'Moths', awaitsCode: false, awaitsVenue: true });
  await removeTasteItem(db, ann.id, like?.id ?? 0);
  expect(await tasteItemsOf(db, bo.id)).toHaveLength(1);
  await removeTasteItem(db, bo.id, like?.id ?? 0);
  expect(await tasteItemsOf(db, bo.id)).toEqual([]);
});

test('seed papers are kept once, up to a limit, and an id gains its text when the paper arrives', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const { id } = await addSubscriber(instance, 'ann@example.org');
  const add = (...seeds: Partial<SeedPaper>[]): Promise<number> =>
    addSeedPapers(
      db,
      id,
      seeds.map((seed) => ({ arxivId: null, title: null, abstract: null, ...seed })),
      clock.now(),
    );
  const three = [{ arxivId: '2401.00001' }, { arxivId: '2401.00002' }, { title: 'Lamps' }];
  expect((await Promise.all([add(...three), add(...three)])).sort()).toEqual([0, 3]);
  expect(await add({ arxivId: '2401.00001' }, { title: 'LAMPS' })).toBe(0);
  await expect(
    add(...Array.from({ length: MAX_SEED_PAPERS }, (_, at) => ({ title: `Owl ${at}` }))),
  ).rejects.toThrow('would make 203');

  await markSeedPapersSought(db, await seedPapersToLookUp(db, clock.now()), clock.now());
  expect(await seedPapersToLookUp(db, clock.now())).toEqual([]);
  await addPapers(instance, [{ arxivId: '2401.00001', title: 'Moths' }]);
  await resolveSeedPapers(db);
  expect((await tasteItemsOf(db, id)).flatMap(({ title }) => title ?? []).sort()).toEqual([
    'Lamps',
    'Moths',
  ]);
  clock.advance(7 * HOUR);
  expect(await seedPapersToLookUp(db, clock.now())).toEqual(['2401.00002']);
  clock.advance(7 * DAY);
  expect(await seedPapersToLookUp(db, clock.now())).toEqual([]);
});
