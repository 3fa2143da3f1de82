import type { Environment } from '@offprint/config';
import { buildDigests, createMailer } from '@offprint/flows';
import { startIngest } from '@offprint/ingest';
import { startMailer } from '@offprint/mailer';
import { listActions, reviewAlerts, SERVICES, startHeartbeats } from '@offprint/operations';
import type { Queues } from '@offprint/queue';
import { listSources, setSourceEnabled } from '@offprint/sources';
import { suppress } from '@offprint/subscribers';
import {
  ABOUT,
  accessibilityFaults,
  addPapers,
  addSubscriber,
  freePort,
  newPage,
  running,
  startRelay,
  startSourceSimulator,
  type TestClock,
  type TestInstance,
  testClock,
  testInstance,
  testQueues,
  until,
} from '@offprint/testing';
import { HOUR } from '@offprint/time';
import { startWeb } from '@offprint/web';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';

const PASSWORD = 'a password for tests';

async function openSite(
  environment: Environment,
  clock?: TestClock,
): Promise<[TestInstance, Queues]> {
  const given = { PORT: String(await freePort()), OFFPRINT_ADMIN_PASSWORD: PASSWORD };
  const instance = await testInstance({ ...given, ...environment }, clock);
  const queues = await testQueues(instance);
  running(await startWeb(instance, queues));
  running(startHeartbeats(instance, queues, SERVICES));
  return [instance, queues];
}

async function signIn(page: Page, { settings }: TestInstance): Promise<void> {
  await page.goto(`${settings.publicUrl}/admin`);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('navigation', { name: 'Admin' }).waitFor();
}

/** Reloads, as an operator would, until the page says it. */
function reloadUntil(page: Page, words: string): Promise<unknown> {
  return until(`the page to say "${words}"`, async () => {
    if ((await page.locator('main').innerText()).includes(words)) return true;
    await page.waitForTimeout(1000);
    await page.reload();
    return false;
  });
}

test('an operator finds a failed source and refetches it, with no JavaScript', async (context) => {
  const page = await newPage(context, { javaScriptEnabled: false });
  const clock = testClock();
  const paper = {
    arxivId: '2607.00001',
    title: 'A paper that was nearly missed',
    abstract: ABOUT.rlvr,
    authors: ['A. Writer'],
    categories: ['cs.AI'],
    announcedOn: '2026-07-31',
    huggingface: { day: '2026-07-31', upvotes: 9 },
  };
  const sources = await startSourceSimulator({ clock, papers: [paper] });
  sources.outages.push({ fault: '403' });
  const [instance, queues] = await openSite(sources.sourceSettings, clock);
  for (const { name } of await listSources(instance.db))
    await setSourceEnabled(instance.db, name, name === 'huggingface', clock.now());
  await instance.db.updateTable('sources').set({ coversFrom: '2026-07-31' }).execute();
  running(startIngest(instance, queues));

  await signIn(page, instance);
  await reloadUntil(page, 'Not read in full: huggingface');
  await page.getByRole('link', { name: 'Ingest' }).click();
  await page.getByRole('link', { name: '31 July: failed' }).click();
  expect(await page.locator('samp').innerText()).toContain('403');

  sources.outages.length = 0;
  await page.getByRole('button', { name: 'Refetch this day' }).click();
  expect(await page.getByRole('status').innerText()).toContain(
    'Asked for huggingface on 2026-07-31 again',
  );
  await reloadUntil(page, 'Complete');
  expect(await instance.db.selectFrom('listings').select('title').execute()).toEqual([
    { title: paper.title },
  ]);
  await page.getByRole('link', { name: 'Overview' }).click();
  await page.getByText('1 source, with no gap').waitFor();
});

test('an operator finds a refusing relay and sends what it held up, with no JavaScript', async (context) => {
  const page = await newPage(context, { javaScriptEnabled: false });
  const relay = await startRelay();
  relay.refuse.sender = () => '550 5.7.1 This account is suspended';
  const [instance, queues] = await openSite({
    SMTP_URL: relay.url,
    MAIL_FROM: 'digest@example.org',
  });
  await addPapers(instance, [{}]);
  for (const name of ['ada', 'grace']) await addSubscriber(instance, `${name}@example.org`);
  instance.clock.advance(HOUR);
  running(startHeartbeats(instance, queues, SERVICES));
  running(await startMailer(instance, queues));

  await signIn(page, instance);
  await reloadUntil(page, "Today's digests have not gone out, because the relay is refusing mail");
  expect(await page.locator('.headline samp').innerText()).toContain('This account is suspended');

  relay.refuse.sender = undefined;
  await page.getByRole('button', { name: 'Try the relay now' }).click();
  await reloadUntil(page, "Today's digests went out: the relay took all 2.");
  expect(relay.mails.map(({ recipient }) => recipient).sort()).toEqual([
    'ada@example.org',
    'grace@example.org',
  ]);
  await page.getByRole('link', { name: 'Record' }).click();
  await page.getByText('Asked for the relay to be tried now').waitFor();
});

