import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { savePreferences, subscriberById } from '@offprint/subscribers';
import {
  ABOUT,
  addPapers,
  addSubscriber,
  runCommand,
  scratchFolder,
  startCommand,
  startSourceSimulator,
  startStandIn,
  testInstance,
  until,
} from '@offprint/testing';
import { daysBetween, isWeekend, systemClock } from '@offprint/time';
import { expect, test } from 'vitest';

function lines(...papers: object[]): string {
  return papers.map((paper) => `${JSON.stringify(paper)}\n`).join('');
}

test('ingest curates files and addresses, names each bad one, and keeps the good', async () => {
  const { db, environment } = await testInstance();
  const [good, cut] = [join(scratchFolder(), 'good.jsonl.gz'), join(scratchFolder(), 'cut.xml')];
  const paper = { id: '1', title: 'Checked Answers', abstract: ABOUT.rlvr, arxivId: '2607.00001' };
  writeFileSync(good, gzipSync(lines(paper, { id: '2' })));
  writeFileSync(cut, '<rss><channel><item><title>Half');
  const { url } = await startStandIn(({ pathname }) =>
    pathname === '/papers' ? { body: lines({ id: '1', title: 'Lichens' }) } : { status: 404 },
  );
  const targets = [cut, good, `${url}/gone`, `${url}/papers`, good];
  const { code, stdout, stderr } = await runCommand(['ingest', ...targets], environment);
  expect(code).toBe(1);
  expect(stdout.match(/\(.*\)/g)).toEqual([
    '(1 new, 0 changed)',
    '(1 new, 0 changed)',
    '(0 new, 0 changed)',
  ]);
  expect(stderr).toMatch(/line 2 was set aside[\s\S]*cut\.xml: [\s\S]*gone answered 404/);

  const backfill = lines({ id: '3', title: 'Moths' });
  const second = await runCommand(['ingest', '--backfill', '-'], environment, backfill);
  expect([second.code, second.stdout]).toEqual([0, expect.stringMatching(/3 papers stored/)]);
  const papers = await db
    .selectFrom('papers')
    .leftJoin('paperTopics', (on) => on.onRef('paperId', '=', 'id').on('topic', '=', 'rlvr'))
    .select(['title', 'topic', 'eligibleAt'])
    .orderBy('id')
    .execute();
  expect(papers).toEqual([
    { title: 'Checked Answers', topic: 'rlvr', eligibleAt: expect.any(Date) },
    { title: 'Lichens', topic: null, eligibleAt: expect.any(Date) },
    { title: 'Moths', topic: null, eligibleAt: null },
  ]);
});

test('a long range is not mailed, and carries on from where it was interrupted', async () => {
  const days = daysBetween('2025-03-03', '2025-03-21').filter((day) => !isWeekend(day));
  const papers = days.map((day, at) => ({
    arxivId: `2503.${10_000 + at}`,
    title: `Moths of ${day}`,
    abstract: ABOUT.nothing,
    authors: [],
    categories: [],
    announcedOn: day,
    huggingface: { day, upvotes: 1 },
  }));
  const simulator = await startSourceSimulator({ clock: systemClock, papers });
  const { db, environment } = await testInstance(simulator.sourceSettings);
  const command = ['ingest', 'huggingface', '--from', '2025-03-03', '--to', '2025-03-21'];
  const daysAsked = (): unknown[] => simulator.log.map(({ url }) => url.searchParams.get('date'));

  simulator.faultFor = ({ url }) => (url.search.includes('03-12') ? '429' : undefined);
  const first = startCommand(command, environment);
  await until('the throttled day', () => daysAsked().includes('2025-03-12'));
  first.child.kill('SIGINT');
  expect(await first.finished).toMatchObject({ code: 1, stderr: expect.stringMatching(/Stopped/) });

  simulator.faultFor = () => undefined;
  simulator.log.length = 0;
  await db.deleteFrom('requestGates').execute();
  const second = await runCommand(command, environment);
  expect([second.code, second.stdout]).toEqual([0, expect.stringMatching(/15 papers stored/)]);
  expect(daysAsked()).toEqual(daysBetween('2025-03-12', '2025-03-21'));
  expect(await db.selectFrom('papers').select('id').where('isNews', '=', true).execute()).toEqual(
    [],
  );
});

test('papers are merged and split, with the reason on show', async () => {
  const instance = await testInstance();
  const [one, other] = await addPapers(instance, [{ title: 'Moths' }, { title: 'Lamps' }]);
  const run = async (line: string): Promise<string> =>
    (await runCommand(line.split(' '), instance.environment)).stdout;
  expect(await run(`papers merge ${one?.arxivId} ${other?.id}`)).toMatch(
    /^Paper 1 +Moths\n[\s\S]*\n2 +arxiv-cs.AI +merged by an operator +Lamps\n$/,
  );
  expect(await run('papers split 2')).toMatch(/^Paper 2 +Lamps\n[\s\S]*\nTopic +rlvr/);
});

test('sources are added, disabled and listed, and bad requests are refused in a line', async () => {
  const instance = await testInstance();
  const { environment, db, clock } = instance;
  const run = (line: string): ReturnType<typeof runCommand> =>
    runCommand(line.split(' '), environment);
  const refusals = {
    'sources add feed ftp://127.0.0.1/moths': /^offprint: A feed's target must be an http/,
    'ingest hugingface': /^offprint: "hugingface" is not a file or a source. The sources are/,
    'ingest --from 2025-02-02 --to 2025-02-01': /^offprint: --from is later than --to/,
    'ingest cs.AI': /^offprint: OFFPRINT_OFFLINE is set/,
  };
  for (const [line, message] of Object.entries(refusals)) {
    const { code, stderr } = await run(line);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  }
  expect((await run('sources add arxiv CS.ro')).stdout).toMatch(/^Added arxiv-cs\.RO\./);
  expect((await run('sources disable arxiv-cs.cv')).stdout).toBe('arxiv-cs.CV is disabled\n');
  const { stdout } = await run('sources list');
  expect(stdout).toMatch(/^arxiv-cs\.CV +arxiv +cs\.CV +-{14} +disabled$/m);
  expect(stdout).toMatch(/^arxiv-cs\.RO +arxiv +cs\.RO +-{14} +\d{4}-/m);
  const { id } = await addSubscriber(instance, 'ada@example.org');
  await savePreferences(db, id, { sources: ['arxiv-cs.RO'] }, clock.now());
  expect((await run('sources edit arxiv-cs.ro --target cs.SD')).stdout).toMatch(/now arxiv-cs\.SD/);
  expect((await subscriberById(db, id)).sources).toEqual(['arxiv-cs.SD']);
  expect((await run('sources remove arxiv-cs.sd')).stdout).toMatch(
    /^Removed the source arxiv-cs\.SD/,
  );
});
