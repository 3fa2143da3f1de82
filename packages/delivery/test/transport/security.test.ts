import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createServer } from 'node:tls';
import { type Environment, readSettings } from '@offprint/config';
import {
  findProgram,
  need,
  scratchFolder,
  startRelay,
  startStandIn,
  testClock,
} from '@offprint/testing';
import { HOUR } from '@offprint/time';
import type { SMTPServerOptions } from 'smtp-server';
import { expect, it, onTestFinished, type TestContext } from 'vitest';
import { submitDirectly } from '../../src/submit-directly.ts';
import { MESSAGE, openSession, yes } from './session.ts';

function certificate(context: TestContext, name = 'IP:127.0.0.1') {
  const cwd = scratchFolder();
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=relay -keyout key -out cert';
  const flags = [...request.split(' '), '-addext', `subjectAltName=${name}`];
  execFileSync(need(context, findProgram('openssl'), 'openssl'), flags, { cwd, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((file) => readFileSync(join(cwd, file)));
  return { keys: { key, cert }, SMTP_CA_FILE: join(cwd, 'cert') };
}

/** What `offprint mail test` does. */
function testMail(environment: Environment): Promise<string> {
  const outside = { settings: readSettings(environment), clock: testClock(), fetch };
  return submitDirectly(outside, { to: 'ada@example.org', subject: 'Test', text: 'A <b> c' });
}

const LOGIN = { SMTP_USER: 'lab@example.org', SMTP_PASSWORD: 'p@ss:wörd/1' };

async function signInRelay(options: SMTPServerOptions = {}) {
  const signIns: { secret: string | undefined; secure: boolean }[] = [];
  const relay = await startRelay({
    authOptional: false,
    allowInsecureAuth: true,
    ...options,
    onAuth({ username, password, accessToken }, { secure }, done) {
      signIns.push({ secret: password ?? accessToken, secure });
      const isRight = password === LOGIN.SMTP_PASSWORD || accessToken?.startsWith('good');
      if (isRight && username === LOGIN.SMTP_USER) done(null, { user: username });
      else if (accessToken) done(null, { data: { status: '401', schemes: 'bearer' } });
      else done(new Error('5.7.8 Username and Password not accepted'));
    },
  });
  return { ...relay, signIns };
}

it('signs in over STARTTLS and implicit TLS, only to a relay that it can verify', async (context) => {
  const { keys, SMTP_CA_FILE } = certificate(context);
  for (const secure of [false, true]) {
    const relay = await signInRelay({ ...keys, secure });
    const SMTP_URL = secure ? relay.url.replace('smtp', 'smtps') : relay.url;
    const settings = { ...LOGIN, SMTP_URL, SMTP_TLS: 'required' };
    await expect(testMail(settings)).rejects.toThrow(/not trusted.*SMTP_CA_FILE/);
    expect(relay.signIns).toEqual([]);
    expect(await testMail({ ...settings, SMTP_CA_FILE })).toMatch(/^250/);
    expect(relay.signIns).toEqual([{ secret: LOGIN.SMTP_PASSWORD, secure: true }]);
    expect(relay.mails[0]?.html).toContain('A &#60;b&#62; c');
  }
});

it("refuses a trusted certificate for another host's name", async (context) => {
  const { keys, SMTP_CA_FILE } = certificate(context, 'DNS:other.example');
  const relay = await startRelay(keys);
  const settings = { SMTP_URL: relay.url, SMTP_TLS: 'required', SMTP_CA_FILE };
  await expect(testMail(settings)).rejects.toThrow(/Check its host name/);
  const missing = { ...settings, SMTP_CA_FILE: `${SMTP_CA_FILE}.gone` };
  await expect(testMail(missing)).rejects.toThrow(/^Cannot read SMTP_CA_FILE/);
  expect(relay.mails).toEqual([]);
});

it('sends neither password nor mail to a relay that offers no TLS', async () => {
  const relay = await signInRelay({ disabledCommands: ['STARTTLS'] });
  const settings = { ...LOGIN, SMTP_URL: relay.url, SMTP_TLS: 'required' };
  await expect(testMail(settings)).rejects.toThrow(/offers no TLS.*SMTP_TLS=off/);
  expect([relay.signIns, relay.mails]).toEqual([[], []]);
});

it('explains port 465 against 587, both ways round', async () => {
  const plain = await startRelay();
  await expect(testMail({ SMTP_URL: `smtps://127.0.0.1:${plain.port}` })).rejects.toThrow(
    /^[^\n]*does not begin with TLS. Use smtp:\/\/ for port 587[^\n]*$/,
  );
  const silent = createServer({ handshakeTimeout: 100 }).listen(0, '127.0.0.1');
  silent.on('tlsClientError', (_error, socket) => socket.destroy());
  onTestFinished(() => void silent.close());
  await once(silent, 'listening');
  const SMTP_URL = `smtp://127.0.0.1:${(silent.address() as AddressInfo).port}`;
  await expect(testMail({ SMTP_URL })).rejects.toThrow(/as port 465 does, use smtps:\/\//);
});

it('takes a password from the URL or its own setting, and never repeats a wrong one', async () => {
  const relay = await signInRelay({ authMethods: ['LOGIN'] });
  const account = Object.values(LOGIN).map(encodeURIComponent).join(':');
  await testMail({ SMTP_URL: `smtp://${account}@127.0.0.1:${relay.port}` });
  await testMail({ ...LOGIN, SMTP_URL: relay.url });
  const wrong = openSession({ ...LOGIN, SMTP_URL: relay.url, SMTP_PASSWORD: 'mistyped' });
  const outcome = await wrong.submit(MESSAGE, yes);
  const reply = expect.stringContaining('Check SMTP_USER and SMTP_PASSWORD');
  expect(outcome).toMatchObject({ kind: 'refused', lasting: true, reply });
  expect(JSON.stringify(outcome)).not.toContain('mistyped');
  await expect(testMail({ SMTP_URL: relay.url })).rejects.toThrow(/needs SMTP_USER/);
  expect(relay.mails).toHaveLength(2);
});

async function oauthSetUp(answers: object[], more: Environment = {}) {
  const grants: Record<string, string>[] = [];
  const issuer = await startStandIn(async (_url, request) => {
    grants.push(Object.fromEntries(new URLSearchParams(await text(request))));
    return { body: JSON.stringify(answers.shift()) };
  });
  const [relay, clock] = [await signInRelay({ authMethods: ['XOAUTH2'] }), testClock()];
  const client = { SMTP_OAUTH_CLIENT_ID: 'app', SMTP_OAUTH_CLIENT_SECRET: 'hush', ...more };
  const server = { SMTP_URL: relay.url, SMTP_USER: LOGIN.SMTP_USER };
  const session = openSession({ ...server, ...client, SMTP_OAUTH_TOKEN_URL: issuer.url }, clock);
  const send = () => session.submit(MESSAGE, yes).finally(session.close);
  return { grants, relay, clock, send };
}

it('signs in by OAuth2 client credentials, and keeps a token until it is old', async () => {
  const tokens = [{ access_token: 'good-1', expires_in: 3600 }, { access_token: 'good-2' }];
  const { grants, relay, clock, send } = await oauthSetUp(tokens);
  await send();
  await send();
  clock.advance(HOUR);
  await send();
  expect(relay.signIns.map(({ secret }) => secret)).toEqual(['good-1', 'good-1', 'good-2']);
  expect(relay.mails).toHaveLength(3);
  expect(grants[0]).toEqual({
    grant_type: 'client_credentials',
    client_id: 'app',
    client_secret: 'hush',
    scope: 'https://outlook.office365.com/.default',
  });
});

it('explains a refused grant or token, and follows a rotated refresh token', async () => {
  const answers = [
    { error: 'invalid_grant', error_description: 'The secret has expired' },
    { access_token: 'revoked', refresh_token: 'second' },
    { access_token: 'good' },
  ];
  const { grants, send } = await oauthSetUp(answers, { SMTP_OAUTH_REFRESH_TOKEN: 'first' });
  expect([await send(), await send(), await send()]).toMatchObject([
    { lasting: true, reply: 'SMTP_OAUTH_TOKEN_URL gave no token: The secret has expired' },
    { lasting: true, reply: expect.stringContaining('may send as SMTP_USER') },
    { kind: 'submitted' },
  ]);
  expect(grants.map((grant) => grant.refresh_token)).toEqual(['first', 'first', 'second']);
});

it.each([
  ['papers.lab.example', { PUBLIC_URL: 'https://papers.lab.example:8443' }],
  ['lab.example', {}],
  ['lab.example', { PUBLIC_URL: 'http://192.0.2.1' }],
  ['box.lab.example', { PUBLIC_URL: 'https://lab.example', SMTP_EHLO_NAME: 'box.lab.example' }],
])('greets the relay as %s, given %j', async (name, environment) => {
  const greetings: string[] = [];
  const relay = await startRelay({
    onMailFrom(_address, { hostNameAppearsAs }, done) {
      greetings.push(hostNameAppearsAs);
      done();
    },
  });
  await testMail({ SMTP_URL: relay.url, MAIL_FROM: 'papers@lab.example', ...environment });
  expect(greetings).toEqual([name]);
});
