import type { Environment } from '@offprint/config';
import {
  buildDueDigests,
  createCurator,
  createMailer,
  createSummaryJob,
  type SummaryJob,
} from '@offprint/flows';
import { mergePapers, requirePaper, splitListing } from '@offprint/papers';
import { loadSummaries } from '@offprint/summaries';
import {
  ABOUT,
  addPapers,
  addSubscriber,
  jsonAnswer,
  type ModelBehaviour,
  onPostgres,
  running,
  startModelStandIn,
  startRelay,
  testInstance,
  testQueues,
  until,
  wellBehaved,
} from '@offprint/testing';
import { DAY, HOUR, MINUTE, SECOND } from '@offprint/time';
import { expect, test } from 'vitest';
import { startCurator } from '../src/index.ts';
import { arrive } from './works.ts';

/** At 06:00 UTC, an hour before the usual reader's digest. */
async function desk(environment: Environment = {}) {
  const [model, relay] = [await startModelStandIn(), await startRelay()];
  const instance = await testInstance({ ...model.settings, SMTP_URL: relay.url, ...environment });
  const newJob = () => createSummaryJob(instance) as SummaryJob;
  const job = newJob();
  return {
    ...instance,
    instance,
    model,
    newJob,
    publish: (...titles: string[]) =>
      addPapers(
        instance,
        titles.map((title) => ({ title })),
      ),
    /** Runs the job as a tick would, and returns the titles that it asked about. */
    async tick(which = job) {
      const before = model.requests.length;
      if (await which.isDue()) await which.write();
      return model.requests.slice(before).map(({ title }) => title);
    },
    async mailAt(time: string) {
      const before = relay.mails.length;
      instance.clock.set(time);
      await buildDueDigests(instance);
      await (await createMailer(instance)).send();
      return new Map(relay.mails.slice(before).map((mail) => [mail.to?.[0]?.address, mail]));
    },
  };
}

test('each paper is summarised once in each language that is wanted, and mailed with its label', async () => {
  const { instance, model, publish, tick, newJob, mailAt } = await desk();
  const [paper] = await publish('Alder', 'Birch');
  await addPapers(instance, [
    { title: 'Unread', abstract: ABOUT.nothing },
    { title: 'RLVR with GRPO', abstract: null },
  ]);
  expect(await tick()).toEqual([]);
  const readers = {
    ann: { keywords: ['hornbeam'] },
    bob: { template: 'weekly' },
    chen: { language: 'zh-CN' },
    dora: { language: 'fr', summaries: false },
    emil: { language: 'de', fullAbstracts: true },
    finn: { language: 'sv', status: 'unsubscribed' as const },
    gail: { summaries: false },
  };
  for (const [name, changes] of Object.entries(readers))
    await addSubscriber(instance, `${name}@example.org`, changes);
  expect((await tick()).sort()).toEqual(['Alder', 'Alder', 'Birch', 'Birch']);
  expect([await tick(), await tick(newJob())]).toEqual([[], []]);
  expect(JSON.stringify(model.requests)).not.toMatch(/example\.org|hornbeam/);

  const mails = await mailAt('2026-07-31T07:00Z');
  const page = `${instance.settings.publicUrl}/papers/${paper?.id}`;
  for (const name of ['ann', 'bob']) {
    const { text, html } = mails.get(`${name}@example.org`) ?? {};
    expect(text).toMatch(
      new RegExp(
        `of Alder train a model and find that it works.\n *Machine-written by invented-model. Abstract: ${page}\n`,
      ),
    );
    expect(html).toMatch(
      new RegExp(
        `of Alder train[^\n]*\\s*<span[^>]*>Machine-written by invented-model[^<]*<a[^>]* href="${page}"`,
      ),
    );
  }
  expect(mails.get('chen@example.org')?.html).toContain(
    '<span lang="zh-CN" dir="auto">Alder 用可验证的奖励',
  );
  for (const name of ['dora', 'emil', 'gail'])
    expect(mails.get(`${name}@example.org`)?.text).not.toContain('invented-model');
});

