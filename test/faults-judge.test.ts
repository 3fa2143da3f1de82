import { expect, test } from 'vitest';
import { judge } from '../bench/faults/judge.ts';

const ADA = 'ada@example.org';
const STOPPED = { state: 'unknown', reply: 'The mailer stopped before it recorded the answer' };
const CUT_OFF = { state: 'unknown', reply: 'No answer after the final dot' };
const KILL = { name: 'Mailer killed', mailer: 0, from: 2000, to: 2100, offers: [100, 100] };
const FREEZE = { ...KILL, name: 'PostgreSQL frozen' };

/** One reader and one channel, both served well but for what is given. */
function violations({
  mails = [{}],
  copies = 1,
  offer = {},
  posts = [{}],
  posted = 1,
  blows = [],
}) {
  const row = { recipient: ADA, channelId: null, state: 'submitted', sentAt: new Date(1000) };
  const standIn = { calls: [{}], posts: Array(posted).fill({}) };
  return judge({
    recipients: [ADA],
    relay: {
      taken: () => Array(copies).fill(ADA),
      struck: new Map(),
      lastOffers: new Map([[ADA, { mailer: 0, number: 99, ...offer }]]),
    },
    channels: [{ id: 1, standIn, calledAt: 1000 }],
    blows,
    clock: { trueTimes: (time) => [+time] },
    connections: 4,
    rows: [
      ...mails.map((mail) => ({ ...row, ...mail })),
      ...posts.map((post) => ({ ...row, channelId: 1, ...post })),
    ],
    suppressed: [],
  }).violations;
}

test.each([
  ['a clean send', {}],
  ['a mail and a post cut off by a kill', { mails: [STOPPED], posts: [STOPPED], blows: [KILL] }],
  ['a drop', { mails: [CUT_OFF], offer: { fault: 'dropped after the dot, mail kept' } }],
])('the judge of the fault run accepts %s', (_, given) => {
  expect(violations(given)).toEqual([]);
});

test.each([
  ['a second copy', { copies: 2 }],
  ['a second copy after a kill', { mails: [STOPPED], copies: 2, blows: [KILL] }],
  ['a submitted mail that never came', { copies: 0 }],
  ['a mail with no row', { mails: [] }],
  ['a second row', { mails: [{}, { state: 'failed' }] }],
  ['a mail left queued', { mails: [{ state: 'queued' }], copies: 0, blows: [KILL] }],
  ['a failure with no refusal', { mails: [{ state: 'failed' }], copies: 0, blows: [KILL] }],
  ['an unknown mail with no drop', { mails: [CUT_OFF], blows: [KILL] }],
  ['an unknown mail after a mere freeze', { mails: [STOPPED], blows: [FREEZE] }],
  [
    "an unknown mail of the other mailer's",
    { mails: [STOPPED], offer: { mailer: 1 }, blows: [KILL] },
  ],
  ['an unknown mail long before a kill', { mails: [STOPPED], offer: { number: 1 }, blows: [KILL] }],
  ['a second post', { posted: 2 }],
  ['a post with no row', { posts: [] }],
  ['an unknown post after a mere freeze', { posts: [STOPPED], blows: [FREEZE] }],
  [
    'an unknown post long before a kill',
    { posts: [STOPPED], blows: [{ ...KILL, from: 60_000, to: 60_100 }] },
  ],
])('the judge of the fault run refuses %s', (_, given) => {
  expect(violations(given)).toHaveLength(1);
});
