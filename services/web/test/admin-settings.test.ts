import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, readSettings } from '@offprint/config';
import { SHIPPED_TEMPLATES } from '@offprint/digests';
import { addReader, buildDigests, createMailer } from '@offprint/flows';
import { openInstance } from '@offprint/instance';
import { startUpkeep } from '@offprint/operations';
import {
  addPapers,
  addSubscriber,
  runCommand,
  running,
  startRelay,
  testQueues,
  until,
} from '@offprint/testing';
import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../src/app.ts';
import { type AdminSite, adminSite, PASSWORD, textOf } from './admin-site.ts';

/** The same install, as a second process or a restart would open it. */
async function reopen({ environment, clock, log }: AdminSite, changes: Environment = {}) {
  const settings = readSettings({ ...environment, ...changes });
  const instance = await openInstance(settings, 'command', { clock, log });
  onTestFinished(instance.close);
  return instance;
}

async function pageAfterRestart(site: AdminSite, changes: Environment, url: string) {
  const instance = await reopen(site, changes);
  const app = await buildApp(instance, site.queues);
  const { body } = await app.inject({ url, headers: { authorization: `Bearer ${PASSWORD}` } });
  await app.close();
  return body;
}

const ticked = (page: string) =>
  [...page.matchAll(/<h3>(.*?)<\/h3>/g)]
    .map(([, heading]) => textOf(heading))
    .flatMap((heading) => heading.match(/^✓(.*): done$/)?.[1] ?? []);

test('a change reaches pages, styles, a running mailer and commands, with no restart', async () => {
  const relay = await startRelay();
  const site = await adminSite({ SMTP_URL: relay.url });
  const own = join(site.settings.templatesDir, 'digests', 'ours');
  cpSync(join(SHIPPED_TEMPLATES, 'digests', 'compact'), own, { recursive: true });
  const other = await reopen(site);
  const mailer = await createMailer(other);
  running(startUpkeep(other, await testQueues(other), []));
  await site.open('/admin/settings');
  // Its last good version must take the accent too.
  writeFileSync(join(own, 'body.txt'), '{{ broken');

  const notice = await site.press('/admin/settings', {
    OFFPRINT_NAME: 'Lichen <Lab>',
    OFFPRINT_ACCENT: '#14532D',
    OFFPRINT_SIGNUP: 'invitation',
    OFFPRINT_DEFAULT_TEMPLATE: 'ours',
    MAIL_REPLY_TO: 'head@example.org',
    topics: 'speech',
  });
  expect(notice).toContain('No restart is needed');
  expect(await site.record()).toEqual([
    'Changed name to “Lichen <Lab>”, accent colour to “#14532d”, address for replies, who may sign up to “invitation”, default topics to “speech”, default template to “ours”',
  ]);
  const home = await site.open('/');
  expect(home).toContain('<title>Lichen &lt;Lab&gt;</title>');
  const styles = home.match(/"(\/assets\/site\.css[^"]*)"/)?.[1] ?? '';
  expect(styles).toContain('14532d');
  for (const url of [styles, '/assets/site.css', '/assets/icon.svg'])
    expect(await site.open(url)).toContain('#14532d');
  expect(JSON.parse(await site.open('/openapi.json')).info.title).toBe('Lichen <Lab> API');
  const signUp = await site.post('/subscribe', { email: 'x@example.org', topics: 'rlvr' });
  expect(signUp.statusCode).toBe(403);

  await until('the other process to notice', () => other.settings.defaultTemplate === 'ours');
  await addSubscriber(site, 'ada@example.org');
  await addPapers(site, [{}]);
  await buildDigests(other, { occasion: 'now' });
  await mailer.send();
  const mail = await relay.next('ada@example.org');
  expect(mail).toMatchObject({
    from: { name: 'Lichen <Lab>' },
    replyTo: [{ address: 'head@example.org' }],
  });
  expect(String(mail.raw)).toContain('List-Id: "Lichen <Lab>"');
  expect(mail.html).toContain('font:700 22px');
  expect(mail.html).toContain('#14532d');
  expect(mail.html).not.toContain('#9a3412');

  await runCommand(['mail', 'test', 'op@example.org'], site.environment);
  expect((await relay.next('op@example.org')).subject).toBe('A test from Lichen <Lab>');
  expect(ticked(await site.open('/admin/setup'))).toContain('A test mail has passed');

  rmSync(own, { recursive: true });
  await (await createMailer(await reopen(site))).refreshTemplates();
  expect(await site.open('/admin')).toContain('digests/ours, is gone');
});

