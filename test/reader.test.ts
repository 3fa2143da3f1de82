import { sendNow } from '@offprint/flows';
import { startMailer } from '@offprint/mailer';
import { countSubscribers, votesOf } from '@offprint/subscribers';
import {
  ABOUT,
  accessibilityFaults,
  addPapers,
  addSubscriber,
  freePort,
  linkIn,
  newPage,
  running,
  startRelay,
  testInstance,
  testQueues,
} from '@offprint/testing';
import { startWeb } from '@offprint/web';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';

const READER = 'reader@example.org';

async function openService() {
  const relay = await startRelay();
  const instance = await testInstance({ SMTP_URL: relay.url, PORT: String(await freePort()) });
  const papers = await addPapers(instance, [
    {
      title: 'Regret of $T^{5/4}\\sqrt{\\frac{a^{b_c}}{d}}$ with verifiable rewards',
      listedOn: '2026-07-31',
      upvotes: 12,
      commentCount: 2,
    },
    {
      title: 'A talking kettle',
      abstract: ABOUT.speech,
      authors: ['José Müller'],
      listedOn: '2026-07-31',
    },
    { title: 'Checkers that check', listedOn: '2026-07-30', codeUrl: 'https://example.org/code' },
  ]);
  const { db } = instance;
  const thread = await db
    .insertInto('threads')
    .values({ name: 'Checkers', rising: true, growth: 3 })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('threadPapers')
    .values(papers.map(({ id }) => ({ paperId: id, threadId: thread.id })))
    .execute();
  const queues = await testQueues(instance);
  running(await startWeb(instance, queues));
  running(await startMailer(instance, queues));
  return { instance, relay, papers, url: instance.settings.publicUrl };
}

function journey(page: Page) {
  return {
    press: (name: string) => page.getByRole('button', { name, exact: true }).first().click(),
    follow: (name: string | RegExp) => page.getByRole('link', { name }).first().click(),
    titles: () => page.locator('.card-title').allTextContents(),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
  };
}

test('a visitor browses and searches without JavaScript', async (context) => {
  const page = await newPage(context, { javaScriptEnabled: false });
  const { url } = await openService();
  const { press, follow, titles, sees } = journey(page);
  await page.goto(`${url}/papers`);
  expect(await page.locator('.card-title math').count()).toBe(1);
  await follow('Previous day');
  expect(await titles()).toEqual(['Checkers that check']);
  await follow('Week view');
  await page.getByLabel('Topic').selectOption('speech');
  await press('Filter');
  expect(await titles()).toEqual(['A talking kettle']);

  await follow('Search');
  await page.getByRole('searchbox').fill('muller');
  await press('Search');
  await sees('1 result');
  expect(await page.locator('mark').allTextContents()).toEqual(['Müller']);
  await follow('A talking kettle');
  await sees('@misc{muller2026talking');
  await page.getByRole('link', { name: 'Checkers', exact: true }).click();
  await sees('Rising thread');
  await follow('Speech and audio');
  await follow('Get it by mail');
  expect(await page.getByLabel('Speech and audio').isChecked()).toBe(true);
});

test('a reader signs up, votes, tunes, asks why, moves and leaves without JavaScript', async (context) => {
  const page = await newPage(context, { javaScriptEnabled: false });
  const { url, relay, papers, instance } = await openService();
  const { press, follow, titles, sees } = journey(page);
  await page.goto(url);
  await page.getByLabel('RL with verifiable rewards').check();
  await press('Show matching papers');
  expect(await titles()).toHaveLength(2);
  await page.getByLabel('Email').fill(READER);
  await press('Subscribe');
  await page.goto(linkIn(await relay.next(READER), '/confirm/'));
  await press('Confirm');
  const first = await relay.next(READER);
  expect(first.subject).toMatch(/^Regret of .* 31 Jul$/);

  await page.context().clearCookies();
  await page.setContent(first.html ?? '');
  await follow('More like this');
  const pressed = page.locator('[aria-pressed=true]');
  expect(await pressed.count()).toBe(0);
  await press('More like this');
  await pressed.click();
  expect(await pressed.count()).toBe(0);

  await follow('My digest');
  await page.getByLabel('Email').fill(READER);
  await press('Mail me a link');
  await page.goto(linkIn(await relay.next(READER), '/sign-in/'));
  await press('Sign in');
  await sees('2 papers, sent');
  await page.getByRole('heading', { name: 'Authors and words' }).click();
  await page.getByLabel('Followed authors').fill('Ada Example, Jose Muller');
  await page.getByLabel('Muted words').fill('checkers that');
  await page.getByRole('radio', { name: 'Weekly', exact: true }).check();
  await page.getByLabel('Day of the week').selectOption('3');
  await press('Preview last week');
  await sees('By Jose Muller, whom you follow');
  expect(await titles()).not.toContain('Checkers that check');
  await press('Save');
  await sees('Wed 5 Aug, 07:00');

  await follow('Taste');
  const buffer = Buffer.from('@article{a, title = {A {Seed} Paper}, abstract = {About lichens.}}');
  await page
    .getByLabel('BibTeX')
    .setInputFiles({ name: 'zotero.bib', mimeType: 'text/plain', buffer });
  await press('Add papers');
  await sees('A Seed Paper');
  await follow('Past digests');
  await page.getByLabel('A paper’s title').fill(papers[2]?.url ?? '');
  await press('Explain');
  await sees('It was sent to you on Friday 31 July 2026');

  await follow('Account');
  await page.getByLabel('New address').fill('moved@example.org');
  await press('Change address');
  await page.goto(linkIn(await relay.next('moved@example.org'), '/confirm/'));
  await press('Confirm');
  await page.goto(`${url}/preferences/account`);
  expect((await (await page.request.get(`${url}/preferences/export`)).json()).email).toBe(
    'moved@example.org',
  );
  await page.getByLabel('I am sure').check();
  await press('Erase my data');
  await sees('Your data is erased');
  expect((await countSubscribers(instance.db)).active).toBe(0);
});

