import { sendNow } from '@offprint/flows';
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
} from '@offprint/testing';
import { startWeb } from '@offprint/web';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';

const PASSWORD = 'a password for tests';
const [ADA, BO] = ['ada@example.org', 'bo@example.org'];

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first().click();
const follow = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().click();
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test('an invented lab is made, joined, recommends a paper and plans a meeting, on a desk and a phone', async (context) => {
  const desk = await newPage(context, { javaScriptEnabled: false });
  const phone = await newPage(context, {
    viewport: { width: 360, height: 740 },
    colorScheme: 'dark',
  });
  const relay = await startRelay();
  const instance = await testInstance({
    SMTP_URL: relay.url,
    PORT: String(await freePort()),
    OFFPRINT_ADMIN_PASSWORD: PASSWORD,
  });
  await addPapers(instance, [
    { title: 'A talking kettle', abstract: ABOUT.speech, listedOn: '2026-07-31' },
    { title: 'Checkers that check', listedOn: '2026-07-31' },
  ]);
  await addSubscriber(instance, ADA, { topics: ['rag'] });
  const queues = await testQueues(instance);
  running(await startWeb(instance, queues));
  running(await startMailer(instance, queues));
  const url = instance.settings.publicUrl;
  async function fitsThePhone(): Promise<void> {
    expect(await phone.evaluate('document.documentElement.scrollWidth'), phone.url()).toBe(360);
    expect(await accessibilityFaults(phone), phone.url()).toEqual([]);
  }

  await desk.goto(`${url}/admin/groups`);
  await desk.getByLabel('Password').fill(PASSWORD);
  await press(desk, 'Sign in');
  await desk.getByLabel('Name', { exact: true }).fill('Kéttle Lab');
  await desk.getByLabel('RL with verifiable rewards').check();
  await press(desk, 'Make the group');
  await desk.getByLabel('Addresses').fill(ADA);
  await desk.getByLabel('As organisers').check();
  await press(desk, 'Send invitations');
  await sees(desk, 'Invited 1 organiser to the group kettle-lab');

  await phone.goto(linkIn(await relay.next(ADA), '/invitations/'));
  await phone.getByLabel('Your name').fill('Ada');
  await fitsThePhone();
  await press(phone, 'Join');
  await follow(phone, 'Members');
  await phone.getByLabel('Addresses').fill(`Bo <${BO}>`);
  await press(phone, 'Invite');
  await sees(phone, `${BO} is invited`);
  await fitsThePhone();

  await desk.goto(linkIn(await relay.next(BO), '/invitations/'));
  await desk.getByLabel('Your name').fill('Bo');
  await press(desk, 'Join');
  expect((await relay.next(BO)).subject).toContain('Checkers that check');
  await follow(desk, 'Papers');
  await desk
    .locator('.card', { hasText: 'A talking kettle' })
    .getByRole('link', { name: 'Recommend' })
    .click();
  await desk.getByLabel('Why should they read it?').fill('It whistles in <b>six</b> languages');
  await press(desk, 'Recommend');
  expect(await desk.locator('.card:target .recommend').textContent()).toBe('Recommended');

  await sendNow(instance);
  const digest = await relay.next(ADA);
  expect(digest.text).toContain('Bo recommends it: “It whistles in <b>six</b> languages”');
  await phone.goto(linkIn(digest, '/digests/'));
  await sees(phone, 'Recommended in Kéttle Lab');
  await fitsThePhone();
  await follow(phone, 'Kéttle Lab');
  await follow(phone, 'Shortlist');
  await sees(phone, 'It whistles in <b>six</b> languages');
  await fitsThePhone();
  await follow(phone, 'Plan a meeting on it');
  await phone.getByLabel('Presenter').selectOption('Bo');
  await phone.getByLabel('Date').fill('2026-07-31');
  await phone.getByLabel('Time in UTC').fill('16:30');
  await fitsThePhone();
  await press(phone, 'Save');
  await sees(phone, 'Fri 31 Jul, 16:30 · Presented by Bo');
  await fitsThePhone();

  const reminder = await relay.next(BO);
  expect(reminder.text).toContain('You are presenting');
  await desk.goto(linkIn(reminder, '/groups/'));
  const calendar = await fetch((await desk.locator('#calendar pre').textContent()) ?? '');
  expect(await calendar.text()).toContain('DTSTART:20260731T163000Z');
  await follow(desk, 'Members');
  await desk.getByLabel('I am sure').check();
  await press(desk, 'Leave');
  expect(await desk.getByText('Kéttle Lab').count()).toBe(0);
  expect((await desk.goto(`${url}/groups/kettle-lab`))?.status()).toBe(404);
});