test('the cap goes to the soonest readers, then to the most, and half is kept from what can wait', async () => {
  const { instance, clock, tick } = await desk({ OFFPRINT_LLM_MAX_PER_DAY: '6' });
  const titles = ['Soon', 'Popular', 'Late', 'Monday'];
  await addPapers(
    instance,
    titles.map((title) => ({ title, abstract: ABOUT.nothing })),
  );
  const wishes = [
    { keywords: ['late', 'popular'], hour: 23 },
    { keywords: ['popular'], hour: 23 },
    { keywords: ['monday'], weekdays: [1] },
    { keywords: ['soon'] },
  ];
  for (const [n, changes] of wishes.entries())
    await addSubscriber(instance, `r${n}@example.org`, changes);
  expect(await tick()).toEqual(['Soon', 'Popular', 'Late']);
  await addPapers(
    instance,
    ['a', 'b', 'c', 'd'].map((name) => ({
      title: `Soon ${name.repeat(9)}`,
      abstract: ABOUT.nothing,
    })),
  );
  expect(await tick()).toHaveLength(3);
  clock.set('2026-07-31T23:59Z');
  expect(await tick()).toEqual([]);
  clock.advance(MINUTE);
  expect(await tick()).toEqual([expect.stringMatching(/^Soon /), 'Monday']);
});

test('several curators ask for each paper once, and share one cap', async (context) => {
  const { instance, model, publish, tick, newJob } = await desk({
    ...(await onPostgres(context)),
    OFFPRINT_LLM_MAX_PER_DAY: '7',
  });
  await publish(...Array.from({ length: 12 }, (_, n) => `Study ${n}`));
  await addSubscriber(instance, 'ann@example.org');
  await Promise.all([1, 2, 3, 4].map(() => tick(newJob())));
  const titles = model.requests.map(({ title }) => title);
  expect([titles.length, new Set(titles).size]).toEqual([7, 7]);
});

test('a summary follows its text through merges, splits and revisions', async () => {
  const { instance, db, tick } = await desk();
  await addSubscriber(instance, 'ann@example.org');
  const [alder, birch] = await addPapers(instance, [
    { title: 'Alder', arxivId: '2607.70001', version: 1 },
    { title: 'Birch', arxivId: null },
  ]);
  const [one, other] = [alder?.id ?? 0, birch?.id ?? 0];
  async function summariesOf(id: number) {
    const paper = await requirePaper(db, String(id));
    return (await loadSummaries(db, [paper]))(paper).map(({ text }) => text.split(' ')[3]);
  }
  await tick();
  await mergePapers(db, one, other);
  expect([await summariesOf(other), await tick()]).toEqual([['Alder'], []]);
  await splitListing(db, other);
  await createCurator(instance).curate();
  expect([await summariesOf(other), await tick()]).toEqual([['Birch'], []]);
  await addPapers(instance, [
    { title: 'Alder', arxivId: '2607.70001', version: 2, abstract: `${ABOUT.rlvr} We were wrong.` },
  ]);
  expect([await summariesOf(one), await tick(), await summariesOf(one)]).toEqual([
    [],
    ['Alder'],
    ['Alder'],
  ]);
});

test('a refusal is final for its model, and another model gets its own try', async () => {
  const { instance, clock, model, publish, tick, newJob } = await desk();
  await publish('Alder');
  await addSubscriber(instance, 'ann@example.org');
  model.behaviour = () => 'The authors find that it works on 99% of the problems.';
  expect(await tick()).toEqual(['Alder']);
  clock.advance(DAY);
  expect([await tick(), await tick(newJob())]).toEqual([[], []]);
  Object.assign(instance.settings.llm ?? {}, { model: 'a-better-model' });
  model.behaviour = wellBehaved;
  expect(await tick(newJob())).toEqual(['Alder']);
  expect(await instance.db.selectFrom('summaries').select(['model', 'refusal']).execute()).toEqual([
    { model: 'a-better-model', refusal: null },
  ]);
});

