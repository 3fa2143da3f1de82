import { UserError } from '@offprint/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Environment } from '../src/environment.ts';
import { deadLinkWarning, readSettings } from '../src/settings.ts';
import { variables } from '../src/variables.ts';

const RELAY = { SMTP_URL: 'smtp://mail.example.org', MAIL_FROM: 'papers@example.org' };

function complaint(environment: Environment): string | undefined {
  try {
    deadLinkWarning(readSettings(environment));
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

test('with nothing set, or only blanks, Offprint stays on this machine', () => {
  const blanks = Object.fromEntries(Object.keys(variables.shape).map((name) => [name, ' ']));
  expect(readSettings(blanks)).toEqual(readSettings({}));
  expect(readSettings({ XDG_DATA_HOME: '/srv' })).toMatchObject({
    databaseUrl: undefined,
    dataDir: '/srv/offprint',
    topicsDir: '/srv/offprint/topics',
    web: { host: '127.0.0.1' },
    publicUrl: 'http://127.0.0.1:3000',
    mail: { relay: undefined },
  });
});

test.each<[string, Environment]>([
  ['PORT', { PORT: '70000' }],
  ['PORT', { PORT: '80a' }],
  ['HOST', { HOST: 'http://example.org' }],
  ['HOST', { HOST: 'localhost:3000' }],
  ['DATABASE_URL', { DATABASE_URL: 'mysql://ada:hunter2@db/papers' }],
  ['DATABASE_URL', { DATABASE_URL: 'postgres://ada:hunter2#@db/papers' }],
  ['REDIS_URL', { REDIS_URL: 'localhost:6379' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'https://example.org/papers' }],
  ['OFFPRINT_OFFLINE', { OFFPRINT_OFFLINE: 'perhaps' }],
  ['OFFPRINT_SECRET', { OFFPRINT_SECRET: 'hunter2' }],
  ['OFFPRINT_METRICS_TOKEN', { OFFPRINT_METRICS_TOKEN: 'hunter2' }],
  ['OFFPRINT_ALERT_WEBHOOK_URL', { OFFPRINT_ALERT_WEBHOOK_URL: 'ftp://example.org/hunter2' }],
  ['OFFPRINT_DEFAULT_TIME_ZONE', { OFFPRINT_DEFAULT_TIME_ZONE: 'Mars/Olympus' }],
  ['OFFPRINT_TRUSTED_PROXIES', { OFFPRINT_TRUSTED_PROXIES: '10.0.0.0/33' }],
  ['OFFPRINT_SIGNUP_DOMAINS', { OFFPRINT_SIGNUP: 'domains' }],
  ['MAIL_FROM', { MAIL_FROM: 'a@example.org\r\nBcc: b@example.org' }],
  ['MAIL_FROM', { SMTP_URL: RELAY.SMTP_URL }],
  ['SMTP_URL', { OFFPRINT_ALERT_EMAIL: 'operator@example.org' }],
  ['SMTP_URL', { SMTP_URL: 'smtp://ada:100%hunter2@mail.example.org' }],
  ['SMTP_PASSWORD', { ...RELAY, SMTP_USER: 'ada' }],
  ['DKIM_SELECTOR', { DKIM_KEY_FILE: 'dkim.pem' }],
  ['IMAP_URL', { IMAP_URL: 'imaps://ada:hunter2@mail.example.org/100%' }],
  ['IMAP_URL', { IMAP_PASSWORD: 'hunter2' }],
  ['HTTPS_PROXY', { HTTPS_PROXY: 'http://ada:hunter2@' }],
])('a wrong or missing %s is named, and no value is repeated: %j', (name, environment) => {
  expect(complaint(environment)).toMatch(new RegExp(`^${name} must `));
  expect(complaint(environment)).not.toContain('hunter2');
});

test('every wrong variable is reported at once', () => {
  expect(complaint({ PORT: 'x', OFFPRINT_DEFAULT_HOUR: '24' })?.split('\n')).toEqual([
    'PORT must be a whole number from 0 to 65535',
    'OFFPRINT_DEFAULT_HOUR must be a whole number from 0 to 23',
  ]);
});

test('any value of any variable is either taken or refused by name', () => {
  const parts = [
    'smtp://',
    'imaps://',
    'https://',
    'postgres://',
    'a:b@',
    'host',
    '.',
    ':',
    '/',
    '%',
    '?',
    '[',
    ']',
    '0',
    ' ',
    '\n',
    'é',
  ];
  const value = fc.array(fc.constantFrom(...parts), { maxLength: 6 }).map((some) => some.join(''));
  const property = fc.property(
    fc.constantFrom(...Object.keys(variables.shape)),
    value,
    (name, text) => {
      expect(complaint({ ...RELAY, [name]: text }) ?? 'TAKEN').toMatch(/^[A-Z_]{4,}\b/);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test('a relay elsewhere needs TLS, and its account may be escaped in the address', () => {
  const relayOf = (url: string): unknown => readSettings({ ...RELAY, SMTP_URL: url }).mail.relay;
  expect(relayOf('smtp://a%40b.org:p%2Fw@mail.example.org')).toMatchObject({
    port: 587,
    tls: 'starttls',
    user: 'a@b.org',
    password: 'p/w',
  });
  expect(relayOf('smtps://mail.example.org')).toMatchObject({ port: 465, tls: 'implicit' });
  expect(relayOf('smtp://[::1]:1025')).toMatchObject({ host: '::1', tls: 'off' });
});
