import { countSubscribers, subscriberByAddress, suppress } from '@offprint/subscribers';
import { addSubscriber, linkIn, onPostgres, testQueues } from '@offprint/testing';
import { DAY, HOUR, MINUTE } from '@offprint/time';
import { expect, onTestFinished, test } from 'vitest';
import { clientOf } from '../src/http/guards.ts';
import { buildApp } from '../src/index.ts';
import { openSite, pathOf, tokenOf } from './open-site.ts';

const subscription = (email: string, more = {}) =>
  ({
    method: 'POST',
    url: '/api/v1/subscriptions',
    payload: { email, topics: ['rlvr'] },
    ...more,
  }) as const;

test('nobody is subscribed until they press the button behind the mailed link', async () => {
  const { app, db, form, newMails, clock } = await openSite();
  expect((await app.inject(subscription('Ada@Example.ORG'))).statusCode).toBe(202);
  const [mail] = await newMails();
  expect(mail).toMatchObject({ kind: 'confirmation', recipient: 'Ada@example.org' });
  const link = pathOf(linkIn(mail ?? {}, '/confirm/'));

  expect((await app.inject(link)).body).toContain('RL with verifiable rewards');
  expect((await countSubscribers(db)).active).toBe(0);
  const confirmed = await form(link);
  expect(confirmed.cookies).toMatchObject([
    { name: 'offprint_session', httpOnly: true, maxAge: 90 * 86_400 },
  ]);
  expect(await subscriberByAddress(db, 'ada@example.org')).toMatchObject({
    status: 'active',
    topics: ['rlvr'],
  });

  const again = await form(link);
  expect([again.statusCode, again.cookies]).toEqual([200, []]);
  await app.inject(subscription('late@example.org'));
  const late = linkIn((await newMails())[0] ?? {}, '/confirm/');
  clock.advance(4 * DAY);
  expect((await form(pathOf(late))).statusCode).toBe(410);
});

test('bad input gets one clear message in one shape, and the form keeps what was typed', async () => {
  const { app, form, newMails } = await openSite();
  const errorOf = async (payload: unknown) => {
    const headers = { 'content-type': 'application/json' };
    const reply = await app.inject({
      ...subscription(''),
      headers,
      payload: typeof payload === 'string' ? payload : JSON.stringify(payload),
    });
    return `${reply.statusCode} ${reply.json().error.code} ${reply.json().error.message}`;
  };
  const good = { email: 'a@example.org', topics: ['rlvr'] };
  expect(await errorOf({ ...good, topics: ['astrology'] })).toMatch(
    /^400 bad_request Unknown topic "astrology"/,
  );
  expect(await errorOf({ ...good, topics: [] })).toContain('Choose at least one topic');
  expect(await errorOf({ ...good, email: 'a@example.org, b@example.org' })).toContain(
    'is not a mail address',
  );
  expect(await errorOf({ ...good, email: 'a@example.org\r\nBcc: b' })).toContain(
    'is not a mail address',
  );
  for (const timeZone of ['Mars/Olympus', 'BST'])
    expect(await errorOf({ ...good, timeZone })).toContain('a name such as Europe/Paris');
  expect(await errorOf({ topics: ['rlvr'] })).toMatch(/^400 bad_request email: /);
  expect(await errorOf({ ...good, email: 'a\0@example.org' })).toContain('NUL');
  expect(await errorOf('{"email":')).toMatch(/^400 /);
  expect(await errorOf(`${'['.repeat(5000)}${']'.repeat(5000)}`)).toContain('nested');
  expect(await errorOf({ ...good, email: 'a'.repeat(300_000) })).toMatch(/^413 /);

  expect((await form('/subscribe', { action: 'preview', topics: 'astrology' })).statusCode).toBe(
    400,
  );
  const page = await form('/subscribe', { email: '"><b>oops', topics: 'speech' });
  expect(page.statusCode).toBe(400);
  expect(page.body).toContain('value="&#34;&gt;&lt;b&gt;oops"');
  expect(page.body).toContain('value="speech" checked');
  expect(
    (await form('/subscribe', { ...good, topics: 'rlvr', website: 'a robot' })).statusCode,
  ).toBe(200);
  expect(await newMails()).toEqual([]);
});