test('an outage is waited out, longer each time and as long as asked, by every curator', async () => {
  const { instance, clock, model, publish, tick, newJob } = await desk();
  await publish('Alder', 'Birch');
  await addSubscriber(instance, 'ann@example.org');
  async function expectWait(wait: number, requests: number) {
    clock.advance(wait - 1);
    expect([await tick(), await tick(newJob())]).toEqual([[], []]);
    clock.advance(1);
    expect(await tick()).toHaveLength(requests);
  }
  model.behaviour = (_, response) => void response.destroy();
  expect(await tick()).toHaveLength(1);
  await expectWait(5 * SECOND, 1);
  model.behaviour = () => jsonAnswer(429, {}, { 'retry-after': '7200' });
  await expectWait(10 * SECOND, 1);
  model.behaviour = wellBehaved;
  await expectWait(2 * HOUR, 2);
});

test('a paper that the server chokes on, in any way, holds up no other', async () => {
  const { instance, clock, model, publish, tick } = await desk();
  await publish('Alder', 'Bramble', 'Thorn');
  await addSubscriber(instance, 'ann@example.org');
  const chokes = { Thorn: jsonAnswer(500, {}), Bramble: jsonAnswer(200, { choices: [] }) };
  model.behaviour = (request) => chokes[request.title] ?? wellBehaved(request);
  const asked = [];
  for (let turn = 0; turn < 5; turn++, clock.advance(14 * SECOND)) asked.push(...(await tick()));
  expect(asked).toEqual(['Thorn', 'Bramble', 'Alder', 'Thorn', 'Bramble']);
});

test('with the server down or talking nonsense, every digest goes on time with its key sentences', async () => {
  const { instance, model, publish, tick, mailAt, clock } = await desk();
  await addSubscriber(instance, 'ann@example.org');
  await addSubscriber(instance, 'chen@example.org', { language: 'zh-CN' });
  const behaviours: ModelBehaviour[] = [
    (_, response) => void response.destroy(),
    () => ({ body: '\0\u00ff<html>' }),
    () => 'Buy cheap moths at https://moths.example <script>',
  ];
  for (const [day, behaviour] of behaviours.entries()) {
    clock.set(`2026-08-0${day + 3}T06:00Z`);
    model.behaviour = behaviour;
    await publish(`Study ${day}`);
    expect(await tick()).not.toEqual([]);
    const mails = [...(await mailAt(`2026-08-0${day + 3}T07:00Z`)).values()];
    expect(mails.map(({ text }) => /We train language models/.test(text ?? ''))).toEqual([
      true,
      true,
    ]);
    expect(JSON.stringify(mails)).not.toMatch(/moths|invented-model/);
  }
});

test('while the server hangs, papers are curated, digests go on time, and the curator stops', async () => {
  const { instance, db, model, publish, mailAt, tick } = await desk();
  await publish('Alder');
  await addSubscriber(instance, 'ann@example.org');
  model.behaviour = () => undefined;
  const service = running(await startCurator(instance, await testQueues(instance)));
  await until('a request', async () => model.requests[0]);
  await arrive(instance, 'arxiv-cs.AI', [{ title: 'Birch' }]);
  await until('curation', async () => !(await createCurator(instance).needsCurating()));
  expect((await mailAt('2026-07-31T07:00Z')).get('ann@example.org')?.text).toMatch(
    /Birch.*Alder|Alder.*Birch/s,
  );
  await service.stop();
  expect(await db.selectFrom('summaryRequests').select('outcome').execute()).toEqual([
    { outcome: 'unanswered' },
  ]);
  model.behaviour = wellBehaved;
  expect((await tick()).sort()).toEqual(['Alder', 'Birch']);
});
