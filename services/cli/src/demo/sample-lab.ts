import { assetPath } from '@offprint/assets';
import {
  addGroup,
  createCurator,
  enterGroup,
  type InGroup,
  paperKnownAs,
  planMeeting,
  recommend,
  saveToLibrary,
} from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { importDocument } from '@offprint/sources';
import {
  type Annotations,
  confirmSignup,
  createSignup,
  type Group,
  insertMember,
  type Subscriber,
} from '@offprint/subscribers';
import { addDays, dayIn } from '@offprint/time';
import { readDocument } from '../input.ts';

// The demo's invented lab. Papers go by their numbers in seeds/demo.

const INTERESTS = [
  'Credit assignment and process rewards for long-horizon agents',
  'Reinforcement learning with verifiable rewards from unit tests',
];
const TOPICS = ['rlvr', 'credit-assignment', 'multimodal-agents'];
const LIBRARY: [number, Annotations][] = [
  [16, { labels: ['baselines'] }],
  [15, { labels: ['thesis'], isRead: true }],
  [14, { labels: ['thesis', 'baselines'] }],
  [
    13,
    { labels: ['thesis'], isRead: true, note: 'Compare with our replay estimator in chapter 3.' },
  ],
];

function link(paper: number): string {
  return `https://example.org/papers/${paper}`;
}

/** They take the same path as real listings. */
async function storePapers(instance: Instance): Promise<void> {
  const [now, curator] = [instance.clock.now(), createCurator(instance)];
  for (const file of ['invented-papers.jsonl', 'earlier-papers.jsonl']) {
    const document = await readDocument(assetPath('seeds', 'demo', file));
    await importDocument(instance.db, document, { backfill: file.startsWith('earlier'), now });
  }
  await curator.curate();
  await curator.thread();
}

async function join(
  instance: Instance,
  group: Group,
  { email, ...member }: { email: string; name: string; role: 'member' | 'organiser' },
): Promise<InGroup> {
  const { db, clock, settings } = instance;
  const signup = await createSignup(db, {
    ...settings.signup.defaults,
    email,
    topics: TOPICS,
    wishes: { interests: INTERESTS },
    invited: false,
    createdAt: clock.now(),
  });
  const confirmation = await confirmSignup(db, signup.id, clock.now());
  if (!('subscriber' in confirmation)) throw new Error(`The demo could not subscribe ${email}`);
  const reader = confirmation.subscriber;
  const ids = { groupId: group.id, subscriberId: reader.id };
  await insertMember(db, { ...ids, ...member, joinedAt: clock.now() });
  const by = { reader, client: 'demo', language: 'en', means: 'the API' } as const;
  return enterGroup(instance, by, group.slug);
}

/** Returns the lab's organiser, who has a library and has been recommended papers. */
export async function fillSampleLab(instance: Instance): Promise<Subscriber> {
  await storePapers(instance);
  const { group } = await addGroup(instance, 'command', {
    slug: 'sample-lab',
    name: 'Sample Lab',
    topics: TOPICS,
    interests: INTERESTS,
  });
  const member = (email: string, name: string): Promise<InGroup> =>
    join(instance, group, { email, name, role: 'member' });
  const you = await join(instance, group, {
    email: 'reader@example.org',
    name: 'R. Reader',
    role: 'organiser',
  });
  const first = await member('mock@example.org', 'M. Mock');
  const second = await member('dummy@example.org', 'N. Dummy');

  for (const [paper, annotations] of LIBRARY)
    await saveToLibrary(instance, you, (await paperKnownAs(instance, link(paper))).id, annotations);
  await recommend(instance, first, link(7), 'Our agent fails in just this way.');
  await recommend(instance, second, link(7), 'Worth a meeting.');
  await recommend(instance, second, link(14), 'Could we mine milestones from our own logs?');
  const { id: paperId } = await recommend(instance, you, link(15), 'Read section 4 first.');
  const date = addDays(dayIn(group.timeZone, instance.clock.now()), 3);
  const presenterId = first.member.id;
  await planMeeting(instance, you, { paperId, presenterId, date, time: '14:00', place: 'Room 2' });
  return you.reader;
}
