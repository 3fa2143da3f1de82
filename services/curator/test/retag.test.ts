import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCurator } from '@offprint/flows';
import type { Paper } from '@offprint/papers';
import { ABOUT, addPapers, testInstance } from '@offprint/testing';
import { correctTag, createTaggerLoader, retagPapers } from '@offprint/topics';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const LICHENS = 'name: Lichens\ndescription: Lichens on walls.\nphrases: [lichens]\n';

async function withArchive() {
  const instance = await testInstance();
  const { db, settings } = instance;
  const papers = await addPapers(
    instance,
    Object.values(ABOUT).map((abstract) => ({ abstract })),
  );
  const tags = () =>
    db
      .selectFrom('paperTopics')
      .select(['paperId', 'topic', 'score', 'phrases'])
      .orderBy('paperId')
      .orderBy('topic')
      .execute();
  return {
    db,
    papers,
    tags,
    curator: createCurator(instance),
    file: join(settings.topicsDir, 'lichens.yaml'),
    /** No tagger gives a score of 0, so it lasts only until the tag is scored again. */
    markTags: () => db.updateTable('paperTopics').set({ score: 0 }).execute(),
    rescored: async () => (await tags()).filter(({ score }) => score > 0).map(({ topic }) => topic),
  };
}

test('a new topic or a correction is scored alone, even on tags that the release stored', async () => {
  const { db, papers, curator, file, markTags, rescored } = await withArchive();
  await db.deleteFrom('taggerVersions').execute();
  await markTags();
  writeFileSync(file, LICHENS);
  await curator.readTopics();
  await curator.retag();
  expect(await rescored()).toEqual(['lichens']);

  await markTags();
  await correctTag(db, papers[3] as Paper, 'speech', false);
  await curator.retag();
  expect([await rescored(), await curator.needsRetag()]).toEqual([['speech'], false]);
  expect(await db.selectFrom('taggerVersions').select('version').execute()).toHaveLength(1);
});

test('tags of an unknown tagger are all scored again', async () => {
  const { db, curator, tags, markTags } = await withArchive();
  const before = await tags();
  await markTags();
  await db.updateTable('taggings').set({ version: 'unknown' }).execute();
  await curator.retag();
  expect(await tags()).toEqual(before);
});

test('any run of changes and unfinished retags ends in the tags of a whole retag', async () => {
  const { db, papers, curator, file, tags } = await withArchive();
  const paper = fc.constantFrom(...papers);
  const change = fc.oneof(
    fc
      .constantFrom(LICHENS, `${LICHENS}exclusions: [valleys]\n`)
      .map((text) => () => writeFileSync(file, text)),
    fc.constant(() => rmSync(file, { force: true })),
    fc
      .tuple(paper, fc.constantFrom('rlvr', 'speech'), fc.boolean())
      .map((correction) => () => correctTag(db, ...correction)),
    paper.map(
      ({ id }) =>
        async () =>
          retagPapers(db, await createTaggerLoader(db)(), id),
    ),
  );
  const agrees = fc.asyncProperty(
    fc.array(change, { minLength: 2, maxLength: 4 }),
    async (changes) => {
      for (const apply of changes) {
        await apply();
        await curator.readTopics();
      }
      await curator.retag();
      const piecemeal = await tags();
      await db.updateTable('taggings').set({ version: 'unknown' }).execute();
      await curator.retag();
      expect(piecemeal).toEqual(await tags());
    },
  );
  await fc.assert(agrees, { seed: 1, numRuns: 10 });
});
