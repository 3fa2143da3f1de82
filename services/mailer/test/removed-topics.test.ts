import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCurator, removeTopic, tellOfRemovedTopics } from '@offprint/flows';
import { addSubscriber } from '@offprint/testing';
import { HOUR, MINUTE } from '@offprint/time';
import { expect, it } from 'vitest';
import { newsroom } from './newsroom.ts';

async function withLichens() {
  const room = await newsroom();
  const path = join(room.settings.topicsDir, 'lichens.yaml');
  async function setFile(isThere: boolean): Promise<void> {
    if (isThere) writeFileSync(path, 'name: Lichens\ndescription: On walls.\nphrases: [lichen]\n');
    else rmSync(path);
    await createCurator(room).readTopics();
  }
  await setFile(true);
  await addSubscriber(room, 'only@example.org', { topics: ['lichens'] });
  await addSubscriber(room, 'both@example.org', { topics: ['lichens', 'speech'] });
  await addSubscriber(room, 'left@example.org', { topics: ['lichens'], status: 'unsubscribed' });
  await addSubscriber(room, 'other@example.org');
  async function toldAfter(wait: number): Promise<number> {
    room.clock.advance(wait);
    await tellOfRemovedTopics(room);
    return room.mailer.send();
  }
  return { ...room, setFile, toldAfter };
}

it('tells the readers of a topic that an operator removes, at once and once', async () => {
  const room = await withLichens();
  expect(await removeTopic(room, 'admin', 'lichens')).toMatchObject({
    action: 'Removed the topic lichens, which 2 readers followed',
    note: expect.stringContaining('1 has no other topic'),
  });
  expect(await room.mailer.send()).toBe(2);
  const textTo = (name: string) =>
    room.relay.mails.find(({ recipient }) => recipient.startsWith(name))?.text;
  expect(textTo('only')).toMatch(/“Lichens” is no longer offered.*no other topic.*unsubscribe/is);
  expect(textTo('both')).toMatch(/You still follow: Speech/);
  expect(await room.toldAfter(2 * HOUR)).toBe(0);
});

it('tells them when its file has been gone for an hour, and not if it comes back first', async () => {
  const { setFile, toldAfter, ...room } = await withLichens();
  await setFile(false);
  expect([await toldAfter(0), await toldAfter(50 * MINUTE)]).toEqual([0, 0]);
  await setFile(true);
  expect(await toldAfter(HOUR)).toBe(0);

  await removeTopic(room, 'admin', 'lichens');
  await setFile(true);
  expect([await toldAfter(0), await room.states()]).toEqual([0, ['cancelled', 'cancelled']]);
  await setFile(false);
  expect([await toldAfter(0), await toldAfter(HOUR), await toldAfter(HOUR)]).toEqual([0, 2, 0]);
});
