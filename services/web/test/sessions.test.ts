import { addSubscriber, linkIn } from '@offprint/testing';
import { DAY, HOUR, MINUTE } from '@offprint/time';
import { expect, test } from 'vitest';
import { openSite, pathOf, tokenOf } from './open-site.ts';

const email = 'ada@example.org';
const cookieOf = ({ cookies: [cookie] }) => `${cookie.name}=${cookie.value}`;
const hiddenFields = (page: string) =>
  [...page.split('</main>')[0].matchAll(/type="hidden" name="([^"]*)" value="([^"]*)"/g)].map(
    ([, name, value]) => [name, value],
  );

test('signing out ends that session and no other, even one in the released form', async () => {
  const { app, form, newMails, signedIn } = await openSite();
  const { cookie: released } = await signedIn(email);
  const cookies = [released];
  for (const _ of [1, 2]) {
    await form('/sign-in', { email });
    cookies.push(cookieOf(await form(pathOf(linkIn((await newMails())[0], '/sign-in/')))));
  }
  const statuses = () =>
    Promise.all(
      cookies.map(
        async (cookie) =>
          (await app.inject({ url: '/preferences', headers: { cookie } })).statusCode,
      ),
    );
  expect(await statuses()).toEqual([200, 200, 200]);
  for (const cookie of cookies.slice(0, 2)) await form('/sign-out', {}, { cookie });
  expect(await statuses()).toEqual([401, 401, 200]);
});

test("the operator's cookie is worth nothing after signing out", async () => {
  const { app, form, adminPassword: password } = await openSite();
  const signIn = async () => cookieOf(await form('/admin/sign-in', { password }));
  const status = async (cookie: string) =>
    (await app.inject({ url: '/admin/record', headers: { cookie } })).statusCode;
  const cookie = await signIn();
  await form('/admin/sign-out', {}, { cookie });
  expect([await status(cookie), await status(await signIn())]).toEqual([401, 200]);
});

test('a sign-in link works once, by page or API, and opening it uses nothing', async () => {
  const { app, form, instance, newMails } = await openSite();
  await addSubscriber(instance, email);
  await form('/sign-in', { email });
  const link = linkIn((await newMails())[0], '/sign-in/');
  for (const _ of [1, 2]) expect((await app.inject(pathOf(link))).statusCode).toBe(200);
  const replies = await Promise.all([form(pathOf(link)), form(pathOf(link))]);
  expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([303, 410]);
  const traded = await app.inject({
    method: 'POST',
    url: '/api/v1/sessions',
    payload: { token: tokenOf(link) },
  });
  expect(traded.statusCode).toBe(410);
});

test('a request past the cap says that nothing was sent, alike for any address', async () => {
  const { form, instance, newMails } = await openSite();
  await addSubscriber(instance, email);
  for (const address of [email, 'nobody@example.org']) {
    for (const _ of [1, 2, 3])
      expect((await form('/sign-in', { email: address })).statusCode).toBe(200);
    const fourth = await form('/sign-in', { email: address });
    expect([fourth.statusCode, fourth.body]).toEqual([
      429,
      expect.stringContaining('No mail was sent'),
    ]);
  }
  expect(await newMails()).toHaveLength(3);
});

test('a stranger who asks all day never leaves a reader without a link that works', async () => {
  const { app, form, clock, instance, newMails } = await openSite();
  await addSubscriber(instance, email);
  const ask = (remoteAddress: string) =>
    app.inject({ method: 'POST', url: '/api/v1/sign-in-links', payload: { email }, remoteAddress });
  let sent = 0;
  for (let hour = 0; hour < 4; hour++) {
    for (const _ of [1, 2]) await ask('192.0.2.1');
    sent += (await newMails()).length;
    clock.advance(HOUR + MINUTE);
  }
  expect(sent).toBe(6);
  for (const _ of [1, 2, 3]) expect((await ask('192.0.2.1')).statusCode).toBe(429);
  expect((await ask('192.0.2.2')).statusCode).toBe(202);
  for (const client of [3, 4, 5]) await ask(`192.0.2.${client}`);
  const [first] = await newMails();
  clock.advance(59 * MINUTE);
  expect((await ask('192.0.2.2')).statusCode).toBe(429);
  expect((await form(pathOf(linkIn(first, '/sign-in/')))).statusCode).toBe(303);
  expect((await ask('192.0.2.2')).statusCode).toBe(202);
});

test('a form that is sent after the session ended is handed back, to be sent again', async () => {
  const { form, clock, signedIn, tokens } = await openSite();
  const { reader, cookie } = await signedIn(email);
  clock.advance(91 * DAY);
  const typed = [
    ['topics', 'rlvr'],
    ['topics', 'speech'],
    ['hour', '9'],
    ['timeZone', 'UTC'],
    ['length', '5'],
  ];
  const refused = await form('/preferences', typed, { cookie });
  expect([refused.statusCode, refused.body]).toEqual([
    401,
    expect.stringContaining('nothing was saved'),
  ]);
  expect(hiddenFields(refused.body)).toEqual(typed);
  const fresh = `offprint_session=${tokens.sign('session', reader.id, 0)}`;
  expect(
    (await form('/preferences', hiddenFields(refused.body), { cookie: fresh })).statusCode,
  ).toBe(303);

  const draft = await form('/admin/topics/moths', {
    text: 'name: Moths',
    basis: 'b',
    action: 'save',
  });
  expect(draft.statusCode).toBe(401);
  expect(draft.body).toContain('action="/admin/topics/moths"');
  expect(hiddenFields(draft.body)).toContainEqual(['text', 'name: Moths']);
});
