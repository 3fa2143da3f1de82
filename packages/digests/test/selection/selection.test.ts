import { mergeListings, mergePapers, papersOfListings, splitListing } from '@offprint/papers';
import { storeTerms } from '@offprint/relevance';
import { castVote, savePreferences, subscriberById } from '@offprint/subscribers';
import { ABOUT, addPapers, addSubscriber, testInstance } from '@offprint/testing';
import { DAY, HOUR } from '@offprint/time';
import { createTaggerLoader, tagPapers } from '@offprint/topics';
import { expect, test } from 'vitest';
import { draftDigests, loadPool, loadTastes, saveDigests, spellReason } from '../../src/index.ts';

async function withReader(changes = {}) {
  const instance = await testInstance();
  const { db, clock } = instance;
  const reader = await addSubscriber(instance, 'reader@example.org', changes);

  /** Chooses and records the reader's next digest. */
  async function next(unsent: number[] = [], given?: Awaited<ReturnType<typeof loadPool>>) {
    clock.advance(HOUR);
    const pool = given ?? (await loadPool(db, clock.now()));
    reader.tasteVersion = (await subscriberById(db, reader.id))?.tasteVersion ?? 0;
    const tastes = await loadTastes(db, pool, [reader], clock.now());
    const occasion = { scheduled: false, now: clock.now(), unsent, notes: [], catchUps: new Map() };
    const digest = (await draftDigests(db, { pool, tastes, subscribers: [reader] }, occasion)).get(
      reader.id,
    );
    if (!digest) return undefined;
    const id = (await saveDigests(db, [digest])).get(reader.id) ?? 0;
    const papers = await papersOfListings(db, digest.listingIds);
    const all = digest.listingIds.map((listingId) => papers.get(listingId)?.title);
    const reasons = digest.listingIds
      .map((listingId) => digest.extras.reasons?.[listingId])
      .map((reason) => reason && String(spellReason(reason)));
    return {
      ...digest,
      id,
      reasons,
      titles: all.slice(0, digest.shown),
      passedOver: all.slice(digest.shown),
    };
  }
  const add = (papers: Parameters<typeof addPapers>[1], options = {}) =>
    addPapers(instance, papers, options);
  return { ...instance, reader, next, add };
}

test('a paper comes once, whatever its source, version or topic, unless its digest never went', async () => {
  const { next, add } = await withReader({ topics: ['rlvr', 'speech'] });
  const both = { title: 'Both', arxivId: '2607.90001', abstract: `${ABOUT.rlvr} ${ABOUT.speech}` };
  await add([both, { title: 'Neither', abstract: ABOUT.nothing }]);
  const first = await next();
  expect(first?.titles).toEqual(['Both']);
  await add([{ ...both, title: 'Both, retitled', version: 2, upvotes: 90 }], {
    source: 'huggingface',
  });
  expect(await next()).toBeUndefined();
  expect((await next([first?.id ?? 0]))?.titles).toEqual(['Both, retitled']);
});

test('a late paper is not lost for its date, but one past the look-back is', async () => {
  const { next, add, clock } = await withReader();
  await add([{ title: 'Stale' }]);
  clock.advance(16 * DAY);
  await add([{ title: 'Late', listedOn: '2026-06-01' }, { title: 'Fresh' }]);
  await add([{ title: 'Backfilled' }], { backfill: true });
  expect((await next())?.titles).toEqual(['Fresh', 'Late']);
});

test("a weekly reader's Monday papers are as fresh as Friday's", async () => {
  const { next, add, clock, reader } = await withReader();
  reader.lastScheduledAt = clock.now();
  clock.advance(DAY);
  await add([{ title: 'Monday, upvoted', upvotes: 3 }]);
  clock.advance(4 * DAY);
  await add([{ title: 'Friday' }]);
  expect((await next())?.titles).toEqual(['Monday, upvoted', 'Friday']);
});

test('the ledger survives merges, and a split frees only the paper that was hidden', async () => {
  const { next, add, db, clock } = await withReader();
  const [sent] = await add([{ title: 'Sent' }]);
  await next();
  const [hidden] = await add([{ title: 'Hidden' }]);
  await mergePapers(db, sent?.id ?? 0, hidden?.id ?? 0);
  expect(await next()).toBeUndefined();
  await splitListing(db, hidden?.id ?? 0);
  await mergeListings(db);
  await tagPapers(db, await createTaggerLoader(db)(), clock, storeTerms);
  expect((await next())?.titles).toEqual(['Hidden']);
});

test('a mailer with an older pool does not repeat what another has just sent', async () => {
  const { next, add, db, clock } = await withReader();
  await add([{ arxivId: '2607.90001' }]);
  const older = await loadPool(db, clock.now());
  await add([{ arxivId: '2607.90001', version: 2 }], { source: 'arxiv-cs.CL' });
  expect((await next())?.shown).toBe(1);
  expect(await next([], older)).toBeUndefined();
});

