import { expect, test } from 'vitest';
import { type List, readList } from '../src/transfer/read-list.ts';
import { readMeanings, UnclearListError } from '../src/transfer/read-standing.ts';

function read(column: string, cells: string[], ...statements: string[]): List {
  const rows = cells.map((cell, at) => `r${at}@example.org,"${cell}"`);
  const text = [`email,"${column}"`, ...rows].join('\n');
  return readList(Buffer.from(text), [], readMeanings(statements));
}

function standings(...given: Parameters<typeof read>): string {
  return read(...given)
    .people.map(({ standing }) => standing)
    .join(' ');
}

test.each([
  'Accepts Email Marketing',
  'accepts_marketing',
  'Email Marketing Consent',
  'GDPR consent',
  'Opt-in',
  'optedInToNewsletter',
  'Newsletter?',
  'OK to email',
  'Subscribed',
])('under %j a no is obeyed, and an empty cell is no consent', (column) => {
  expect(standings(column, ['yes', 'No', '', 'TRUE', '0', '2026-01-02', 'NEVER_SUBSCRIBED'])).toBe(
    'active unsubscribed unconfirmed active unsubscribed active unconfirmed',
  );
});

test.each([
  'HasOptedOutOfEmail',
  'Unsubscribed from all email',
  'Marketing opt-out',
  'EMAIL_BLACKLISTED',
  "Don't contact",
])('under %j a mark means that the reader has left', (column) => {
  expect(standings(column, ['yes', 'no', '', '0.0'])).toBe('unsubscribed active active active');
});

test.each([
  ['Would you like to hear from us by email?', 'Yes', 'No'],
  ['No newsletter', '', 'x'],
  ['Consent withdrawn', 'no', 'yes'],
  ['Consent date', '2026-01-02', ''],
  ['Cancelled at', '', '2026-01-02'],
  ['Member', 'yes', 'no'],
  ['Membership', 'current', 'lapsed'],
  ['State', 'active', 'cancelled'],
  ['Einwilligung', 'ja', 'nein'],
  ['不 newsletter', 'no', 'yes'],
  ['Notes', 'met in May', 'Do not email'],
  ['Tags', 'vip', 'vip, unsubscribed'],
])('the column %j stops the import until it is explained', (column, ...cells) => {
  expect(() => read(column, cells)).toThrow(UnclearListError);
  expect(() => read(column, cells)).toThrow(`The column "${column}" may say who wants mail`);
  expect(standings(column, cells, `${column}=ignore`)).toBe('active active');
});

test.each([
  ['Accepts SMS Marketing', 'yes', 'no'],
  ['Tax Exempt', 'yes', 'no'],
  ['State', 'Ohio', 'NY'],
  ['Marital status', 'single', 'married'],
  ['Member since', '2020-01-02', ''],
  ['MEMBER_RATING', '1', '2'],
  ['OPTIN_TIME', '2020-01-02', ''],
  ['OPTIN_IP', '192.0.2.1', ''],
  ['subscription_date', '2020-01-02', ''],
  ['Emails opened', '0', '1'],
  ['Other email', 'no.one@example.org', ''],
  ['Marketing permissions', '', ''],
])('the column %j says nothing of consent', (column, ...cells) => {
  expect(read(column, cells)).toMatchObject({
    people: [{ standing: 'active' }, { standing: 'active' }],
    ignoredColumns: [column],
  });
});

test('the operator says which way a column points, and what a word means', () => {
  expect(standings('Member', ['yes', 'no'], 'member=consent')).toBe('active unsubscribed');
  expect(standings('No newsletter', ['', 'x'], 'No newsletter=opt-out')).toBe(
    'active unsubscribed',
  );
  expect(standings('Status', ['unreachable', 'Hard bounced'])).toBe('bounced bounced');
  expect(() => read('Status', ['active', 'Dormant'])).toThrow('Line 3: "Dormant" under "Status"');
  expect(standings('Status', ['active', 'Dormant'], 'dormant=bounced')).toBe('active bounced');
  expect(() => read('Member', ['no'], 'Membre=consent')).toThrow('No column is named "membre"');
  expect(() => readMeanings(['Member=yes'])).toThrow('COLUMN=consent|opt-out|ignore');
});

test('an abbreviation, which several zones share, is not taken for a time zone', () => {
  const { people, badRows } = read('time_zone', ['BST', 'est', 'IST', 'CEST', 'UTC', 'US/Eastern']);
  expect(people.map(({ timeZone }) => timeZone)).toEqual(['UTC', 'America/New_York']);
  expect(badRows.map(({ line }) => line)).toEqual([2, 3, 4, 5]);
  expect(badRows[0]?.reason).toContain('Europe/London');
});