test('with JavaScript a vote is cast in place, and one that fails says so', async (context) => {
  const page = await newPage(context);
  const { instance, relay } = await openService();
  const { press, sees } = journey(page);
  const reader = await addSubscriber(instance, READER);
  await sendNow(instance);
  const link = linkIn(await relay.next(READER), '/digests/');
  const votes = async () => [...(await votesOf(instance.db, reader.id)).values()];
  const pressed = page.locator('[aria-pressed=true]');
  await page.goto(link);
  await press('Less like this');
  await pressed.waitFor();
  expect([await votes(), page.url()]).toEqual([['dislike'], link]);
  // Any sooner, it would be a double tap.
  await pressed.click({ delay: 700 });
  await pressed.waitFor({ state: 'detached' });
  expect(await votes()).toEqual([]);

  await instance.db.deleteFrom('digests').execute();
  await press('More like this');
  await sees('There is no such digest');
});

test("a mail's vote link is one press in the reader's own browser, and none in a scanner's", async (context) => {
  const page = await newPage(context);
  const { instance, relay, url } = await openService();
  const { sees } = journey(page);
  const reader = await addSubscriber(instance, READER);
  await sendNow(instance);
  const { html = '' } = await relay.next(READER);
  const [like, dislike, secondLike] = [...html.matchAll(/href="([^"]*\?(?:dis)?like=[^"]*)"/g)].map(
    ([, link]) => link,
  );
  const votes = async () => [...(await votesOf(instance.db, reader.id)).values()].sort();
  const pressed = page.locator('[aria-pressed=true]');

  for (const link of [dislike, like]) await page.goto(link, { waitUntil: 'networkidle' });
  expect(await votes()).toEqual([]);
  await page.getByRole('button', { name: 'More like this' }).first().dblclick({ delay: 80 });
  await sees('Counted');
  await page.waitForLoadState('networkidle');
  expect(await votes()).toEqual(['like']);

  for (const link of [secondLike, secondLike, dislike]) {
    await page.goto('about:blank');
    await page.goto(link);
    await sees('Counted');
  }
  expect(await votes()).toEqual(['dislike', 'like']);
  await pressed.first().click({ delay: 700 });
  await sees('Undone');
  await page.reload({ waitUntil: 'networkidle' });
  expect(await votes()).toEqual(['like']);

  const other = await addSubscriber(instance, 'other@example.org');
  await page.context().clearCookies();
  await page
    .context()
    .addCookies([
      { name: 'offprint_session', value: instance.tokens.sign('session', other.id, 0), url },
    ]);
  await page.goto(like, { waitUntil: 'networkidle' });
  expect(await votes()).toEqual(['like']);
});

test.for([false, true])(
  'a signed-in reader votes while browsing, with JavaScript %s',
  async (javaScriptEnabled, context) => {
    const page = await newPage(context, { javaScriptEnabled });
    const { url, instance } = await openService();
    const { press, follow } = journey(page);
    const reader = await addSubscriber(instance, READER);
    const votes = async () => [...(await votesOf(instance.db, reader.id)).values()];
    const pressed = page.locator('[aria-pressed=true]');
    await page.goto(`${url}/search?q=kettle`);
    expect(await page.locator('.votes').count()).toBe(0);

    const value = instance.tokens.sign('session', reader.id, 0);
    await page.context().addCookies([{ name: 'offprint_session', value, url }]);
    await page.reload();
    await press('More like this');
    await pressed.waitFor();
    expect([await votes(), new URL(page.url()).search]).toEqual([['like'], '?q=kettle']);
    await follow('A talking kettle');
    await page.getByRole('heading', { level: 1, name: 'A talking kettle' }).waitFor();
    await pressed.click();
    await pressed.waitFor({ state: 'detached' });
    expect(await votes()).toEqual([]);
  },
);

test('no page has a serious axe finding, spills off a phone, or asks anyone else for anything', async (context) => {
  const page = await newPage(context, { viewport: { width: 360, height: 700 } });
  const { url, instance, papers, relay } = await openService();
  const reader = await addSubscriber(instance, READER, { length: 1 });
  await sendNow(instance);
  await page
    .context()
    .addCookies([
      { name: 'offprint_session', value: instance.tokens.sign('session', reader.id, 0), url },
    ]);
  const faults: string[] = [];
  page.on(
    'request',
    (request) => void (request.url().startsWith(url) || faults.push(request.url())),
  );
  page.on(
    'console',
    (message) => void (/Content Security/.test(message.text()) && faults.push(message.text())),
  );

  const paths = [
    '/',
    '/subscribe',
    '/papers',
    `/papers/${papers[0]?.id}`,
    '/search?q=rewards',
    '/topics',
    '/topics/rlvr',
    '/threads',
    '/threads/1',
    '/sign-in',
    '/nope',
    '/preferences',
    '/preferences/taste',
    '/preferences/tune',
    '/papers?sort=me',
    '/preferences/digests?paper=1',
    '/preferences/account',
  ];
  const mailed = [
    linkIn(await relay.next(READER), '/digests/'),
    instance.links.unsubscribe(reader.id),
    instance.links.confirm(1),
  ];
  for (const address of [...paths.map((path) => url + path), ...mailed]) {
    await page.goto(address);
    if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
      faults.push(`${address} is too wide`);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      faults.push(
        ...(await accessibilityFaults(page)).map((fault) => `${address} ${colorScheme} ${fault}`),
      );
    }
  }
  expect(faults).toEqual([]);
});
