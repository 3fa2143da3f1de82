import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCurator } from '@offprint/flows';
import { listAlerts } from '@offprint/operations';
import { mergePapers, type Paper } from '@offprint/papers';
import { ABOUT, addPapers, type TestInstance, testInstance } from '@offprint/testing';
import { correctTag, listTopics, tagsOf } from '@offprint/topics';
import { expect, test } from 'vitest';

const LICHENS = `name: Lichens
description: Lichens on walls and trees.
phrases:
  - lichens
  - dry-stone walls
`;
const ON_LICHENS = { title: 'Lichens of dry-stone walls', abstract: ABOUT.nothing };

/** A tag that is kept from the mail ends in "*". */
async function tags({ db }: TestInstance, { id }: Paper): Promise<string[]> {
  const found = (await tagsOf(db, [id])).get(id) ?? [];
  return found.map(({ topic, isRetag }) => `${topic}${isRetag ? '*' : ''}`).sort();
}

test('a new topic retags old papers without mailing them, and outlives a bad edit', async () => {
  const instance = await testInstance();
  const { db, settings } = instance;
  const curator = createCurator(instance);
  const file = join(settings.topicsDir, 'lichens.yaml');
  const given = [ON_LICHENS, { abstract: ABOUT.speech }];
  const [old, other] = (await addPapers(instance, given)) as [Paper, Paper];
  await curator.readTopics();
  expect(await curator.needsRetag()).toBe(false);

  writeFileSync(file, LICHENS);
  await curator.readTopics();
  expect([await curator.needsRetag(), await curator.retag()]).toEqual([true, 2]);
  expect([await tags(instance, old), await tags(instance, other)]).toEqual([
    ['lichens*'],
    ['speech'],
  ]);

  writeFileSync(file, LICHENS.replace('phrases:', 'phrase:'));
  await curator.readTopics();
  expect(await curator.needsRetag()).toBe(false);
  expect(await listAlerts(db)).toMatchObject([
    { message: expect.stringMatching(/lichens.yaml:\d/) },
  ]);
  const [fresh] = (await addPapers(instance, [ON_LICHENS])) as [Paper];
  expect(await tags(instance, fresh)).toEqual(['lichens']);

  writeFileSync(file, LICHENS);
  await curator.readTopics();
  const topic = (await listTopics(db)).find(({ slug }) => slug === 'lichens');
  expect([topic?.problem, await listAlerts(db)]).toEqual([null, []]);

  rmSync(file);
  await curator.readTopics();
  expect(await tags(instance, fresh)).toEqual([]);
});

test('corrections overrule the tagger through retags, revisions and merges', async () => {
  const instance = await testInstance();
  const { db } = instance;
  const curator = createCurator(instance);
  const given = [ON_LICHENS, ON_LICHENS, { abstract: ABOUT.speech }];
  const [kept, missed, wrong] = (await addPapers(instance, given)) as [Paper, Paper, Paper];
  await correctTag(db, missed, 'rag', false);
  await correctTag(db, missed, 'rag', true);
  await correctTag(db, wrong, 'speech', false);
  const both = async (): Promise<unknown> => [
    await tags(instance, missed),
    await tags(instance, wrong),
  ];
  expect(await both()).toEqual([['rag'], []]);
  expect(await curator.retag()).toBe(3);
  const revision = { arxivId: wrong.arxivId, version: 2, abstract: `${ABOUT.speech} It is quick.` };
  await addPapers(instance, [revision]);
  expect(await both()).toEqual([['rag'], []]);

  await mergePapers(db, kept.id, missed.id);
  await curator.retag();
  expect(await tags(instance, kept)).toEqual([expect.stringMatching(/^rag/)]);
  expect(await curator.needsRetag()).toBe(false);
});
