import {
  channelsWithPosts,
  decideUnknown,
  hasMailWork,
  pauseSending,
  postsFrom,
  roomToday,
  sendPost,
} from '@offprint/delivery';
import {
  addGroup,
  buildPosts,
  connectChannel,
  createMailer,
  createPoster,
  disconnectChannel,
  editGroup,
  postNow,
  resendDelivery,
  resumeChannel,
} from '@offprint/flows';
import { listActions, prune, readStatus } from '@offprint/operations';
import { mergePapers } from '@offprint/papers';
import {
  deleteMember,
  insertMember,
  membershipsOf,
  saveRecommendation,
} from '@offprint/subscribers';
import {
  addPapers,
  addSubscriber,
  CHAT_RULES,
  onPostgres,
  startChat,
  testInstance,
  until,
} from '@offprint/testing';
import { DAY, HOUR, MINUTE } from '@offprint/time';
import { expect, it } from 'vitest';

const papersIn = ({ body }) =>
  [...new Set(body.match(/(?<=Study )\d+/g))].map(Number).sort((a, b) => a - b);

/** It is Friday 31 July 2026, 06:00 UTC. The group posts at 07:00. */
async function lab(environment = {}) {
  const room = await testInstance(environment);
  let published = 0;
  const { db, clock } = room;
  const { group } = await addGroup(room, 'command', { slug: 'lab', topics: ['rlvr'], hour: 7 });
  async function send() {
    for (const id of await channelsWithPosts(db, clock.now()))
      await sendPost(createPoster(room), id);
  }
  return {
    ...room,
    group,
    states: async () => (await postsFrom(db, 0)).map(({ state }) => state),
    async connect(kind = 'slack') {
      const chat = await startChat(kind, clock);
      const { id, madeSecret } = await connectChannel(room, 'command', 'lab', {
        kind,
        url: chat.url,
      });
      return Object.assign(chat, { id, secret: madeSecret });
    },
    async publish(count) {
      clock.advance(MINUTE);
      const papers = await addPapers(
        room,
        Array.from({ length: count }, () => ({ title: `Study ${++published}` })),
      );
      clock.advance(MINUTE);
      return papers;
    },
    /** As the mailer's ticks would. */
    async tick(time?) {
      if (time) clock.set(time);
      await buildPosts(room);
      await send();
      clock.advance(3000);
      await send();
    },
  };
}

it('posts five picks to every kind of channel, whatever holds mail back, and uses none of its quota', async () => {
  const room = await lab({ SMTP_MAX_PER_DAY: '1' });
  await room.publish(8);
  const chats = [];
  for (const kind of Object.keys(CHAT_RULES)) chats.push(await room.connect(kind));
  await buildPosts(room);
  expect(await hasMailWork(room.db, 1, room.clock.now())).toBe(false);
  expect(await (await createMailer(room)).send()).toBe(0);
  await pauseSending(room.db, 'Paused');
  expect((await postNow(room)).map(({ state }) => state)).toEqual(Array(6).fill('submitted'));
  expect(await postNow(room)).toEqual([]);
  for (const { posts } of chats) expect(posts.map((post) => papersIn(post).length)).toEqual([5]);
  expect((await roomToday(room.db, 1, room.clock.now())).left).toBe(1);
});

it('posts once a day at the group’s hour, and repeats no paper, through a merge and a reconnection', async () => {
  const room = await lab();
  const [first] = await room.publish(2);
  const chat = await room.connect();
  await room.tick();
  const [twin] = await room.publish(2);
  await mergePapers(room.db, twin.id, first.id);
  await room.tick('2026-07-31T07:00Z');
  await editGroup(room, 'command', 'lab', { hour: 9 });
  await room.tick('2026-08-01T08:59Z');
  expect(chat.posts).toHaveLength(1);
  await disconnectChannel(room, 'command', 'lab', chat.id);
  expect(await room.db.selectFrom('channels').select('url').execute()).toEqual([{ url: null }]);
  await connectChannel(room, 'command', 'lab', { kind: 'slack', url: chat.url });
  await room.tick('2026-08-01T09:00Z');
  await room.tick('2026-08-02T09:00Z');
  expect(chat.posts.map(papersIn)).toEqual([[1, 2], [4]]);

  await disconnectChannel(room, 'command', 'lab', chat.id);
  room.clock.advance(91 * DAY);
  await prune(room);
  for (const table of ['channels', 'posts', 'deliveries'])
    expect(await room.db.selectFrom(table).selectAll().execute()).toEqual([]);
});

