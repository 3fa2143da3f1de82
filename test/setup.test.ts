import { buildDigests, createMailer } from '@offprint/flows';
import {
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
import { expect, type TestContext, test } from 'vitest';

const PASSWORD = 'a password for tests';
const PHONE = { viewport: { width: 360, height: 740 } };

async function signedIn(context: TestContext, options: Parameters<typeof newPage>[1]) {
  const page = await newPage(context, options);
  const relay = await startRelay();
  const instance = await testInstance({
    PORT: String(await freePort()),
    OFFPRINT_ADMIN_PASSWORD: PASSWORD,
    OFFPRINT_DEFAULT_HOUR: '8',
    SMTP_URL: relay.url,
  });
  running(await startWeb(instance, await testQueues(instance)));
  await page.goto(`${instance.settings.publicUrl}/admin`);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  async function press(name: string, role: 'button' | 'link' = 'button'): Promise<string> {
    const loaded = page.waitForEvent('load');
    await page.getByRole(role, { name, exact: true }).first().click();
    await loaded;
    return page.locator('main').innerText();
  }
  await page.getByRole('navigation', { name: 'Admin' }).waitFor();
  return { page, relay, instance, press };
}

async function expectFit(page: Page): Promise<void> {
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  expect(await accessibilityFaults(page)).toEqual([]);
}

test('a new operator follows the checklist on a phone', async (context) => {
  const { page, relay, instance, press } = await signedIn(context, PHONE);
  expect(await page.locator('main').innerText()).toMatch(/^Set up Offprint.*0 of 4 steps/s);
  await expectFit(page);
  await page.getByLabel('Your address').fill('head@example.org');
  expect(await press('Send a test mail')).toContain('1 of 4 steps');

  await press('Settings', 'link');
  expect(await page.getByLabel('Default hour').isDisabled()).toBe(true);
  await page.getByLabel('Name', { exact: true }).fill('Lichen Papers');
  await page.getByLabel('Accent colour').fill('#14532d');
  await press('Save');
  expect(await page.locator('.wordmark').innerText()).toBe('Lichen Papers.');
  expect(
    await page.evaluate('getComputedStyle(document.querySelector(".primary")).borderColor'),
  ).toBe('rgb(20, 83, 45)');
  await expectFit(page);

  await press('Overview', 'link');
  await press('Invite colleagues', 'link');
  await page
    .getByLabel('Addresses')
    .fill('To: Lee, Ada <ada@example.org>; ben@example.org; Cy <cy@example>');
  await page.getByLabel('Into a new group').fill('地衣 Lab');
  expect(await press('Check the list')).toMatch(/2 to invite.*1 entry not understood.*cy@/s);
  await expectFit(page);
  const mailer = await createMailer(instance);
  expect(await mailer.send()).toBe(0);
  expect(await press('Send 2 invitations')).toContain('Invited 2 people');
  expect(await mailer.send()).toBe(2);
  expect((await relay.next('ada@example.org')).text).toContain('地衣 Lab');

  await press('Overview', 'link');
  await press('Invite colleagues', 'link');
  const csv =
    'Name;E-Mail;Status\r\nAda;ADA@example.org;active\r\nDi;di@example.org;active\r\nEd;ed@example.org;unsubscribed';
  const file = {
    name: 'lab.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`\ufeff${csv}`, 'utf16le'),
  };
  await page.getByLabel('Or a CSV file').setInputFiles(file);
  await page.getByLabel('Or into a new group').fill('地衣 Lab');
  expect(await press('Check the list')).toMatch(/1 already invited.*1 to invite.*1 kept as unsub/s);
  await press('Send 1 invitation');
  await mailer.send();
  expect(relay.mails.map(({ recipient }) => recipient[0]).sort()).toEqual(['a', 'b', 'd', 'h']);

  expect(await press('Overview', 'link')).toContain('3 have yet to accept');
  expect(await press('Hide this list')).not.toContain('steps are done');
});

test('the operator previews, sends, edits and withdraws a note', async (context) => {
  const { page, relay, instance, press } = await signedIn(context, PHONE);
  await addSubscriber(instance, 'ada@example.org');
  await addPapers(instance, [{ title: 'Counting Lichens Quickly' }, {}, {}]);
  await press('Mail', 'link');
  await press('Notes', 'link');
  await page
    .getByLabel('A new note')
    .fill('We meet on Friday.\n\nSign up at https://lab.example.org/rota.');
  await page.getByLabel('Pin a paper').fill('Counting lichens');
  await press('Preview');
  const mail = page.frameLocator('iframe');
  expect(await mail.getByRole('link', { name: 'Counting Lichens Quickly' }).count()).toBe(1);
  expect((await mail.getByText('A note from the editor').boundingBox())?.height).toBeLessThan(20);
  await expectFit(page);

  expect(await press('Add to the next digests')).toContain('No reader has had it.');
  await buildDigests(instance, { occasion: 'now' });
  await (await createMailer(instance)).send();
  await press('Edit', 'link');
  await page
    .getByLabel('Edit the note')
    .fill('We meet on Monday. See https://lab.example.org/rota.');
  expect(await press('Save')).toMatch(/Monday.*Counting Lichens.*1 reader has had it/s);
  await expectFit(page);

  await page.goto(linkIn(await relay.next('ada@example.org'), '/digests/'));
  const link = page.getByRole('link', { name: 'https://lab.example.org/rota' });
  expect(await link.getAttribute('href')).toBe('https://lab.example.org/rota');
  await expectFit(page);
  await page.goto(`${instance.settings.publicUrl}/admin/notes`);
  expect(await press('Withdraw')).toMatch(/withdrawn/i);
});