test("a stranger learns nothing and changes nothing by typing someone's address", async () => {
  const { app, db, clock, instance, newMails } = await openSite();
  await addSubscriber(instance, 'known@example.org', { topics: ['speech'] });
  await suppress(db, {
    email: 'gone@example.org',
    reason: 'complaint',
    evidence: 'abuse',
    createdAt: clock.now(),
  });
  for (const url of ['/api/v1/subscriptions', '/api/v1/sign-in-links']) {
    const answers = new Set();
    for (const name of ['known', 'unknown', 'gone']) {
      const { statusCode, body } = await app.inject(subscription(`${name}@example.org`, { url }));
      answers.add(`${statusCode} ${body}`);
    }
    expect(answers.size).toBe(1);
  }
  const mails = await newMails();
  expect(mails.map(({ kind, recipient }) => `${kind} ${recipient}`).sort()).toEqual([
    'confirmation known@example.org',
    'confirmation unknown@example.org',
    'sign-in known@example.org',
  ]);
  expect((await subscriberByAddress(db, 'known@example.org'))?.topics).toEqual(['speech']);

  const token = tokenOf(linkIn(mails.find(({ kind }) => kind === 'sign-in') ?? {}, '/sign-in/'));
  const trade = () => app.inject({ method: 'POST', url: '/api/v1/sessions', payload: { token } });
  const headers = { authorization: `Bearer ${(await trade()).json().session}` };
  clock.advance(2 * HOUR);
  expect((await trade()).statusCode).toBe(410);
  clock.advance(89 * DAY);
  expect((await app.inject({ url: '/api/v1/me', headers })).json().email).toBe('known@example.org');
  clock.advance(DAY);
  expect((await app.inject({ url: '/api/v1/me', headers })).statusCode).toBe(401);
});

test('the caps hold across routes and processes, and only a trusted proxy can name the client', async (context) => {
  const limits = {
    OFFPRINT_SIGNUPS_PER_CLIENT: '6',
    OFFPRINT_SIGNUPS_PER_HOUR: '14',
    OFFPRINT_TRUSTED_PROXIES: '10.0.0.0/8',
  };
  const { app, form, clock, instance, newMails } = await openSite({
    ...limits,
    ...(await onPostgres(context)),
  });
  const other = await buildApp(instance, await testQueues(instance));
  onTestFinished(() => other.close());
  const from = (remoteAddress: string, client: string) => ({
    remoteAddress,
    headers: { 'x-forwarded-for': client },
  });
  const statuses = async (replies: Promise<{ statusCode: number }>[]) =>
    (await Promise.all(replies)).map(({ statusCode }) => statusCode).sort();

  const spellings = ['victim', 'Victim', 'vic.tim', 'victim+1', 'victim+2'].map(
    (name) => `${name}@example.org`,
  );
  await statuses(
    spellings.map((email, n) =>
      n % 2 ? other.inject(subscription(email)) : form('/subscribe', { email, topics: 'rlvr' }),
    ),
  );
  expect(await newMails()).toHaveLength(3);

  const flood = [0, 1, 2, 3, 4, 5, 6].map((n) =>
    [app, other][n % 2]?.inject(
      subscription(`n${n}@example.org`, from(`2001:db8::${n}`, `192.0.2.${n}`)),
    ),
  );
  expect(await statuses(flood.flatMap((reply) => reply ?? []))).toEqual([
    202, 202, 202, 202, 202, 202, 429,
  ]);
  const proxied = [0, 1, 2, 3].map((n) =>
    app.inject(subscription(`p${n}@example.org`, from('10.0.0.1', `192.0.2.${n}`))),
  );
  expect(await statuses(proxied)).toEqual([202, 202, 202, 429]);

  clock.advance(HOUR);
  const crowd = [0, 1, 2, 3, 4, 5, 6].map((n) =>
    app.inject(subscription(`c${n}@example.org`, from('10.0.0.1', `192.0.2.${n}`))),
  );
  expect(new Set(await statuses(crowd))).toEqual(new Set([202]));
});

