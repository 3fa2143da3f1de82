import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPool, picksForGroup } from '@offprint/digests';
import { buildDigests, enterGroup, recommend, saveNote } from '@offprint/flows';
import { mergePapers, splitListing } from '@offprint/papers';
import { ABOUT, addPapers } from '@offprint/testing';
import { DAY } from '@offprint/time';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openLab, recipients } from './lab.ts';
import { pathOf } from './open-site.ts';

test('a recommendation makes a digest, once, with its words in every template', async () => {
  const lab = await openLab();
  const { ada, settings } = lab;
  const folder = join(settings.templatesDir, 'digests/titles');
  const titles = '{% for item in items %}{{ item.paper.title }} {{ item.paper.url }} {% endfor %}';
  const body = `{% for note in notes %}{{ note }} {% endfor %}${titles}{{ links.unsubscribe }}`;
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries({
    'template.yaml': 'name: Titles\ndescription: It shows no reasons\n',
    'subject.txt': 'Papers',
    'body.txt': body,
    'body.mjml': `<mjml><mj-body><mj-section><mj-column><mj-text>${body} <a href="{{ links.unsubscribe }}">Leave</a></mj-text></mj-column></mj-section></mj-body></mjml>`,
  }))
    writeFileSync(join(folder, name), text);
  for (const template of ['standard', 'compact', 'weekly', 'titles'])
    await lab.member(template, 'member', { template });
  const [paper] = await addPapers(lab, [{ title: 'An old paper' }], { backfill: true });
  await ada.recommends(paper, 'First thought');
  await ada.recommends(paper, 'See <b>Table 2</b> & {{ braces }}');

  const mails = await lab.digests();
  expect(recipients(mails)).toEqual(['compact', 'standard', 'titles', 'weekly']);
  expect(mails.at(-1)?.subject).toBe('Papers');
  for (const { text = '', html = '', recipient } of mails) {
    expect(
      text.split('Ada recommends it: “See <b>Table 2</b> & {{ braces }}”'),
      recipient,
    ).toHaveLength(2);
    expect(
      html.split('Ada recommends it: “See &lt;b&gt;Table 2&lt;/b&gt; &amp; {{ braces }}”'),
      recipient,
    ).toHaveLength(2);
  }
  const web = pathOf(mails[0]?.text?.match(/\S+\/digests\/\S+/)?.[0] ?? '');
  expect((await lab.app.inject(web)).body).toMatch(
    /Recommended in Kettle Lab.*Ada recommends it.*Table 2/s,
  );
  await ada.recommends(paper, 'A third thought');
  await lab.member('Newcomer');
  expect(await lab.digests()).toEqual([]);
});

test('it outlasts a failed digest, is marked as seen, and ends with a withdrawal or a departure', async () => {
  const lab = await openLab();
  const { ada, db } = lab;
  const [bo, cy] = [
    await lab.member('Bo', 'member', { topics: ['rlvr'], length: 1 }),
    await lab.member('Cy'),
  ];
  const toBo = async () =>
    (await lab.digests()).find(({ recipient }) => recipient === bo.email)?.text;
  const [sent] = await addPapers(lab, [{ title: 'Sent before' }]);
  expect(await toBo()).toContain('Sent before');

  const [fresh] = await addPapers(lab, [{ title: 'Fresh', upvotes: 90 }, { title: 'Ordinary' }]);
  await ada.recommends(sent, 'Look again');
  await ada.recommends(fresh, 'New');
  await cy.recommends(fresh, 'Agreed');
  await buildDigests(lab, { occasion: 'now' });
  await db
    .updateTable('deliveries')
    .set({ state: 'failed' })
    .where('state', '=', 'queued')
    .execute();
  const text = await toBo();
  expect(text).toContain('(Ada recommends it: “Look again” · Seen in an earlier digest)');
  expect(text).toContain('(Ada recommends it: “New” · Cy recommends it: “Agreed”)');
  expect(text?.match(/^(Sent before|Fresh|Ordinary)$/gm)).toEqual([
    'Sent before',
    'Fresh',
    'Ordinary',
  ]);
  expect(await lab.digests()).toEqual([]);

  const twins = await addPapers(lab, [{ title: 'Twin' }, { title: 'Double' }], { backfill: true });
  const [one = 0, other = 0] = twins.map(({ id }) => id);
  const comments = async () =>
    (await ada.does('GET', '/recommendations')).items
      .slice(0, -2)
      .map(({ recommendations }: { recommendations: { comment: string }[] }) =>
        recommendations.map(({ comment }) => comment),
      );
  await ada.recommends({ id: one }, 'This');
  await cy.recommends({ id: other }, 'That');
  await mergePapers(db, one, other);
  expect(await comments()).toEqual([['This', 'That']]);
  expect(await toBo()).toContain('(Ada recommends it: “This” · Cy recommends it: “That”)');
  await splitListing(db, twins[1]?.leadListingId ?? 0);
  expect(await comments()).toEqual([['That'], ['This']]);

  const [a, b, c] = await addPapers(lab, [{}, {}, {}], { backfill: true });
  await ada.recommends(a, 'Oops');
  await ada.does('DELETE', `/recommendations/${a?.id}`);
  await cy.recommends(b, 'Parting words');
  const underWay = await enterGroup(lab, { reader: cy.reader, means: 'a test' }, 'lab');
  await ada.does('DELETE', `/members/${cy.id}`);
  await expect(recommend(lab, underWay, b?.id ?? 0, 'Last words')).rejects.toThrow('not in the');
  await ada.recommends(c, 'Too late');
  await bo.does('DELETE', `/members/${bo.id}`);
  expect(await lab.digests()).toEqual([]);
  expect((await ada.does('GET', '/recommendations')).items[1]).toMatchObject({
    paper: { id: b?.id },
    recommendations: [{ name: null, comment: '' }],
  });
});

