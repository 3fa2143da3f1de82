import { mergePapers } from '@offprint/papers';
import { parseDocument } from '@offprint/sources';
import { ABOUT, addPapers } from '@offprint/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { richText } from '../src/present/rich-text.ts';
import { openSite } from './open-site.ts';

test('papers are listed by day, week, topic, source and venue, a page at a time', async () => {
  const { app, instance } = await openSite();
  await addPapers(instance, [
    { title: 'Monday', listedOn: '2026-07-27', arxivId: '2607.90001' },
    { title: 'Thursday', listedOn: '2026-07-30', abstract: ABOUT.speech },
    { title: 'Week before', listedOn: '2026-07-24' },
    { title: 'Revision', listedOn: '2026-07-30', announce: 'replace' },
  ]);
  await addPapers(
    instance,
    [{ title: 'Monday', listedOn: '2026-07-30', arxivId: '2607.90001', upvotes: 7 }],
    { source: 'huggingface' },
  );
  await addPapers(instance, [{ title: 'Accepted', arxivId: null, venue: 'Invented 2026' }], {
    source: 'venue',
    backfill: true,
  });
  const titles = async (query: string) =>
    (await app.inject(`/api/v1/papers?${query}`)).json().papers.map((paper) => paper.title);

  expect(await titles('q=&topic=&date=2026-07-30')).toEqual(['Thursday']);
  expect(await titles('date=2026-07-30&span=week')).toEqual(['Monday', 'Thursday']);
  expect(await titles('date=2026-07-30&span=week&topic=speech')).toEqual(['Thursday']);
  expect(await titles('date=2026-07-30&source=huggingface')).toEqual(['Monday']);
  expect(await titles('venue=Invented+2026')).toEqual(['Accepted']);
  expect(await titles('perPage=2&page=2')).toEqual(['Week before', 'Accepted']);
  expect((await app.inject('/api/v1/papers?date=2026-07-27')).json()).toMatchObject({
    total: 1,
    papers: [
      {
        upvotes: 7,
        topics: expect.arrayContaining(['rlvr']),
        pdfUrl: 'https://arxiv.org/pdf/2607.90001',
      },
    ],
  });
  for (const query of [
    'date=2026-02-30',
    'topic=astrology',
    'page=0',
    'perPage=1000',
    `q=${'a'.repeat(400)}`,
  ])
    expect((await app.inject(`/api/v1/papers?${query}`)).json().error.code).toBe('bad_request');

  expect((await app.inject('/papers?q=moths')).headers.location).toBe('/search?q=moths');
  expect((await app.inject('/api/v1/topics/speech')).json().volume).toEqual([
    { date: '2026-07-30', paperCount: 1 },
  ]);

  const day = (await app.inject('/papers?date=2026-07-27')).body;
  expect(day).toMatch(/date=2026-07-24">← Previous day[\s\S]*date=2026-07-30">Next day/);
  expect((await app.inject('/papers')).body).toContain('Thursday 30 July 2026');
});

test("a source's text stays text in pages, feeds and BibTeX", async () => {
  const { app, instance } = await openSite();
  const title = '<script>alert(1)</script> {{ 7 | times: 7 }} & 50% "off" ]]>';
  const [paper] = await addPapers(instance, [
    {
      title,
      authors: ['<img src=x>'],
      organisation: '<i>Lab',
      abstract: `${ABOUT.rlvr} <b>Bold</b>.`,
    },
  ]);
  for (const url of [
    '/',
    '/papers',
    '/topics/rlvr',
    `/papers/${paper?.id}`,
    '/search?q=%3Cscript%3E',
  ]) {
    const { body, headers } = await app.inject(url);
    expect(body).toContain('{{ 7 | times: 7 }}');
    expect(body).not.toMatch(/<script>|<img|<i>|<b>/);
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; style-src 'self'; script-src 'self';/,
    );
  }
  const feed = parseDocument((await app.inject('/topics/rlvr/feed.atom')).rawPayload);
  expect([feed.entries.length, feed.entries[0]?.url]).toEqual([1, paper?.url]);
  expect((await app.inject(`/papers/${paper?.id}/citation.bib`)).body).toContain('\\& 50\\% "off"');
});

test('an arXiv id, or the id of a paper that was merged away, leads to the paper', async () => {
  const { app, db, instance } = await openSite();
  const [kept, gone] = await addPapers(instance, [
    { arxivId: '2607.90002' },
    { arxivId: null, abstract: ABOUT.speech },
  ]);
  await mergePapers(db, kept?.id ?? 0, gone?.id ?? 0);
  for (const id of ['2607.90002v2', gone?.id])
    expect((await app.inject(`/papers/${id}`)).headers.location).toBe(`/papers/${kept?.id}`);
  expect((await app.inject(`/api/v1/papers/${gone?.id}`)).json().listings).toHaveLength(2);
  for (const url of [
    '/papers/999',
    '/papers/99999999999',
    '/topics/nope',
    '/threads/x',
    '/nope',
    '/api/v1/nope',
  ])
    expect([url, (await app.inject(url)).statusCode]).toEqual([url, 404]);
});

