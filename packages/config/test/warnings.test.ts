import { expect, test } from 'vitest';
import { readSettings } from '../src/settings.ts';
import { variables } from '../src/variables.ts';
import { environmentWarnings } from '../src/warnings.ts';

test.each([
  ['OFFPRINT_DEFAULT_TIMEZONE', 'Did you mean OFFPRINT_DEFAULT_TIME_ZONE?'],
  ['OFPRINT_OFFLINE', 'Did you mean OFFPRINT_OFFLINE?'],
  ['DATABSE_URL', 'Did you mean DATABASE_URL?'],
  ['STMP_URL', 'Did you mean SMTP_URL?'],
  ['SMTP_PASS', 'Did you mean SMTP_PASSWORD?'],
  ['SMTP_USERNAME', 'Did you mean SMTP_USER?'],
  ['OFFPRINT_PORT', 'Did you mean PORT?'],
  ['SMTP_HOST', 'docs/settings.md lists them all'],
])('%s is named as no setting, without its value', (name, advice) => {
  expect(environmentWarnings({ [name]: 'hunter2' })).toEqual([
    `${name} is not a setting, and is ignored. ${advice}`,
  ]);
});

test("settings, blanks and other programs' variables pass in silence", () => {
  const names = [
    ...Object.keys(variables.shape),
    'HOME',
    'HOSTNAME',
    'POSTGRES_PASSWORD',
    'OFFPRINT_TEST_MODEL_DIR',
    'OFFPRINT_SERVICE_HOST',
    'OFFPRINT_PORT_3000_TCP_ADDR',
  ];
  const environment = Object.fromEntries(names.map((name) => [name, '1']));
  expect(
    environmentWarnings({ ...environment, SMTP_HOST: ' ', OFFPRINT_PORT: 'tcp://192.0.2.1:3000' }),
  ).toEqual([]);
});

test('an abbreviated time zone still works, and the warning says what it is read as', () => {
  const environment = { OFFPRINT_DEFAULT_TIME_ZONE: 'BST' };
  expect(readSettings(environment).signup.defaults.timeZone).toBe('Asia/Dhaka');
  expect(environmentWarnings(environment)).toEqual([
    expect.stringMatching(/^OFFPRINT_DEFAULT_TIME_ZONE is an abbreviation.* read as Asia\/Dhaka/),
  ]);
  for (const zone of ['Europe/London', 'UTC', 'GMT'])
    expect(environmentWarnings({ OFFPRINT_DEFAULT_TIME_ZONE: zone })).toEqual([]);
});
