import { expect, test } from 'vitest';
import {
  applyStored,
  isPublicHost,
  readSettings,
  STORABLE_NAMES,
  settingsWith,
  valueInForce,
  worthStoring,
} from '../src/index.ts';

test('the environment wins over a stored value, unless it is blank', () => {
  const settings = readSettings({ OFFPRINT_NAME: 'Fixed', OFFPRINT_ACCENT: ' ' });
  const { newsletter } = settings;
  applyStored(settings, { OFFPRINT_NAME: 'Stored', OFFPRINT_ACCENT: '#112233' });
  expect(newsletter).toMatchObject({ name: 'Fixed', accent: '#112233' });
  applyStored(settings, {});
  expect(newsletter.accent).toBe('#9a3412');
});

test('every storable setting comes into force as it would from the environment', () => {
  const environment = { SMTP_URL: 'smtp://127.0.0.1:25' };
  const values = {
    OFFPRINT_NAME: 'Lichen Lab',
    OFFPRINT_ACCENT: '#112233',
    MAIL_POSTAL_ADDRESS: '1 Wall Lane',
    MAIL_REPLY_TO: '"Doe, \\"J\\"" <jane@example.org>',
    OFFPRINT_ALERT_EMAIL: 'ops@example.org',
    OFFPRINT_SIGNUP_DOMAINS: 'a.example, b.example',
    OFFPRINT_SIGNUP: 'invitation',
    OFFPRINT_SIGNUPS_PER_CLIENT: '3',
    OFFPRINT_SIGNUPS_PER_HOUR: '4',
    OFFPRINT_DEFAULT_TOPICS: 'rag, wall_lichens',
    OFFPRINT_DEFAULT_HOUR: '0',
    OFFPRINT_DEFAULT_TIME_ZONE: 'Europe/Paris',
    OFFPRINT_DEFAULT_TEMPLATE: 'compact',
  };
  const settings = readSettings(environment);
  expect(worthStoring(settings, values)).toEqual(values);
  expect(applyStored(settings, values)).toEqual([]);
  expect(settings).toEqual({
    ...readSettings({ ...environment, ...values }),
    environment,
    stored: values,
  });
  expect(STORABLE_NAMES.map((name) => valueInForce(settings, name))).toEqual(Object.values(values));
});

test('a default is not stored, so a later variable can still imply another', () => {
  const settings = readSettings({});
  const stored = worthStoring(settings, { OFFPRINT_NAME: 'Lab', OFFPRINT_SIGNUP: 'open' });
  expect(stored).toEqual({ OFFPRINT_NAME: 'Lab' });
  const later = readSettings({ OFFPRINT_SIGNUP_DOMAINS: 'example.edu' });
  expect(settingsWith(later, stored).signup.policy).toBe('domains');
  const open = { OFFPRINT_SIGNUP: 'open', OFFPRINT_SIGNUP_DOMAINS: 'example.edu' };
  expect(worthStoring(settings, open)).toEqual(open);
});

test('a stored value that the environment no longer allows is left out alone', () => {
  const settings = readSettings({});
  const stored = { OFFPRINT_ALERT_EMAIL: 'ops@example.org', OFFPRINT_SIGNUP: 'invitation' };
  expect(applyStored(settings, stored)).toEqual([expect.stringContaining('OFFPRINT_ALERT_EMAIL')]);
  expect([settings.alerts.email, settings.signup.policy]).toEqual([undefined, 'invitation']);
});

test('only a host that means the same from anywhere is public', () => {
  const near = ['localhost', 'a.localhost', '127.0.0.1', '[::1]', '0.0.0.0', '192.168.1.5', 'box'];
  expect([...near, 'box.local', '[fd00::1]'].filter(isPublicHost)).toEqual([]);
  const far = ['papers.example.org', 'example.org.', 'local.example', '93.184.216.34'];
  expect(far.filter(isPublicHost)).toEqual(far);
});