it('pauses only a failing channel, which is still owed its papers', async () => {
  const room = await lab();
  await room.publish(2);
  const [bad, good] = [await room.connect('feishu'), await room.connect()];
  bad.secret = 'a-secret-that-was-not-entered';
  await room.tick();
  expect(await room.states()).toEqual(['failed', 'submitted']);
  const { channels } = await readStatus(room);
  expect(channels.map(({ pause }) => pause?.reason)).toEqual([
    expect.stringContaining('19021'),
    undefined,
  ]);

  bad.script = () => ({ status: 503 });
  await room.publish(1);
  await room.tick('2026-08-01T07:00Z');
  await expect(resendDelivery(room, 'command', 1)).rejects.toThrow('has a later post');
  [bad.script, bad.secret] = [undefined, undefined];
  await room.tick('2026-08-02T07:00Z');
  expect(await room.states()).toEqual(['failed', 'submitted', 'expired', 'submitted', 'submitted']);
  expect([bad.posts.map(papersIn), good.posts.map(papersIn)]).toEqual([[[1, 2, 3]], [[1, 2], [3]]]);
  expect((await readStatus(room)).channels[0].pause).toBeNull();
});

it('keeps to Retry-After even when asked to send now, and sends the failed post on resuming', async () => {
  const room = await lab();
  await room.publish(1);
  const chat = await room.connect('webhook');
  chat.script = () => ({ status: 429, headers: { 'retry-after': '600' } });
  await postNow(room);
  room.clock.advance(9 * MINUTE);
  await postNow(room);
  expect([chat.calls.length, await room.states()]).toEqual([1, ['queued']]);
  chat.script = ({ url }) => ({ status: 404, body: `Cannot POST ${url.pathname}` });
  room.clock.advance(MINUTE);
  await room.tick();
  const kept = JSON.stringify([
    await postsFrom(room.db, 0),
    await readStatus(room),
    await listActions(room.db, 9),
  ]);
  expect(kept).toContain('Cannot POST');
  for (const secret of [chat.token, chat.secret]) expect(kept).not.toContain(secret);
  chat.script = undefined;
  await resumeChannel(room, 'command', 'lab', chat.id);
  await room.tick();
  expect([chat.posts.length, await room.states()]).toEqual([1, ['submitted']]);
  expect(new Set(chat.calls.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
});

it('commits before the request, and leaves a post that may have gone to the operator', async () => {
  const room = await lab();
  await room.publish(1);
  const chat = await room.connect();
  const seen = [];
  chat.script = async () => {
    seen.push(...(await room.states()));
    return 'keep and drop';
  };
  await room.tick();
  chat.script = undefined;
  await room.publish(1);
  await room.tick('2026-08-01T07:00Z');
  expect([seen, await room.states()]).toEqual([['sending'], ['unknown', 'submitted']]);
  await decideUnknown(room.db, 1, 'failed');
  await room.publish(1);
  await room.tick('2026-08-02T07:00Z');
  expect(chat.posts.map(papersIn)).toEqual([[1], [2], [1, 3]]);
});

it('posts the shortlist on Mondays when it has something, without the words of those who left', async () => {
  const room = await lab();
  const { db, clock, group } = room;
  const [paper] = await room.publish(1);
  const chat = await room.connect('webhook');
  await room.tick();
  const members = [];
  for (const name of ['Ada', 'Bo']) {
    const { id } = await addSubscriber(room, `${name}@example.org`);
    await insertMember(db, {
      groupId: group.id,
      subscriberId: id,
      name,
      role: 'member',
      joinedAt: clock.now(),
    });
    const [{ member }] = await membershipsOf(db, id);
    await saveRecommendation(db, member, { paper, comment: `${name} likes it` }, clock.now());
    members.push(member);
  }
  await room.tick('2026-08-02T07:00Z');
  clock.set('2026-08-03T07:00Z');
  await buildPosts(room);
  await deleteMember(db, members[1], clock.now());
  await room.tick();
  await room.tick('2026-08-04T07:00Z');
  await postNow(room);
  expect(chat.posts.map(({ json }) => json.type)).toEqual(['group.picks', 'group.shortlist']);
  expect(chat.posts[1].json.data.papers).toMatchObject([
    { title: 'Study 1', seen: true, recommendations: [{ name: 'Ada', comment: 'Ada likes it' }] },
  ]);
  await room.tick('2026-08-11T07:00Z');
  expect(chat.posts).toHaveLength(3);
});

it('posts once when several processes try together, and does not wait for a slow channel', async (context) => {
  const room = await lab(await onPostgres(context));
  await room.publish(8);
  const [slow, quick] = [await room.connect('webhook'), await room.connect('webhook')];
  slow.script = () =>
    until('the other channel', () => quick.posts.length > 0).then(() => undefined);
  // A clock that no sleep moves, as the claims of the others must not lapse.
  const needs = {
    ...room,
    clock: { ...room.clock, sleep: () => new Promise((done) => setTimeout(done, 20)) },
  };
  await Promise.all([postNow(needs), postNow(needs), buildPosts(needs), postNow(needs)]);
  room.clock.advance(HOUR);
  await room.tick();
  expect([slow.calls.length, quick.calls.length, await room.states()]).toEqual([
    1,
    1,
    ['submitted', 'submitted'],
  ]);
});
