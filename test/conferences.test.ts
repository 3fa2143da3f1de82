import { startMailer } from '@offprint/mailer';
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
  until,
} from '@offprint/testing';
import { startWeb } from '@offprint/web';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';

const PASSWORD = 'a password for tests';
const PHONE = { viewport: { width: 360, height: 740 } };
const WIDE = { viewport: { width: 1280, height: 800 } };

async function openService() {
  const relay = await startRelay();
  const given = {
    SMTP_URL: relay.url,
    PORT: String(await freePort()),
    OFFPRINT_ADMIN_PASSWORD: PASSWORD,
  };
  const instance = await testInstance(given);
  const accepted = [
    { title: 'Checkers that check', venue: 'ICLR 2026 Oral' },
    { title: 'Graders that grade', venue: 'ICLR 2026 Poster' },
    { title: 'A talking kettle', venue: 'ICLR 2026 Poster', abstract: ABOUT.speech },
  ];
  await addPapers(instance, accepted, { source: 'iclr-2026', backfill: true });
  const news = await addPapers(
    instance,
    [1, 40, 2].map((upvotes) => ({ title: `Rubric ${upvotes}`, upvotes, listedOn: '2026-07-31' })),
  );
  const { db } = instance;
  const thread = { name: 'Rubrics', rising: true, growth: 3 };
  const { id: threadId } = await db
    .insertInto('threads')
    .values(thread)
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('threadPapers')
    .values(news.map(({ id }) => ({ paperId: id, threadId })))
    .execute();
  const queues = await testQueues(instance);
  running(await startWeb(instance, queues));
  return { instance, queues, relay, url: instance.settings.publicUrl };
}

function journey(page: Page) {
  return {
    press: (name: string) => page.getByRole('button', { name, exact: true }).first().click(),
    follow: (name: string | RegExp) => page.getByRole('link', { name }).first().click(),
    titles: () => page.locator('.card-title').allTextContents(),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    async isSound() {
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(
        page.viewportSize()?.width,
      );
    },
  };
}

test('on a phone, a visitor goes from the day to a thread, and narrows a conference', async (context) => {
  const page = await newPage(context, PHONE);
  const { url } = await openService();
  const { press, follow, titles, sees, isSound } = journey(page);
  await page.goto(`${url}/papers`);
  await follow('Threads');
  expect(await page.locator('header [aria-current]').textContent()).toBe('Papers');
  const lead = page.locator('.thread-leads article');
  expect(await lead.getByRole('link').allTextContents()).toEqual(['Rubrics', 'Rubric 40']);
  expect(await lead.locator('rect').count()).toBe(1);
  await isSound();

  await follow('Conferences');
  await follow('ICLR 2026');
  await follow(/^Poster 2/);
  await page.getByLabel('Search its 3 papers').fill('verifiable');
  await press('Search');
  await page.waitForURL(/q=verifiable/);
  expect(await titles()).toEqual(['Graders that grade']);
  await follow('All tracks');
  await sees(/^2 papers/);
  await isSound();
  await page.goto(`${url}/conferences/iclr-2026`);
  await page
    .locator('aside')
    .getByRole('link', { name: /Speech/ })
    .click();
  await sees('All topics');
  expect(await titles()).toEqual(['A talking kettle']);

  await page.goto(`${url}/topics/rlvr`);
  await follow('Rubrics');
  await sees('Rising thread');
});

test('an operator announces a conference, and a reader votes, sorts it and turns such mail off', async (context) => {
  const page = await newPage(context, { ...WIDE, javaScriptEnabled: false });
  const { instance, queues, relay, url } = await openService();
  const { press, follow, titles, sees } = journey(page);
  const reader = await addSubscriber(instance, 'ada@example.org', {
    topics: ['speech'],
    keywords: ['kettle'],
  });
  await page.goto(`${url}/admin`);
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Sign in');
  await page.goto(`${url}/admin/papers`);
  await follow('Conferences');
  await follow('ICLR 2026');
  await sees('1 reader would get a mail now');
  expect(await titles()).toHaveLength(3);
  await page.getByRole('checkbox').check();
  await press('Announce');
  await sees('the mailer has yet to finish');
  running(await startMailer(instance, queues));
  const mail = await until('the mail', () => relay.mails[0]);

  await page.goto(linkIn(mail, '/digests/'));
  expect(await page.locator('h1').textContent()).toBe('ICLR 2026');
  await page.getByRole('button', { name: /More like this/ }).click();
  await page.locator('[aria-pressed="true"]').waitFor();
  const value = instance.tokens.sign('session', reader.id, reader.sessionEpoch);
  await page.context().addCookies([{ name: 'offprint_session', value, url }]);
  await follow('2 more');
  await follow('For me');
  await sees('Usual order');
  expect((await titles())[0]).toBe('A talking kettle');

  await follow('My digest');
  await page.getByRole('heading', { name: 'The mail' }).click();
  await page.getByLabel('When a conference is announced').selectOption('no');
  await press('Save');
  await page.goto(`${url}/admin/papers/conferences/iclr-2026`);
  await sees('1 submitted');
  const stored = await instance.db.selectFrom('subscribers').select('conferenceMail').execute();
  expect(stored).toEqual([{ conferenceMail: false }]);
});