test('the cap keeps variety, and a passed-over paper returns only if it takes off', async () => {
  const { next, add } = await withReader({ topics: ['rlvr', 'speech'], length: 8 });
  const crowd = Array.from({ length: 10 }, (_, n) => ({ title: `Crowd ${n}`, upvotes: 2 }));
  const sleeper = { title: 'Sleeper', arxivId: '2607.90001', upvotes: 0 };
  await add([
    ...crowd,
    sleeper,
    { title: 'Lone', abstract: ABOUT.speech },
    { title: 'Popular', upvotes: 80 },
  ]);
  const digest = await next();
  expect(digest?.titles[0]).toBe('Popular');
  expect(digest?.titles).toContain('Lone');
  expect([digest?.titles.length, digest?.passedOver.length, digest?.passedOver.at(-1)]).toEqual([
    8,
    5,
    'Sleeper',
  ]);

  await add([{ ...sleeper, upvotes: 5 }]);
  expect(await next()).toBeUndefined();
  await add([{ ...sleeper, upvotes: 40 }]);
  expect(await next()).toMatchObject({
    titles: ['Sleeper'],
    reasons: ['Passed over earlier, and much upvoted since'],
  });
  await add([{ ...sleeper, upvotes: 400 }]);
  expect(await next()).toBeUndefined();
});

test('followed authors and keywords bring papers in, with a reason, and muted words keep them out', async () => {
  const { next, add } = await withReader({
    authors: ['Müller, José'],
    keywords: ['stone wall'],
    mutedWords: ['C++'],
  });
  await add([
    { title: 'Followed', abstract: ABOUT.speech, authors: ['Ada Example', 'Jose Q. Muller'] },
    { title: 'Namesake', abstract: ABOUT.speech, authors: ['Hans Muller'] },
    { title: 'Keyword', abstract: ABOUT.nothing },
    { title: 'Muted C++ paper', authors: ['José Müller'] },
  ]);
  expect(await next()).toMatchObject({
    titles: ['Followed', 'Keyword'],
    sections: ['_personal', '_personal'],
    reasons: ['By Müller, José, whom you follow', 'Has your keyword “stone wall”'],
  });
});

test('a followed name is read backwards only if the whole archive has nobody of it, as on its page', async () => {
  const { next, add } = await withReader({ topics: [], authors: ['Yang Li', 'Lim Changwon'] });
  await add([{ title: 'Long ago', authors: ['Yang Li'] }], { backfill: true });
  await add([
    { title: 'Another person', abstract: ABOUT.speech, authors: ['Li Yang'] },
    { title: 'Family name first', abstract: ABOUT.nothing, authors: ['Changwon Lim'] },
  ]);
  expect((await next())?.titles).toEqual(['Family name first']);
});

const QUANTUM =
  'Quantum circuit compilation with qubit routing on noisy superconducting quantum hardware';
const CHESS = 'Chess endgame puzzles, chess openings and board game engines for chess players';

test('votes reorder what follows, and a liked paper that gains code is followed up once', async () => {
  const { next, add, db, clock, reader } = await withReader();
  const about = (title: string, subject: string) => ({
    title,
    abstract: `${subject}. ${subject}. ${ABOUT.rlvr}`,
  });
  const first = { ...about('Quantum circuits', QUANTUM), arxivId: '2607.90001' };
  const [liked, disliked] = await add([first, about('Chess endgames', CHESS)]);
  await next();
  if (!liked || !disliked) throw new Error('No papers were stored');
  await castVote(db, { subscriberId: reader.id, paper: liked, vote: 'like' }, clock.now());
  await castVote(db, { subscriberId: reader.id, paper: disliked, vote: 'dislike' }, clock.now());

  await add([
    about('Quantum qubit routing', QUANTUM),
    { ...about('Chess openings', CHESS), upvotes: 3 },
    { ...first, codeUrl: 'https://example.org/code' },
  ]);
  const digest = await next();
  expect([digest?.titles[0], digest?.reasons[0]]).toEqual([
    'Quantum qubit routing',
    'Like “Quantum circuits”, which you liked',
  ]);
  expect(digest?.extras.followUps).toEqual([
    { listingId: liked.leadListingId, code: true, venue: false },
  ]);
  const unsent = [digest?.id ?? 0];
  expect((await next(unsent))?.extras.followUps).toEqual(digest?.extras.followUps);
  await add([{ title: 'Later' }]);
  const later = await next(unsent);
  expect([later?.titles, later?.extras.followUps]).toEqual([['Later'], undefined]);
});

test('an interest in plain words brings in a close paper from outside the topics, and nothing else', async () => {
  const { next, add, db, clock, reader } = await withReader();
  await savePreferences(db, reader.id, { interests: ['quantum circuit compilation'] }, clock.now());
  await add([
    { title: 'Quantum circuit compilation', abstract: QUANTUM },
    { title: 'Chess', abstract: CHESS },
  ]);
  expect(await next()).toMatchObject({
    titles: ['Quantum circuit compilation'],
    reasons: ['Fits your interest in “quantum circuit compilation”'],
  });
});
