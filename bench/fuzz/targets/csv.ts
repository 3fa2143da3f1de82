import assert from 'node:assert/strict';
import { parseAddress } from '../../../packages/subscribers/src/address.ts';
import { readList } from '../../../packages/subscribers/src/transfer/read-list.ts';
import { assertPrintable, type Target } from '../target.ts';

const TOPICS = [
  { slug: 'rlvr', name: 'Verifiable rewards' },
  { slug: 'gui-agents', name: 'Agents that use screens' },
];

export const csv: Target = {
  samples: [
    'email,name,topics\nann@example.org,"Lée,\nAnn",rlvr gui-agents\nbo@example.org,Bo,\n',
    'Readers;;\r\nE-mail;Status;Hour;Time zone\r\nann@example.org;active;7 pm;Asia/Tokyo\r\n',
    '"Email Address"\tUNSUB_TIME\n"Bo <bo@bücher.example>"\t2026-01-02\n\'=cy@example.org\t\n',
    'Lee, Ann <ann@example.org>; mailto:bo@example.org\ncy@example.org,Verifiable rewards\n',
    'email,Opt-in,Do not email\nann@example.org,yes,\nbo@example.org,no,x\n',
  ],
  words: ['""', '"\n', ',"', '|', 'email', 'topics', 'rlvr', 'unsubscribed', 'a@b.example', '#'],
  read(input): void {
    const list = readList(input, TOPICS);
    assertPrintable(list);
    const addresses = new Set(list.people.map(({ email }) => email.toLowerCase()));
    assert(addresses.size === list.people.length, 'Someone is listed twice');
    for (const { email, topics = [], hour = 0 } of list.people) {
      assert(/^[^\s@,;<>"]+@[a-z\d.-]+$/.test(email), 'An address is not one recipient');
      assert(parseAddress(email) === email, 'An address changes when it is read again');
      assert(Number.isInteger(hour) && hour >= 0 && hour < 24, 'An hour is impossible');
      for (const topic of topics)
        assert(
          TOPICS.some(({ slug }) => slug === topic),
          'Unknown topic',
        );
    }
  },
};
