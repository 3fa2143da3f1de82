import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import { retryFailed } from '@offprint/delivery';
import {
  announceConference,
  buildAnnouncements,
  buildConferenceMails,
  conferenceAudience,
  conferenceKnownAs,
  createRecentPapers,
  exportOf,
  openDigest,
  resendDelivery,
  unfinishedAnnouncements,
} from '@offprint/flows';
import { prune } from '@offprint/operations';
import { savePreferences } from '@offprint/subscribers';
import { addPapers, addSubscriber, linkIn, onPostgres } from '@offprint/testing';
import { expect, test } from 'vitest';
import { newsroom, papersIn } from './newsroom.ts';

const ICLR = { source: 'iclr-2026', backfill: true };
const study = (number: number) => ({ title: `Study ${number}`, arxivId: `2601.00${number}` });
const accepted = (number: number) => ({ ...study(number), venue: 'ICLR 2026 Poster' });

async function withConference(environment = {}, count = 3) {
  const room = await newsroom(environment, '2026-08-03T05:00:00Z');
  await addPapers(
    room,
    Array.from({ length: count }, (_, place) => accepted(101 + place)),
    ICLR,
  );
  async function announce() {
    const before = room.relay.mails.length;
    await announceConference(room, 'command', 'ICLR 2026');
    await buildAnnouncements(room);
    await room.mailer.send();
    return room.relay.mails.slice(before);
  }
  return { ...room, announce };
}