async function addTrouble(instance: TestInstance, queues: Queues): Promise<void> {
  const { db, clock } = instance;
  const twin = { title: 'One paper, listed twice', authors: ['A. Writer'] };
  await addPapers(instance, [twin, { ...twin, arxivId: null }]);
  for (const name of ['ada', 'grace']) await addSubscriber(instance, `${name}@example.org`);
  await buildDigests(instance, { occasion: 'now' });
  await (await createMailer(instance)).send();
  await db.updateTable('deliveries').set({ state: 'unknown' }).where('id', '=', 1).execute();
  await db.updateTable('relayState').set({ pauseReason: 'Paused by an operator' }).execute();
  await suppress(db, {
    email: 'ada@example.org',
    reason: 'complaint',
    evidence: 'abuse',
    createdAt: clock.now(),
  });
  const days = (['complete', 'empty', 'partial', 'failed'] as const).map((state, index) => ({
    source: 'huggingface',
    day: `2026-07-2${index}`,
    state,
    entries: 0,
    attempts: 0,
    checkedAt: clock.now(),
  }));
  await db.insertInto('coverage').values(days).execute();
  await reviewAlerts(instance, queues);
}

test('with no relay, a sign-up is confirmed by the button of its mail in the outbox', async (context) => {
  const page = await newPage(context);
  const [instance] = await openSite({});
  const { publicUrl } = instance.settings;
  await page.goto(publicUrl);
  await page.getByLabel('What do you work on?').fill('speech recognition');
  await page.getByLabel('Email').fill('ada@example.org');
  await page.getByRole('button', { name: 'Subscribe' }).click();
  await page.getByRole('heading', { name: 'Check your mail' }).waitFor();
  await (await createMailer(instance)).send();

  await signIn(page, instance);
  await page.goto(`${publicUrl}/admin/outbox/1`);
  await page.frameLocator('iframe').getByRole('link', { name: 'Confirm' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await page.getByRole('heading', { name: 'You are subscribed' }).waitFor();
});

const PAGES = [
  '',
  'sources',
  'sources/huggingface/days/2026-07-23',
  'sources/set-aside',
  'deliveries',
  'outbox',
  'outbox/1',
  'subscribers',
  'subscribers/1',
  'subscribers/suppressions',
  'papers',
  'papers/1',
  'topics',
  'plots',
  'record',
  'topics/rlvr',
];

test('every page suits a phone and a screen reader, and none asks a third party for anything', async (context) => {
  const page = await newPage(context, { viewport: { width: 360, height: 740 } });
  const [instance, queues] = await openSite({});
  const { publicUrl } = instance.settings;
  await addTrouble(instance, queues);
  const faults: string[] = [];
  await page.route(
    (url) => url.origin !== publicUrl,
    (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  await signIn(page, instance);
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));

  for (const path of PAGES) {
    expect((await page.goto(`${publicUrl}/admin/${path}`))?.status(), path).toBe(200);
    // These two have every colour that the others use.
    for (const colorScheme of ['', 'sources'].includes(path)
      ? (['dark', 'light'] as const)
      : (['light'] as const)) {
      await page.emulateMedia({ colorScheme });
      faults.push(...(await accessibilityFaults(page)).map((fault) => `${path}: ${fault}`));
    }
    if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
      faults.push(`${path} is wider than the screen`);
  }
  await page.getByText('This draft catches 1 of 1 paper').waitFor();
  await page.getByLabel('rlvr.yaml').fill('name: A\ncolour: red');
  await page.getByText('Line 2: unknown key "colour"').waitFor();

  await page.setViewportSize({ width: 1280, height: 800 });
  await queues.add('ingest', 'a-waiting-job');
  await page.getByRole('link', { name: 'Bull Board' }).click();
  await page.getByRole('link', { name: 'ingest' }).first().waitFor();
  await page.goto(`${publicUrl}/admin/queues/queue/ingest?status=waiting`);
  await page.getByText('a-waiting-job').first().waitFor();
  expect((await page.request.put(`${publicUrl}/admin/queues/api/queues/send/pause`)).ok()).toBe(
    true,
  );
  expect(await listActions(instance.db, 9)).toMatchObject([
    { action: 'In Bull Board: PUT queues/send/pause' },
  ]);
  expect(faults).toEqual([]);
});
