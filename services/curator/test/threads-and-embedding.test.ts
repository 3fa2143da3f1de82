import { applyMigrations, MIGRATION_NAMES, migrate } from '@offprint/database';
import { MINILM, vectorsOf } from '@offprint/embeddings';
import {
  createCurator,
  createEmbeddingJob,
  dueSlowJobs,
  findPapers,
  papersLike,
} from '@offprint/flows';
import { readStatus } from '@offprint/operations';
import { listConferences, type Paper } from '@offprint/papers';
import type { Entry } from '@offprint/sources';
import {
  addPapers,
  need,
  onPostgres,
  running,
  scratchFolder,
  testInstance,
  testQueues,
  until,
} from '@offprint/testing';
import { addDays, DAY, HOUR } from '@offprint/time';
import { threadsOf } from '@offprint/topics';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startCurator } from '../src/index.ts';
import { arrive, work } from './works.ts';

const TODAY = '2026-07-31';

/** Eight papers that share a phrase and some jargon. */
function about(phrase: string, seed: number, listedOn: string): Partial<Entry>[] {
  const jargon = work(phrase.length).abstract?.split(' ').slice(0, 24) ?? [];
  return Array.from({ length: 8 }, (_, at) => {
    const { title, abstract } = work(seed + at);
    const shared = jargon.filter((_word, place) => (place + at) % 3 > 0).join(' and ');
    const opening = `We improve ${phrase} with ${shared}.`;
    return {
      title: `${phrase} for ${title.split(' ')[0]}`,
      abstract: `${opening} ${abstract}`,
      listedOn,
    };
  });
}

test('a thread keeps its id as it grows, even when two curators save at once', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const curator = createCurator(instance);
  const others = Array.from({ length: 200 }, (_, n) => ({
    ...work(1000 + n),
    listedOn: addDays(TODAY, -(n % 28)),
  }));
  async function threadsFor(papers: Paper[]): Promise<string[]> {
    const threads = await threadsOf(
      db,
      papers.map(({ id }) => id),
    );
    return [...new Set(papers.map(({ id }) => `${threads.get(id)?.id} ${threads.get(id)?.name}`))];
  }
  await addPapers(instance, others);
  const kelp = await addPapers(instance, about('kelp farming', 100, TODAY));
  await Promise.all([curator.thread(), createCurator(instance).thread()]);
  expect(await threadsFor(kelp)).toEqual(['1 Kelp farming']);

  clock.advance(DAY);
  const moreKelp = await addPapers(instance, about('kelp farming', 200, '2026-08-01').slice(5));
  const bees = await addPapers(instance, about('urban beekeeping', 300, '2026-08-01'));
  await curator.thread();
  expect(await threadsFor([...kelp, ...moreKelp])).toEqual(['1 Kelp farming']);
  expect(await threadsFor(bees)).toEqual(['2 Urban beekeeping']);
  expect(await db.selectFrom('threads').select('id').execute()).toHaveLength(2);
});

test('threads are made once papers and vectors have stopped arriving, and then no more', async () => {
  const environment = { OFFPRINT_EMBEDDINGS: '1', OFFPRINT_MODEL_DIR: scratchFolder() };
  const instance = await testInstance(environment);
  const [curator, embedding] = [createCurator(instance), createEmbeddingJob(instance)];
  await addPapers(instance, [{ listedOn: TODAY }]);
  expect(await dueSlowJobs(curator, embedding)).toEqual(['vectors']);

  // The folder holds no model, so no vector is to be waited for after this.
  await embedding.embed();
  await arrive(instance, 'arxiv-cs.AI', [{ listedOn: TODAY }]);
  expect(await dueSlowJobs(curator, embedding)).toEqual([]);
  await curator.curate();
  expect(await dueSlowJobs(curator, embedding)).toEqual(['threads']);
  await curator.thread();
  expect(await dueSlowJobs(curator, embedding)).toEqual([]);
});

