import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMailer, ingestFor } from '@offprint/flows';
import { countPapers, listingsOf } from '@offprint/papers';
import { findSource, listSources, pollSource } from '@offprint/sources';
import { confirmSignup } from '@offprint/subscribers';
import { addPapers, addSubscriber, startStandIn } from '@offprint/testing';
import { after, HOUR } from '@offprint/time';
import { shortTime } from '@offprint/wording';
import { expect, test } from 'vitest';
import { adminSite, reportWorkers, textOf } from './admin-site.ts';

test('a refetch says when it will really be made', async () => {
  const site = await adminSite((await startStandIn(() => ({ status: 403 }))).sourceSettings);
  const { db, clock, press } = site;
  const url = '/admin/sources/arxiv-cs.AI/days/2026-07-31/refetch';
  expect(await press(url)).toContain('Nothing runs the ingest service');
  await reportWorkers(site);
  expect(await press(url)).toContain('within seconds');

  const until = after(clock.now(), 6 * HOUR);
  await pollSource(ingestFor(site), await findSource(db, 'arxiv-cs.AI'));
  expect(await press(url)).toContain(`allows no requests until ${shortTime(until)}`);
  const today = db.selectFrom('coverage').select('recheckAt').where('day', '=', '2026-07-31');
  expect(await today.execute()).toEqual([{ recheckAt: until }]);
});

test('a mistyped source is refused, corrected, renamed or removed, and its papers stay', async () => {
  const site = await adminSite();
  const { db, post, press } = site;
  const mistyped = await post('/admin/sources', { kind: 'arxiv', target: 'cs.XX' });
  expect(textOf(mistyped.body)).toMatch(/"cs.XX" is not an arXiv category.* cs has AI, AR/);

  await press('/admin/sources', { kind: 'arxiv', target: 'cs.RO' });
  const stored = db.updateTable('sources').where('target', '=', 'cs.RO');
  await stored.set({ name: 'arxiv-cs.XX', target: 'cs.XX' }).execute();
  for (const verb of ['disable', 'enable'])
    expect(await press(`/admin/sources/arxiv-cs.XX/${verb}`)).toMatch(/abled the source/);
  const edit = { name: 'arxiv-cs.XX', target: 'cs.AI' };
  expect((await post('/admin/sources/arxiv-cs.XX/edit', edit)).body).toContain(
    'already reads cs.AI',
  );
  expect(await press('/admin/sources/arxiv-cs.XX/edit', { ...edit, target: 'cs.sd' })).toMatch(
    /which is now arxiv-cs.SD/,
  );

  const [paper] = await addPapers(site, [{}], { source: 'arxiv-cs.SD' });
  const day = { day: '2026-07-30', entries: 1, attempts: 0, checkedAt: site.clock.now() };
  await db
    .insertInto('coverage')
    .values({ ...day, source: 'arxiv-cs.SD', state: 'complete' })
    .execute();
  await press('/admin/sources/arxiv-cs.SD/edit', { name: 'sound', target: 'cs.SD' });
  expect(await listingsOf(db, paper?.id ?? 0)).toMatchObject([{ source: 'sound' }]);
  expect(await site.open('/admin/sources')).toContain('30 July: complete, 1 entry');

  expect(await press('/admin/sources/sound/remove')).toMatch(/^Tick the box/);
  expect(await press('/admin/sources/sound/remove', { sure: 'yes' })).toMatch(/^Removed/);
  expect(await press('/admin/sources/huggingface/remove', { sure: 'yes' })).toMatch(
    /only be disabled/,
  );
  expect([(await listSources(db)).length, await countPapers(db)]).toEqual([5, 1]);
});

test('papers are found by title, and both are shown before a merge', async () => {
  const site = await adminSite();
  const [one, other] = await addPapers(site, [
    { title: 'Counting moths' },
    { title: 'Weighing beetles' },
  ]);
  expect(await site.open('/admin/papers?paper=weighing+beetle')).toContain(
    `<a href="/admin/papers/${other?.id}">Weighing beetles`,
  );
  const url = `/admin/papers/${one?.id}/merge`;
  expect(await site.open(`/admin/papers/${one?.id}`)).toContain(
    `<form class="fields" action="${url}">`,
  );
  expect(await site.open(`${url}?other=beetles`)).toContain(`${url}?other=${other?.id}`);
  expect(textOf(await site.open(`${url}?other=${other?.id}`))).toMatch(
    /different arXiv ids.*Counting moths.*Weighing beetles.*Merge them/,
  );
  expect(await countPapers(site.db)).toBe(2);
  expect(await site.press(url, { other: String(other?.id) })).toContain(
    '“Weighing beetles” are now one',
  );
});

test("a topic's page says how many readers its removal would leave behind", async () => {
  const site = await adminSite();
  writeFileSync(join(site.settings.topicsDir, 'lichens.yaml'), 'name: L\ndescription: On walls.\n');
  await addSubscriber(site, 'ada@example.org', { topics: ['lichens'] });
  await addSubscriber(site, 'bo@example.org', { topics: ['lichens', 'rlvr'] });
  expect(textOf(await site.open('/admin/topics/lichens'))).toContain(
    '2 readers follow this topic, and 1 has no other',
  );
});

test('an invitation is found and withdrawn, even one to a reader who had left', async () => {
  const site = await adminSite();
  const { db, clock, open, press } = site;
  await addSubscriber(site, 'cy@example.org', { status: 'unsubscribed' });
  for (const email of ['Bo@example.org', 'cy@example.org'])
    await press('/admin/subscribers', { email, again: 'yes' });
  expect(textOf(await open('/admin/subscribers?q=bo@'))).toMatch(/Bo@example.orgInvited.*Withdraw/);

  for (const email of ['bo@example.org', 'cy@example.org'])
    expect(await press('/admin/subscribers/withdraw', { email })).toMatch(
      /^Withdrew an invitation/,
    );
  expect(await press('/admin/subscribers/withdraw', { email: 'bo@example.org' })).toMatch(
    /no open invitation/,
  );
  expect(await open('/admin/subscribers?status=invited')).toContain('Nobody was found');
  expect(await (await createMailer(site)).send()).toBe(0);
  for (const { id } of await db
    .selectFrom('signups')
    .select('id')
    .where('invited', '=', true)
    .execute())
    expect(await confirmSignup(db, id, clock.now())).toEqual({ outcome: 'expired' });
});