test('each reader who wants it gets one short mail, however often it is announced', async () => {
  const room = await withConference({}, 14);
  const { db, clock, announce } = room;
  const ada = await addSubscriber(room, 'ada@example.org');
  const paused = await addSubscriber(room, 'paused@example.org', { pausedUntil: '2026-08-05' });
  await addSubscriber(room, 'off@example.org', { conferenceMail: false });
  await addSubscriber(room, 'gone@example.org', { status: 'unsubscribed' });
  await addSubscriber(room, 'speech@example.org', { topics: ['speech'] });
  await addSubscriber(room, 'bounced@example.org');
  const suppression = { reason: 'bounce', evidence: '550', createdAt: clock.now() } as const;
  await db
    .insertInto('suppressions')
    .values({ email: 'bounced@example.org', ...suppression })
    .execute();

  const conference = await conferenceKnownAs(room, 'iclr-2026');
  const audience = await conferenceAudience(room, conference);
  expect(await buildConferenceMails(room, conference, audience, { dryRun: true })).toBe(1);
  expect(await room.states()).toEqual([]);

  const [mail, ...others] = await announce();
  expect(others).toEqual([]);
  expect(mail.subject).toMatch(/^10 for you from ICLR 2026: Study/);
  expect(papersIn(mail)).toHaveLength(10);
  expect(mail.text).toMatch(/4 more: \S+\/conferences\/iclr-2026/);
  expect(linkIn(mail, '/unsubscribe/')).toBe(room.links.unsubscribe(ada.id));
  const token = linkIn(mail, '/digests/').replace(/.*\//, '');
  const web = await openDigest({ ...room, recent: createRecentPapers(room) }, token);
  expect([web.conference, web.view.items.length]).toEqual(['ICLR 2026', 10]);
  expect((await exportOf(room, ada)).conferences).toMatchObject([{ conference: 'iclr-2026' }]);

  expect(await announce()).toEqual([]);
  clock.set('2026-08-05T05:00:00Z');
  expect((await announce()).map((each) => linkIn(each, '/unsubscribe/'))).toEqual([
    room.links.unsubscribe(paused.id),
  ]);
});

test('it stands in the way of no digest, marks what was seen, and what it shows is never sent again', async () => {
  const room = await withConference();
  const { clock, at } = room;
  await addSubscriber(room, 'ada@example.org');
  await addPapers(room, [study(101)]);
  expect((await at('2026-08-03T07:00:00Z')).map(papersIn)).toEqual([[101]]);

  await addPapers(room, [study(102), study(200)]);
  await announceConference(room, 'command', 'iclr-2026');
  await buildAnnouncements(room);
  const [digest, mail] = await at('2026-08-04T07:00:00Z');
  expect([papersIn(digest), papersIn(mail)]).toEqual([[200], [101, 102, 103]]);
  expect(mail.text.split(/^(?=Study \d)/m).filter((part) => part.includes('Seen before'))).toEqual([
    expect.stringMatching(/^Study 101/),
  ]);

  clock.set('2027-02-01T05:00:00Z');
  await prune(room);
  expect(await room.states()).toEqual([]);
  await addPapers(room, [study(103), study(201)]);
  expect((await at('2027-02-01T07:00:00Z')).map(papersIn)).toEqual([[201]]);
  expect(await room.announce()).toEqual([]);
});

test('a mail is held back from a reader who has since said no, and takes none of their papers', async () => {
  const room = await withConference();
  const { db, clock } = room;
  const [off, away] = [
    await addSubscriber(room, 'off@example.org'),
    await addSubscriber(room, 'away@example.org'),
  ];
  await announceConference(room, 'command', 'iclr-2026');
  await buildAnnouncements(room);
  await savePreferences(db, off.id, { conferenceMail: false }, clock.now());
  await savePreferences(db, away.id, { pausedUntil: '2026-08-04' }, clock.now());
  await room.mailer.send();
  expect(await room.states()).toEqual(['cancelled', 'cancelled']);
  await addPapers(room, [study(101)]);
  expect((await room.at('2026-08-03T07:00:00Z')).map(papersIn)).toEqual([[101]]);

  const folder = join(room.settings.templatesDir, 'digests', 'standard');
  cpSync(assetPath('templates', 'digests', 'standard'), folder, { recursive: true });
  writeFileSync(join(folder, 'subject.txt'), 'Our own subject');
  clock.set('2026-08-04T05:00:00Z');
  expect((await room.announce()).map(({ subject }) => subject)).toEqual([
    'ICLR 2026: Our own subject',
  ]);
});

test('a mail that failed is not sent again over a later one, and at no age holds its papers back', async () => {
  const room = await withConference();
  const { db, clock, relay, at, announce } = room;
  const refuse = () => '554 5.6.0 No';
  await addSubscriber(room, 'ada@example.org');
  await addPapers(room, [study(101)]);
  relay.refuse.message = refuse;
  await at('2026-08-03T07:00:00Z');
  await announce();
  await expect(resendDelivery(room, 'command', 1)).rejects.toThrow('later digest or conference');
  expect(await retryFailed(db, clock.now())).toBe(1);
  await room.mailer.send();
  expect(await room.states()).toEqual(['failed', 'failed']);

  relay.refuse.message = undefined;
  clock.set('2026-09-01T05:00:00Z');
  await addPapers(room, [study(102)]);
  expect((await at('2026-09-01T07:00:00Z')).map(papersIn)).toEqual([[102]]);
  await expect(resendDelivery(room, 'command', 2)).rejects.toThrow('later digest');
  relay.refuse.message = refuse;
  await announce();
  expect(await room.states()).toEqual(['failed', 'failed', 'submitted', 'failed']);

  relay.refuse.message = undefined;
  clock.set('2027-02-01T05:00:00Z');
  await prune(room);
  await addPapers(room, [study(103)]);
  expect((await at('2027-02-01T07:00:00Z')).map(papersIn)).toEqual([[103]]);
});

test('stopped midway, and taken up by two mailers at once, it queues one mail for everyone', async (context) => {
  const room = await withConference(await onPostgres(context));
  const first = await addSubscriber(room, 'reader0@example.org');
  const { id: _id, ...row } = first;
  const rest = Array.from({ length: 229 }, (_, n) => ({
    ...row,
    email: `reader${n + 1}@example.org`,
  }));
  await room.db.insertInto('subscribers').values(rest).execute();
  await announceConference(room, 'admin', 'iclr-2026');
  const stop = new AbortController();
  const stopped = buildAnnouncements(room, {
    signal: stop.signal,
    onQueued: async () => stop.abort(),
  });
  await expect(stopped).rejects.toThrow('abort');
  expect(await room.states()).toHaveLength(100);
  await Promise.all([buildAnnouncements(room), buildAnnouncements(room)]);
  const queued = await room.db.selectFrom('deliveries').select('recipient').execute();
  expect([queued.length, new Set(queued.map(({ recipient }) => recipient)).size]).toEqual([
    230, 230,
  ]);
  expect(await unfinishedAnnouncements(room)).toEqual([]);
});
