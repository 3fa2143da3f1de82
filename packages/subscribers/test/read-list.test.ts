import { UserError } from '@offprint/errors';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAddress } from '../src/address.ts';
import { defuseFormula } from '../src/transfer/csv-rows.ts';
import { type List, readList } from '../src/transfer/read-list.ts';

const TOPICS = [
  { slug: 'rlvr', name: 'Verifiable rewards' },
  { slug: 'gui-agents', name: 'Agents that use screens' },
];

function read(input: string | Buffer): List {
  return readList(Buffer.from(input), TOPICS);
}

const PLAIN = 'email,name,topics\nann@example.org,Lée,rlvr gui-agents\nbo@example.org,Bo,\n';

test.each<[string, string | Buffer]>([
  ['commas', PLAIN],
  ['a code fence and a NUL in a name', `\`\`\`csv\n${PLAIN.replace('Bo', 'B\0o')}\`\`\``],
  ['semicolons after a hint', `sep=;\n${PLAIN.replaceAll(',', ';')}`],
  ['tabs in UTF-16', Buffer.from(`\ufeff${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
  ['bars in Windows-1252', Buffer.from(PLAIN.replaceAll(',', ' | '), 'latin1')],
  ['spaces', 'email  topics\nann@example.org  rlvr gui-agents\nbo@example.org'],
  ['a BOM and bare CRs', `\ufeff${PLAIN.replaceAll('\n', '\r')}`],
  ['a title and empty rows', `Email,,\nFrom lab@example.org,,\n,,\n${PLAIN}\n,,\n`],
  ['other header names', PLAIN.replace('email,name,topics', ' E-Mail Address ,Name,TOPIC')],
  ['a question as the header', PLAIN.replace('email', 'What is your e-mail?')],
  [
    'names beside addresses',
    'email,topics\n"Lée, Ann <ann@example.org>","RLVR; gui-agents"\nmailto:bo@example.org,N/A',
  ],
  [
    'unquoted topics, one by name',
    'email,topics\nann@example.org,Verifiable rewards,gui-agents\n"Bo" <bo@example.org>',
  ],
  ['full-width topics', 'email,topics\nann@example.org,ｒｌｖｒ|gui-agents\nbo@example.org'],
  ['no header', 'ann@example.org,rlvr|gui-agents\n\n"Li, Bo" <bo@example.org>;'],
])('a list with %s is read', (_, input) => {
  const { people, badRows } = read(input);
  expect(badRows).toEqual([]);
  expect(people).toEqual([
    { email: 'ann@example.org', standing: 'active', topics: ['rlvr', 'gui-agents'] },
    { email: 'bo@example.org', standing: 'active' },
  ]);
});

test.each([
  'To: Ann Lee <ann@example.org>; "Li; Bo" <bo@example.org>',
  'Ann Lee <ann@example.org> Bo Li <bo@example.org>',
  'ann@example.org bo@example.org',
  'ann@example.org <ann@example.org>,\n\tbo@example.org <bo@example.org>',
  'Ann Lee (ann@example.org); Li, Bo (Lab) [mailto:bo@example.org]',
  '李安 <ann@example.org>；李波 <bo@example.org>',
])('the pasted line %j gives both addresses', (line) => {
  const { people, badRows } = read(line);
  expect(people.map(({ email }) => email)).toEqual(['ann@example.org', 'bo@example.org']);
  expect(badRows).toEqual([]);
});

test('a wrong entry in a To line is named, and loses no other', () => {
  const { people, badRows } = read('Cy Ng; Ann <ann@example.org>; di@example; bo@example.org');
  expect(people.map(({ email }) => email)).toEqual(['ann@example.org', 'bo@example.org']);
  expect(badRows.map(({ reason }) => reason.split('"')[1])).toEqual(['Cy Ng', 'di@example']);
});

test('addresses copied from a mail program are read from one line', () => {
  const { people } = read(
    'Lee, Ann <ann@example.org>; bo@example.org, "cy@example.org" <cy@example.org>',
  );
  expect(people.map(({ email }) => email)).toEqual([
    'ann@example.org',
    'bo@example.org',
    'cy@example.org',
  ]);
});

test.each([
  [
    'listmonk',
    'uuid,email,attributes,status',
    ['1,@,"{""a"": 1}",enabled', '2,@,{},blocklisted'],
    'active unsubscribed',
  ],
  [
    'Mailchimp’s leavers',
    '"Email Address",TIMEZONE,UNSUB_TIME',
    ['@,,"2026-01-02 03:04:05"'],
    'unsubscribed',
  ],
  ['Mailchimp’s cleaned', '"Email Address",CLEAN_TIME', ['@,2026-01-02'], 'bounced'],
  [
    'Substack',
    'email,active_subscription,email_disabled',
    ['@,false,false', '@,true,TRUE'],
    'active unsubscribed',
  ],
  [
    'Buttondown',
    'email,subscriber_type,unsubscription_date',
    [
      '@,churned,',
      '@,unactivated,',
      '@,regular,2026-01-02',
      '@,undeliverable,',
      '@,complained,2026-01-02',
    ],
    'active unconfirmed unsubscribed bounced complained',
  ],
  ['a spreadsheet', 'Email,Subscribed?', ['@,yes', '@,No'], 'active unsubscribed'],
])('the statuses of %s are understood', (_, header, rows, standings) => {
  const lines = rows.map((row, at) => row.replace('@', `r${at}@example.org`));
  expect(
    read([header, ...lines].join('\n'))
      .people.map(({ standing }) => standing)
      .join(' '),
  ).toBe(standings);
});

test('each bad row is named by the line that it starts on, and costs no other row', () => {
  const { people, badRows, repeats, ignoredColumns } = read(`email,note,topics,status,hour,time zone
a@example.org,"two\r\nlines",rlvr,,7 PM,asia/tokyo
nobody,,,,,
b@example.org,"never closed,,,,
c@example.org,5" disk,,,７.0,
d@example.org,,rlvr 蛾,,,
e@example.org,,,,,BST
f@example.org,,,,24,
g@example.org,,,,,Mars
h@example.org,,,,,,extra
,Ann,,,,
A@example.org,,gui-agents,,,
C@example.org,,,unsubscribed,,
i@example.org,,moths,unsubscribed,,`);
  expect(people).toEqual([
    {
      email: 'a@example.org',
      standing: 'active',
      topics: ['rlvr'],
      hour: 19,
      timeZone: 'Asia/Tokyo',
    },
    { email: 'c@example.org', standing: 'unsubscribed', hour: 7 },
    { email: 'i@example.org', standing: 'unsubscribed' },
  ]);
  const causes = {
    4: 'not a mail address',
    5: 'never closed',
    7: 'topic "rlvr 蛾"',
    8: 'Europe/London',
    9: 'whole hour',
    10: 'time zone',
    11: '7 cells',
    12: 'missing',
    13: 'other choices',
  };
  expect(badRows).toEqual(
    Object.entries(causes).map(([line, cause]) => ({
      line: Number(line),
      reason: expect.stringContaining(cause),
    })),
  );
  expect([repeats, ignoredColumns]).toEqual([1, ['note']]);
});

test.each([
  [' \n', 'is empty'],
  ['PK\x03\x04\x14\0', 'Save the sheet as CSV'],
  ['[{"email": "ann@example.org"}]', 'is JSON'],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10', 'not text'],
  ['courriel,état\nann@example.org,parti', 'No column is named "email"'],
  ['ann@example', 'Line 1: "ann@example" is not a mail address'],
  ['Ann Lee\tann@example.org', 'need a header row'],
  ['email,Email\nann@example.org,bo@example.org', 'two columns'],
])('%j is refused with the cause', (input, cause) => {
  expect(() => read(input)).toThrow(cause);
});

test.each(['"', ' ', ',', '<', 'a@', '""\n'])('a long run of %j ends', (unit) => {
  for (const header of ['email,topics\n', ''])
    expect(
      read(`${header}ann@example.org\n${unit.repeat(unit.includes('\n') ? 1000 : 100_000)}`).people,
    ).toHaveLength(1);
});

test('any well-formed table gives back its addresses, whatever the other cells hold', () => {
  const email = fc.stringMatching(/^['=+-]{0,2}[a-z]{1,8}@example\.org$/);
  const note = fc.string({ unit: fc.constantFrom(...'a ,;\t|"\'\n\r@é') });
  const rows = fc.uniqueArray(fc.tuple(note, email, note), {
    minLength: 1,
    selector: (row) => row[1],
  });
  const property = fc.property(
    rows,
    fc.constantFrom(...',;\t|'),
    fc.boolean(),
    (table, delimiter, quoted) => {
      const cells = [['name', 'email', 'note'], ...table.map((row) => row.map(defuseFormula))];
      const { people, badRows } = read(
        stringify(cells, { delimiter, quoted, quoted_match: /[\r\n]/ }),
      );
      expect(badRows).toEqual([]);
      expect(people.map((person) => person.email)).toEqual(table.map((row) => row[1]));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test('damaged files give sound addresses or a plain refusal', () => {
  const stray = fc.oneof(
    fc.constantFrom(...'",;<>\n\r\0 \u00a0\ufeff'),
    fc.string({ unit: 'binary' }),
  );
  const edits = fc.array(fc.tuple(fc.nat(PLAIN.length), fc.nat(3), stray), { maxLength: 6 });
  const property = fc.property(edits, (list) => {
    const damaged = list.reduce(
      (text, [at, cut, sign]) => text.slice(0, at) + sign + text.slice(at + cut),
      PLAIN,
    );
    try {
      return read(damaged).people.every(({ email }) => parseAddress(email) === email);
    } catch (error) {
      return error instanceof UserError;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test.each([
  ['\n', 'more than two million lines'],
  [',', 'Line 2 has more than a million characters'],
])('a file with millions of %j is refused before it is split', (unit, cause) => {
  expect(() => read(`ann@example.org\n${unit.repeat(2_000_001)}`)).toThrow(cause);
});