test('without the model the service works on words, and status says why', async () => {
  const environment = { OFFPRINT_EMBEDDINGS: '1', OFFPRINT_MODEL_DIR: scratchFolder() };
  const instance = await testInstance(environment);
  await addPapers(instance, [{ listedOn: TODAY }]);
  await arrive(instance, 'arxiv-cs.AI', [{ listedOn: TODAY }]);
  const service = running(await startCurator(instance, await testQueues(instance)));
  const eligible = instance.db
    .selectFrom('papers')
    .select('id')
    .where('eligibleAt', 'is not', null);
  await until('the new paper', async () => (await eligible.execute()).length === 2);
  await until('a reason', async () =>
    /model is not in|memory/.test((await readStatus(instance)).embeddings.problem ?? ''),
  );
  await service.stop();

  const embedding = createEmbeddingJob(instance);
  await embedding.embed();
  expect(await embedding.isDue()).toBe(false);
  instance.clock.advance(HOUR);
  expect(await embedding.isDue()).toBe(true);
});

test.for(['embedded', 'PostgreSQL'])(
  "the service catches up on an earlier release's papers, on %s",
  async (stack, context) => {
    const instance = await testInstance(stack === 'embedded' ? {} : await onPostgres(context));
    const { db } = instance;
    await sql`drop schema public cascade; create schema public`.execute(db);
    await db.transaction().execute((each) => applyMigrations(each, MIGRATION_NAMES.slice(0, 11)));
    // More than one batch. The oldest paper is reached last, and the newest is of a conference.
    await sql`
    insert into listings (source, external_id, standing, title, abstract, authors, categories, first_seen_at, pending)
    select 'old', n, 'backfill', 'Note ' || n, 'Moths sing.', array['Author ' || n], '{}', now(), false
    from generate_series(1, 120) as n;
    update listings set title = 'Qubit routing', abstract = 'We compile quantum circuits.', authors = '{Kiho Cho}' where id = 1;
    update listings set external_id = '2026.acl-long.7', url = 'https://aclanthology.org/2026.acl-long.7/',
      venue = 'Proceedings of ACL (Volume 1: Long Papers)' where id = 120;
    insert into papers (id, lead_listing_id, title, abstract, authors, categories, is_news, needs_tags, text_hash)
    select id, id, title, abstract, authors, categories, false, false, id from listings;
    update listings set paper_id = id`.execute(db);
    await migrate(db);
    const curator = createCurator(instance);
    expect(await curator.needsReindex()).toBe(true);

    running(await startCurator(instance, await testQueues(instance)));
    await until('the indexes', async () => !(await curator.needsReindex()));
    await until('the conference', async () => !(await curator.needsCurating()));
    const found = [
      await findPapers(instance, { q: 'Cho, K. qubit routng', page: 1 }),
      await findPapers(instance, { author: 'K. Cho', page: 1 }),
      await papersLike(instance, 'Routing each qubit of a quantum circuit'),
    ];
    expect(found).toMatchObject(found.map(() => ({ papers: [{ id: 1 }] })));
    expect(await listConferences(db)).toMatchObject([{ name: 'ACL 2026', paperCount: 1 }]);
    const { papers } = await findPapers(instance, { venue: 'ACL 2026', page: 1 });
    expect(papers).toMatchObject([{ id: 120, publishedIn: '2026' }]);
  },
);

test('vectors are stored with their model, and made again when the text changes', async (context) => {
  const folder = need(context, process.env.OFFPRINT_TEST_MODEL_DIR, 'OFFPRINT_TEST_MODEL_DIR');
  const instance = await testInstance({ OFFPRINT_EMBEDDINGS: '1', OFFPRINT_MODEL_DIR: folder });
  const { db } = instance;
  const embedding = createEmbeddingJob(instance);
  const [paper] = (await addPapers(instance, [{ listedOn: TODAY }])) as [Paper];
  await embedding.embed();
  expect((await vectorsOf(db, [paper.id])).get(paper.id)).toHaveLength(384);
  expect((await readStatus(instance)).embeddings).toEqual({ model: MINILM.name, problem: null });
  expect(await embedding.isDue()).toBe(false);

  await db.updateTable('paperVectors').set({ model: 'another' }).execute();
  expect([(await vectorsOf(db, [paper.id])).size, await embedding.isDue()]).toEqual([0, true]);
  await db.updateTable('paperVectors').set({ model: MINILM.name }).execute();
  await addPapers(instance, [{ arxivId: paper.arxivId, abstract: 'We count moths.', version: 2 }]);
  expect(await embedding.isDue()).toBe(true);
});
