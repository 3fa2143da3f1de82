import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '@offprint/config';
import { buildDigests, createSummaryJob } from '@offprint/flows';
import { reviewAlerts } from '@offprint/operations';
import {
  ABOUT,
  addPapers,
  addSubscriber,
  jsonAnswer,
  startModelStandIn,
  wellBehaved,
} from '@offprint/testing';
import { HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { adminSite, PASSWORD, textOf } from './admin-site.ts';
import { openSite, pathOf, tokenOf } from './open-site.ts';

const TEXT = 'The authors find that a < b & that "checked" rewards work.';
const SHOWN =
  'The authors find that a &#60; b &#38; that "checked" rewards work. Machine-written by invented-model';
const FORM = { topics: 'rlvr', hour: '7', timeZone: 'UTC', length: '30' };

test('pages and the API label a summary, keep the abstract at hand, and obey the reader', async () => {
  const model = await startModelStandIn(() => TEXT);
  const { instance, app, form, signedIn, newMails, settings } = await openSite(model.settings);
  const [paper] = await addPapers(instance, [{ title: 'Alder', listedOn: '2026-07-31' }]);
  const { cookie, call } = await signedIn('ann@example.org');
  await createSummaryJob(instance)?.write();
  await buildDigests(instance, { occasion: 'now' });
  const link = (await newMails())[0]?.text?.match(/http\S+\/digests\/\S+/)?.[0] ?? '';
  const page = async (url: string) => textOf((await app.inject({ url, headers: { cookie } })).body);
  const paths = [
    '/papers',
    `/papers/${paper?.id}`,
    '/topics/rlvr',
    '/search?q=alder',
    pathOf(link),
  ];
  for (const path of paths) {
    expect(await page(path), path).toContain(SHOWN);
    expect(await page(path), path).toContain(ABOUT.rlvr);
  }
  expect(textOf((await app.inject('/papers')).body)).toContain(SHOWN);
  expect(await page('/search?q=checker')).not.toContain(SHOWN);
  const machineSummary = { text: TEXT, model: 'invented-model', language: 'en' };
  expect((await call('GET', '/papers')).json().papers).toMatchObject([{ machineSummary }]);
  const mailed = (await call('GET', `/digests/${tokenOf(link)}`)).json().sections[0].items[0].paper;
  expect(mailed.machineSummary).toEqual(machineSummary);
  expect(ABOUT.rlvr).toContain(mailed.summary);

  await form('/preferences', { ...FORM, fullAbstracts: 'excerpt' }, { cookie });
  for (const path of paths) expect(await page(path), path).not.toContain('invented-model');
  expect((await app.inject({ url: '/preferences', headers: { cookie } })).body).toContain(
    'value="excerpt" selected',
  );
  expect((await call('GET', '/me')).json().preferences.summaries).toBe(false);
  await call('PATCH', '/me/preferences', { summaries: true });
  expect(await page('/papers')).toContain(SHOWN);

  // An operator's own partial from before there were summaries.
  mkdirSync(join(settings.templatesDir, 'partials'));
  writeFileSync(
    join(settings.templatesDir, 'partials/paper.txt'),
    '{{ paper.summary }} {{ paper.excerpt }} {{ paper.abstract }}\n',
  );
  await signedIn('bob@example.org');
  await buildDigests(instance, { occasion: 'now' });
  const [mail] = await newMails();
  expect([
    mail?.html?.includes('The authors find'),
    mail?.text?.includes('The authors find'),
  ]).toEqual([true, false]);
});

test('with no server set nothing of it shows, and a reader’s choice is kept', async () => {
  const model = await startModelStandIn();
  const site = await adminSite();
  const [paper] = await addPapers(site, [{ title: 'Alder', listedOn: '2026-07-31' }]);
  const reader = await addSubscriber(site, 'ann@example.org');
  await createSummaryJob({ ...site, settings: readSettings(model.settings) })?.write();
  expect([model.requests.length, createSummaryJob(site)]).toEqual([1, undefined]);
  const cookies = { offprint_session: site.tokens.sign('session', reader.id, reader.sessionEpoch) };
  const metrics = await site.app.inject({
    url: '/metrics',
    headers: { authorization: `Bearer ${PASSWORD}` },
  });
  const preview = await site.app.inject({
    method: 'POST',
    url: '/preferences',
    cookies,
    payload: { ...FORM, action: 'preview' },
  });
  expect(preview.body).toContain('Alder');
  const pages = await Promise.all(
    ['/admin', `/admin/papers/${paper?.id}`, '/papers'].map(site.open),
  );
  for (const markup of [...pages, preview.body, metrics.body])
    expect(markup).not.toMatch(/machine-written|summaries|offprint_summary/i);
  const saved = await site.app.inject({
    method: 'POST',
    url: '/preferences',
    cookies,
    payload: { ...FORM, fullAbstracts: 'no' },
  });
  expect(saved.statusCode).toBe(303);
  expect(await site.db.selectFrom('subscribers').select('summaries').execute()).toEqual([
    { summaries: true },
  ]);
});

test('the operator sees use and failures, never the key, and can retry and withdraw', async () => {
  const key = 'an-invented-key';
  const model = await startModelStandIn(() =>
    jsonAnswer(401, { error: { message: `<b>${key}</b> is wrong` } }),
  );
  const site = await adminSite({ ...model.settings, OFFPRINT_LLM_KEY: key });
  const [alder] = await addPapers(site, [{ title: 'Alder' }, { title: 'Birch' }]);
  await addSubscriber(site, 'ann@example.org');
  const job = createSummaryJob(site);
  await job?.write();
  site.clock.advance(HOUR);
  await job?.write();
  await reviewAlerts(site, site.queues);
  expect(await site.open('/admin')).toContain('No summaries are being written');
  expect(await site.open('/admin/summaries')).toMatch(
    /refused the key.*2 requests failed.*&lt;b&gt;…&lt;\/b&gt; is wrong/s,
  );

  model.behaviour = (request) =>
    request.title === 'Birch' ? 'See birch.example.org for it.' : wellBehaved(request);
  await site.press('/admin/summaries/retry');
  await job?.write();
  await reviewAlerts(site, site.queues);
  expect(await site.open('/admin')).not.toContain('No summaries are being written');
  const page = textOf(await site.open('/admin/summaries'));
  expect(page).toMatch(
    /4 of 500 requests.*200 tokens.*Refused: Held a link or an address11.*The authors of Alder/,
  );
  const { body } = await site.app.inject({
    url: '/metrics',
    headers: { authorization: `Bearer ${PASSWORD}` },
  });
  for (const line of [
    'requests_today{outcome="written"} 1',
    'refusals_today{reason="link"} 1',
    'failures_today{reason="key"} 2',
    'server_up 1',
  ])
    expect(body).toContain(`offprint_summary_${line}\n`);

  expect(await site.open(`/admin/papers/${alder?.id}`)).toContain('The authors of Alder');
  expect(await site.press(`/admin/summaries/${alder?.id}/withdraw`)).toContain('Withdrew');
  expect(await site.press(`/admin/summaries/${alder?.id}/withdraw`)).toContain('has no summary');
  expect(await site.open(`/papers/${alder?.id}`)).not.toContain('The authors of Alder');
  expect(await site.press('/admin/summaries/reconsider')).toContain('Forgot 1 refused reply');
  site.clock.advance(HOUR);
  await job?.write();
  expect(model.requests.slice(4).map(({ title }) => title)).toEqual(['Birch']);
});