test('what a long mail has no room for comes next, and nothing comes again when it later becomes news', async () => {
  const lab = await openLab();
  const bo = await lab.member('Bo', 'member', { topics: ['rlvr'], fullAbstracts: true });
  const toBo = async () => {
    const mail = (await lab.digests()).find(({ recipient }) => recipient === bo.email);
    return mail?.text?.match(/^Study \d+$/gm) ?? [];
  };
  const study = (n: number) => ({ title: `Study ${n}`, arxivId: `2601.00${n}` });
  const long = Array.from({ length: 20 }, (_, n) => ({
    ...study(100 + n),
    abstract: `${ABOUT.rlvr} ${`Schrödinger’s naïve café ${n} is “open”. `.repeat(70)}`,
  }));
  const papers = await addPapers(lab, [...long, study(200)], { source: 'old', backfill: true });
  for (const paper of papers.slice(0, 20)) await lab.ada.recommends(paper);
  const endsOn = lab.clock.now().toISOString().slice(0, 10);
  await saveNote(lab, 'admin', { text: 'Read this', endsOn, paper: '2601.00200' });
  const first = await toBo();
  expect(first.length).toBeLessThan(20);
  expect([...first, ...(await toBo())].sort()).toEqual(papers.map(({ title }) => title));

  lab.clock.advance(30 * DAY);
  await addPapers(lab, [study(100), study(200), study(300)]);
  expect(await toBo()).toEqual(['Study 300']);
});

test('the shortlist and the picks go by what was shared, and erasure leaves no word of a member', async () => {
  const lab = await openLab();
  const { ada, db, clock, group } = lab;
  const zed = await lab.member('Zed');
  const moss = (place: string) => ({
    title: `Counting lichens and mosses on ${place}`,
    abstract: `We survey lichens and mosses on ${place}, and count the species that grow on damp old stone.`,
  });
  const filler = Array.from({ length: 60 }, (_, n) => ({
    abstract: n % 2 ? ABOUT.speech : ABOUT['multimodal-agents'],
  }));
  const [odd, twice, walls, roofs, bridges, topical] = await addPapers(lab, [
    {
      title: 'Tuning church bells',
      abstract: 'Bronze is shaved from inside each bell until it rings true.',
    },
    { title: 'Baking rye bread', abstract: 'Sourdough needs a warm cupboard and patience.' },
    ...['walls', 'roofs', 'bridges'].map(moss),
    {},
    ...filler,
  ]);
  const picks = async (sent: number[] = []) =>
    (await picksForGroup(db, await loadPool(db, clock.now()), group, sent)).map(
      ({ paperId }) => paperId,
    );
  const shortlist = async () =>
    (await ada.does('GET', '/shortlist')).items.map(
      ({ paper }: { paper: { id: number } }) => paper.id,
    );
  await zed.call('PUT', `/me/votes/${walls?.id}`, { vote: 'like' });
  await zed.call('PUT', `/me/votes/${topical?.id}`, { vote: 'dislike' });
  expect([await picks(), await shortlist()]).toEqual([[topical?.id], []]);

  for (const paper of [twice, walls, roofs, odd]) await ada.recommends(paper);
  await zed.recommends(twice, 'Crusty');
  expect(await picks()).toEqual([bridges?.id, topical?.id]);
  expect(await picks([bridges?.leadListingId ?? 0])).toEqual([topical?.id]);
  const ranked = await shortlist();
  expect([ranked[0], ranked[3]]).toEqual([twice?.id, odd?.id]);
  const plan = { paperId: twice?.id, presenterId: zed.id, date: '2026-08-01', time: '10:00' };
  await ada.does('POST', '/meetings', plan);
  expect(await shortlist()).toEqual(ranked.slice(1));

  await lab.digests();
  clock.advance(2 * DAY);
  expect((await zed.call('GET', '/me/export')).json()).toMatchObject({
    groups: [{ group: 'Kettle Lab', name: 'Zed', role: 'member' }],
    recommendations: [{ title: 'Baking rye bread', comment: 'Crusty' }],
    presentations: [{ title: 'Baking rye bread' }],
  });
  await zed.call('DELETE', '/me');
  expect((await ada.does('GET', '/meetings')).meetings).toMatchObject([{ presenter: null }]);
  const { rows } = await sql<{
    name: string;
  }>`select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
  for (const { name } of rows) {
    const kept =
      await sql`select from ${sql.table(name)} each where each::text ~ '\\m(Zed|Crusty|zed@)'`.execute(
        db,
      );
    expect(kept.rows, name).toEqual([]);
  }
});
