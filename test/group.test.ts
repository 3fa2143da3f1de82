import { startMailer } from '@offprint/mailer';
import {
  ABOUT,
  accessibilityFaults,
  addPapers,
  freePort,
  linkIn,
  newPage,
  running,
  startChat,
  startRelay,
  testInstance,
  testQueues,
} from '@offprint/testing';
import { HOUR } from '@offprint/time';
import { startWeb } from '@offprint/web';
import type { Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';

const PASSWORD = 'a password for tests';
const [ADA, BO, CY] = ['ada@example.org', 'bo@example.org', 'cy@example.org'];

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first().click();
const follow = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().click();
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

test('an empty install becomes an invented lab of three, with a chat post, a recommendation and a meeting, by its pages alone', async (context) => {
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
  const chat = await startChat('slack', instance.clock);
  const queues = await testQueues(instance);
  running(await startWeb(instance, queues));
  running(await startMailer(instance, queues));
  const url = instance.settings.publicUrl;
  const remindersTo = (email: string) =>
    relay.mails.filter(({ recipient, subject }) => recipient === email && /meets/.test(subject));
  async function fitsThePhone(): Promise<void> {
    expect(await phone.evaluate('document.documentElement.scrollWidth'), phone.url()).toBe(360);
    expect(await accessibilityFaults(phone), phone.url()).toEqual([]);
  }

  await desk.goto(`${url}/admin`);
  await desk.getByLabel('Password').fill(PASSWORD);
  await press(desk, 'Sign in');
  await sees(desk, 'Set up Offprint');
  await follow(desk, 'Readers');
  await follow(desk, 'Groups');
  await desk.getByLabel('Name', { exact: true }).fill('Kéttle Lab');
  await desk.getByLabel('RL with verifiable rewards').check();
  await press(desk, 'Make the group');
  await desk.getByLabel('Addresses').fill(ADA);
  await desk.getByLabel('As organisers').check();
  await press(desk, 'Send invitations');
  await sees(desk, 'Invited 1 organiser to the group kettle-lab');
  await desk.getByLabel('Webhook address').fill(chat.url);
  await press(desk, 'Connect');
  await vi.waitFor(() => expect(chat.posts[0]?.body).toContain('Checkers that check'), 60_000);
  await follow(desk, 'Overview');
  await follow(desk, 'Invite colleagues');
  await desk.getByLabel('Addresses').fill(`Cy <${CY}>`);
  await desk.getByLabel('Into a group').selectOption('Kéttle Lab');
  await press(desk, 'Check the list');
  await press(desk, 'Send 1 invitation');
  await desk.goto(linkIn(await relay.next(CY), '/invitations/'));
  await desk.getByLabel('Your name').fill('Cy');
  await press(desk, 'Join');

  await phone.goto(linkIn(await relay.next(ADA), '/invitations/'));
  await phone.getByLabel('Your name').fill('Ada');
  await fitsThePhone();
  await press(phone, 'Join');
  expect((await relay.next(ADA)).subject).toContain('Checkers that check');
  await follow(phone, 'Members');
  await phone.getByLabel('Addresses').fill(`Bo <${BO}>`);
  await press(phone, 'Invite');
  await sees(phone, `${BO} is invited`);
  const tabs = phone.getByRole('navigation', { name: 'Kéttle Lab' });
  const [row, tab] = [await tabs.boundingBox(), await tabs.getByRole('link').first().boundingBox()];
  expect(row?.height, 'the tabs keep to one line').toBeLessThan(1.5 * (tab?.height ?? 0));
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

  instance.clock.advance(26 * HOUR);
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
  await phone.getByLabel('Date').fill('2026-08-01');
  await phone.getByLabel('Time in UTC').fill('16:30');
  await fitsThePhone();
  await press(phone, 'Save');
  await sees(phone, 'Sat 1 Aug, 16:30 · Presented by Bo');
  await fitsThePhone();

  await vi.waitFor(() => expect(remindersTo(BO)).toHaveLength(1), 60_000);
  const [reminder] = remindersTo(BO);
  expect(reminder.text).toContain('You are presenting');
  await desk.goto(linkIn(reminder, '/groups/'));
  const calendar = await fetch((await desk.locator('#calendar pre').textContent()) ?? '');
  expect(await calendar.text()).toContain('DTSTART:20260801T163000Z');
  await follow(desk, 'Members');
  expect(await desk.locator('.people bdi').allTextContents()).toHaveLength(3);
  await desk.getByLabel('I am sure').check();
  await press(desk, 'Leave');
  expect(await desk.getByText('Kéttle Lab').count()).toBe(0);
  expect((await desk.goto(`${url}/groups/kettle-lab`))?.status()).toBe(404);
});