test("another site's link finds its own paper, though it ends like one of ours", async () => {
  const { app, instance } = await openSite();
  const [ours] = await addPapers(instance, [{ title: 'Ours' }]);
  const url = `https://venue.example/papers/${ours?.id}`;
  await addPapers(instance, [{ title: 'Theirs', abstract: ABOUT.speech, arxivId: null, url }]);
  const found = async (q: string) =>
    (await app.inject({ url: '/api/v1/papers', query: { q } })).json().papers;
  expect(await found(url)).toMatchObject([{ title: 'Theirs' }]);
  expect(await found(`${instance.settings.publicUrl}/papers/${ours?.id}`)).toMatchObject([
    { title: 'Ours' },
  ]);
});

test('an empty instance answers every open page and probe, and describes its API', async () => {
  const { app, adminPassword } = await openSite();
  for (const url of [
    '/',
    '/papers',
    '/topics',
    '/topics/rlvr',
    '/threads',
    '/search?q=x',
    '/subscribe',
    '/healthz',
    '/readyz',
  ])
    expect([url, (await app.inject(url)).statusCode]).toEqual([url, 200]);
  expect((await app.inject('/')).body).toContain(
    'Thank you to arXiv for use of its open access interoperability.',
  );
  expect((await app.inject('/api/v1/topics')).json().topics.length).toBeGreaterThanOrEqual(24);
  expect((await app.inject('/papers/%E0%A4%A')).statusCode).toBe(400);

  expect((await app.inject('/metrics')).statusCode).toBe(401);
  expect(
    (await app.inject({ url: '/metrics', headers: { authorization: `Bearer ${adminPassword}` } }))
      .body,
  ).toContain('# TYPE offprint_');
  const { paths } = (await app.inject('/openapi.json')).json();
  expect(Object.keys(paths).filter((path) => !path.startsWith('/api/v1/'))).toEqual([]);
  expect(
    paths['/api/v1/subscriptions'].post.requestBody.content['application/json'].schema.required,
  ).toEqual(['email']);
  expect(paths['/api/v1/papers'].get.parameters.filter((parameter) => parameter.required)).toEqual(
    [],
  );
});

test('formulas become MathML, and prices and broken TeX stay as they are', () => {
  expect(richText('Regret $\\frac{a}{b}$ here', [])).toMatch(
    /^Regret <math>.*<mfrac>.*<\/math> here$/,
  );
  const swelling = `$\\def\\a{${'x+'.repeat(40)}}${'\\a'.repeat(100)}$`;
  expect(richText(swelling, [])).toBe(swelling);
  expect(richText('From $5 to $10', [])).toBe('From $5 to $10');
  expect(richText('$\\nope{<}$', [])).toBe('$\\nope{&#60;}$');
  expect(richText('a <b> c', [{ start: 3, end: 4 }])).toBe('a &#60;<mark>b</mark>&#62; c');
});

test('no TeX can put a link, a script or a handler into a page', () => {
  const pieces = [
    '$',
    '\\href{javascript:x}{y}',
    '\\text{<script>}',
    '\\url{a}',
    '\\includegraphics{a}',
    '\\color{" onclick="x}',
    '\\label{"><a}',
    '\\ref{a}',
    '\\class{a}{b}',
    '^',
    '{',
    '}',
    'x',
    '<a ',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 6 }), (parts) => {
      expect(richText(`$${parts.join('')}$`, [])).not.toMatch(
        /<(a|script|img)\b|<[^>]* (href|on\w+)=/,
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('an arXiv id from before 2007 leads to its paper, slash and all', async () => {
  const { app, instance } = await openSite();
  const [paper] = await addPapers(instance, [{ arxivId: 'cs/0112017' }]);
  for (const id of ['cs/0112017', 'cs/0112017v1', 'cs%2F0112017']) {
    expect((await app.inject(`/papers/${id}`)).headers.location).toBe(`/papers/${paper?.id}`);
    expect((await app.inject(`/papers/${id}/citation.bib`)).body).toContain('cs/0112017');
    expect((await app.inject(`/api/v1/papers/${id}`)).json().paper.id).toBe(paper?.id);
  }
  expect((await app.inject(`/papers/cs/${paper?.id}`)).statusCode).toBe(404);
});

test('a topic with no recent papers is given no weekly rate', async () => {
  const { app, instance } = await openSite();
  await addPapers(instance, [{ listedOn: '2026-07-30' }]);
  const { body } = await app.inject('/topics');
  expect(body).toContain('About 5 papers a week');
  expect(body).toContain('No recent papers');
  expect(body + (await app.inject('/topics/speech')).body).not.toMatch(/about 0/i);
});

test('the longest search fits in an address, even in Chinese', async () => {
  const { app } = await openSite();
  const address = await app.listen({ host: '127.0.0.1', port: 0 });
  const q = encodeURIComponent(`${'蛾'.repeat(199)} `.repeat(10));
  const reply = await fetch(`${address}/api/v1/papers?q=${q}`);
  expect(await reply.json()).toMatchObject({ total: 0 });
});