test('a wrong or fixed value changes nothing, and the form comes back as typed', async () => {
  const site = await adminSite({ OFFPRINT_DEFAULT_HOUR: '9' });
  const refusals = {
    '“Name” must be one line of up to 60 characters': { OFFPRINT_NAME: 'x'.repeat(61) },
    '“Accent colour” must be a colour': { OFFPRINT_ACCENT: 'red;}' },
    '“Allowed domains” must be set': { OFFPRINT_SIGNUP: 'domains' },
    'Default hour is fixed by OFFPRINT_DEFAULT_HOUR': { OFFPRINT_DEFAULT_HOUR: '8' },
    'There is no template "gone"': { OFFPRINT_DEFAULT_TEMPLATE: 'gone' },
    'Unknown topic "gone"': { topics: 'gone' },
  };
  for (const [problem, form] of Object.entries(refusals)) {
    const given = { topics: 'rag', MAIL_POSTAL_ADDRESS: '1 Wall Lane', ...form };
    const { body } = await site.post('/admin/settings', given);
    expect(textOf(body)).toContain(problem);
    expect(body).toContain('value="1 Wall Lane"');
  }
  expect(await site.db.selectFrom('storedSettings').selectAll().execute()).toEqual([]);

  const form = { topics: 'rag', OFFPRINT_NAME: 'Stored', SMTP_URL: 'smtp://127.0.0.1:1' };
  await site.press('/admin/settings', form);
  expect(await site.press('/admin/settings', form)).toBe('Nothing was changed.');
  expect((await reopen(site)).settings.mail.relay).toBeUndefined();
  const page = await pageAfterRestart(site, { OFFPRINT_NAME: 'Fixed' }, '/admin/settings');
  expect(page).toMatch(/value="Fixed"[^>]* disabled>/);
  expect(textOf(page)).toContain('Fixed by OFFPRINT_NAME.');
  await site.press('/admin/settings', { ...form, OFFPRINT_NAME: '' });
  expect(site.settings.newsletter.name).toBe('Offprint');
});

test('the checklist ticks itself, for this relay alone, and leaves when it is done', async () => {
  const relay = await startRelay();
  const site = await adminSite({ SMTP_URL: relay.url, PUBLIC_URL: 'https://papers.example.org' });
  const sendTest = { email: 'op@example.org', back: '/admin' };
  expect(ticked(await site.open('/admin'))).toEqual(['The site has a public address']);

  relay.refuse.sender = () => '550 5.7.1 Not your address';
  const refused = (await site.post('/admin/setup/test-mail', sendTest)).body;
  expect(refused).toContain('Not your address');
  expect(ticked(refused)).toHaveLength(1);
  relay.refuse.sender = undefined;
  expect(await site.press('/admin/setup/test-mail', sendTest)).toContain('The relay took a mail');
  await addPapers(site, [{}]);
  expect(ticked(await site.open('/admin'))).toHaveLength(3);

  await addReader(site, 'admin', 'ada@example.org', {});
  expect(await site.open('/admin')).not.toContain('checklist');
  expect(ticked(await site.open('/admin/setup'))).toHaveLength(4);

  const moved = { MAIL_FROM: 'other@example.org', PUBLIC_URL: 'http://localhost:3000' };
  expect(ticked(await pageAfterRestart(site, moved, '/admin'))).toEqual([
    'Papers are arriving',
    'Readers are invited',
  ]);
  expect(textOf(await pageAfterRestart(site, { SMTP_URL: '' }, '/admin'))).toContain(
    '1 invitation has reached nobody',
  );
  await site.press('/admin/setup/hide');
  expect(await pageAfterRestart(site, moved, '/admin')).not.toContain('checklist');
});