test('asking in vain for sign-in links does not hold back a confirmation', async () => {
  const { form, newMails } = await openSite();
  const email = 'new@example.org';
  for (const _ of [1, 2, 3]) await form('/sign-in', { email });
  await form('/subscribe', { email, topics: 'rlvr' });
  expect(await newMails()).toMatchObject([{ kind: 'confirmation', recipient: email }]);
});

test('a client is the same whatever port a proxy forwards', () => {
  const client = (ip: string) => clientOf({ ip } as Parameters<typeof clientOf>[0]);
  expect(['192.0.2.1:5001', '::ffff:192.0.2.1'].map(client)).toEqual(['192.0.2.1', '192.0.2.1']);
  expect(client('[2001:db8::1]:5001')).toBe(client('2001:db8::2'));
});

test('sign-up can be limited to some domains, for new addresses too', async () => {
  const { app, signedIn } = await openSite({ OFFPRINT_SIGNUP_DOMAINS: 'example.edu' });
  const statusFor = async (email: string) => (await app.inject(subscription(email))).statusCode;
  expect([await statusFor('a@cs.example.edu'), await statusFor('a@notexample.edu')]).toEqual([
    202, 403,
  ]);
  const { call } = await signedIn('b@example.edu');
  expect((await call('POST', '/me/address-changes', { email: 'b@example.org' })).statusCode).toBe(
    403,
  );
});

test('sign-up can be by invitation alone', async () => {
  const { app, form } = await openSite({ OFFPRINT_SIGNUP: 'invitation' });
  expect((await app.inject(subscription('a@example.org'))).statusCode).toBe(403);
  expect((await form('/subscribe', { email: 'a@example.org', topics: 'rlvr' })).statusCode).toBe(
    403,
  );
  expect((await app.inject('/')).body).not.toContain('name="email"');
});

test("look-alike addresses cannot use up a subscriber's sign-in mails", async () => {
  const { app, form, instance, newMails } = await openSite();
  await addSubscriber(instance, 'victim@example.org');
  for (const tag of [1, 2, 3, 4]) await app.inject(subscription(`victim+${tag}@example.org`));
  await form('/sign-in', { email: 'victim@example.org' });
  expect((await newMails()).at(-1)).toMatchObject({
    kind: 'sign-in',
    recipient: 'victim@example.org',
  });
});

test('a flood of sign-ups is told when to come back, and locks no reader out', async () => {
  const { app, form, clock, instance, newMails } = await openSite({
    OFFPRINT_SIGNUPS_PER_CLIENT: '2',
    OFFPRINT_SIGNUPS_PER_HOUR: '2',
  });
  await addSubscriber(instance, 'reader@example.org');
  for (const name of ['a', 'b']) await app.inject(subscription(`${name}@example.org`));
  clock.advance(HOUR / 4);
  for (const refused of [
    await app.inject(subscription('c@example.org', { remoteAddress: '192.0.2.1' })),
    await form('/subscribe', { email: 'd@example.org', topics: 'rlvr' }),
  ]) {
    expect([refused.statusCode, refused.headers['retry-after']]).toEqual([429, '2700']);
    expect(refused.body).toContain('Try again in 45 minutes');
  }

  const signIn = async (email: string) => (await form('/sign-in', { email })).statusCode;
  expect(await signIn('reader@example.org')).toBe(200);
  expect((await newMails()).at(-1)).toMatchObject({ kind: 'sign-in' });
  expect([await signIn('e@example.org'), await signIn('f@example.org')]).toEqual([200, 429]);
});

test('a client has 20 previews a minute, by the form and the API together', async () => {
  const { app, form, clock } = await openSite();
  const preview = (remoteAddress?: string) =>
    app.inject({
      method: 'POST',
      url: '/api/v1/previews',
      payload: { topics: ['rlvr'] },
      remoteAddress,
    });
  for (let time = 0; time < 20; time++) expect((await preview()).statusCode).toBe(200);
  const page = await form('/subscribe', { action: 'preview', topics: 'rlvr' });
  expect([page.statusCode, page.headers['retry-after']]).toEqual([429, '60']);
  expect(page.body).toContain('value="rlvr" checked');
  expect((await preview()).json().error.code).toBe('too_many_requests');
  expect((await preview('192.0.2.1')).statusCode).toBe(200);
  clock.advance(MINUTE);
  expect((await preview()).statusCode).toBe(200);
});
