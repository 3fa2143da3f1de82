import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkTemplate, newsletterView, readTemplateFiles, samplesFor } from '@offprint/digests';
import {
  announceConference,
  buildAnnouncements,
  connectChannel,
  inviteToGroup,
  postNow,
  sendNow,
} from '@offprint/flows';
import { catalogues } from '@offprint/language';
import { ABOUT, addPapers, startChat } from '@offprint/testing';
import { convert } from 'html-to-text';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { findMessages } from '../../../scripts/messages.ts';
import { openLab } from './lab.ts';
import { openSite, pathOf } from './open-site.ts';
import { importVenue, note } from './venues.ts';

/** A real tag, so that dates and lists leave Latin letters too. */
const PSEUDO = 'el';
const ICU_SYNTAX =
  /(<\/?\w+>|\{\w+(?:, \w+)?\}|\{\w+, \w+,|(?<=(?:plural,|select,|\}) )(?:=\d+|one|other|bounce) \{)/;

function garbled(english: string): string {
  const greek = (letter: string) => String.fromCharCode(0x3b1 + (letter.charCodeAt(0) % 17));
  return english
    .split(' // ')[0]
    .split(ICU_SYNTAX)
    .map((part, place) => (place % 2 ? part : part.replace(/[a-z]/gi, greek)))
    .join('');
}

const messages = new Map(findMessages().map((english) => [english, garbled(english)]));
catalogues().set(PSEUDO, { name: 'Ψευδο', messages });
afterAll(() => void catalogues().delete(PSEUDO));

/** All that can be read or heard of a page or mail. */
function shownIn(html: string): string {
  // Zotero's tags are hidden, and their title is a record for a program.
  const labels = html
    .replace(/<span class="Z3988" title="[^"]*" hidden>/g, '')
    .matchAll(/ (?:aria-label|title|placeholder|alt|data-(?:counted|saved))="([^"]*)"/g);
  const body = html
    .replace(
      /<(style|pre)\b.*?<\/\1>|<select name="timeZone".*?<\/select>|<iframe.*?<\/iframe>/gs,
      '',
    )
    .replace(/<[^>]*>/g, ' ');
  return convert([body, ...[...labels].map(([, label]) => label)].join(' '), { wordwrap: false });
}

test("in a pseudo-language, no English is left in readers' pages, errors, mails and posts", async () => {
  const lab = await openLab();
  const { app, db, instance, ada } = lab;
  const translations = { [PSEUDO]: { name: 'Θέμα', group: 'Ομάδα', description: 'Περιγραφή' } };
  await db.updateTable('topics').set({ translations }).execute();
  const bo = await lab.member('Bo', 'member', { topics: ['rlvr'], template: 'weekly' });
  const cy = await lab.member('Cy', 'member', { topics: ['rlvr'], template: 'compact' });
  await sql`update subscribers set language = ${PSEUDO}`.execute(db);
  await sql`update groups set language = ${PSEUDO}`.execute(db);
  const listedOn = '2026-07-31';
  const authors = ['Ada Aa', 'Bo Bb', 'Cy Cc', 'Di Dd', 'Ed Ee'];
  const [paper, other] = await addPapers(lab, [
    { title: 'Kettles', authors, listedOn, upvotes: 3, codeUrl: 'https://example.org/c' },
    { title: 'Teapots', authors: ['Ada Aa'], listedOn, abstract: ABOUT.speech },
    { title: 'Urns', authors: ['Bo Bb'], listedOn },
  ]);
  await importVenue(instance, [
    note('Checkers', 'ICLR 2025 Oral'),
    note('Graders', 'ICLR 2025 Poster'),
  ]);
  const chat = await startChat('mattermost', lab.clock);
  await connectChannel(instance, 'command', 'lab', { kind: 'mattermost', url: chat.url });
  await ada.call('PATCH', '/me/preferences', { interests: ['verifiable rewards', '奖励'] });
  await ada.call('PUT', `/me/library/${other.id}`, { note: 'Σημείωση', labels: ['α'] });
  await ada.call('POST', '/me/drafts', { text: ABOUT.rlvr });
  await bo.recommends(paper, 'Καλό');
  await cy.recommends(other);
  await ada.does('POST', '/meetings', { paperId: other.id, date: listedOn, time: '23:00' });
  await ada.does('POST', '/notes', { text: 'Γεια', endsOn: '2026-08-09' });
  await inviteToGroup(instance, 'command', 'lab', ['di@example.org']);
  const visitor = { 'accept-language': PSEUDO };
  await lab.form('/subscribe', { email: 'ed@example.org', topics: 'rlvr' }, visitor);
  await lab.form('/sign-in', { email: ada.email });
  await sendNow(instance);
  await announceConference(instance, 'command', 'iclr-2025');
  await buildAnnouncements(instance);
  await postNow(instance);
  const mails = await lab.newMails();
  expect(mails.length).toBeGreaterThanOrEqual(6);
  expect(chat.posts).not.toEqual([]);

  const shown = new Map<string, string>(chat.posts.map(({ json }, n) => [`post ${n}`, json.text]));
  for (const { id, subject, html, text } of mails)
    shown.set(`mail ${id}`, [subject, shownIn(html), text].join(' '));
  const [files, newsletter] = [await readTemplateFiles(), newsletterView(lab.settings.newsletter)];
  for (const name of ['address-change', 'address-moved', 'invitation', 'quiet', 'topic-removed']) {
    const { template } = await checkTemplate(files, `notices/${name}`, newsletter);
    const sample = samplesFor(`notices/${name}`, newsletter).single;
    const mail = template.render({ ...sample, notes: [], language: PSEUDO });
    shown.set(name, [mail.subject, shownIn(mail.html), mail.text].join(' '));
  }

  // Every page that links lead to, as a member and as a visitor, two of each route.
  const seen = new Set<string>();
  const mailed = mails
    .flatMap(({ text }) => text.match(/http:\/\/\S+/g) ?? [])
    .map((link) => pathOf(link) || '/');
  for (const headers of [{ cookie: ada.cookie }, visitor]) {
    const paths = new Set(['/', '/nowhere', '/search?q=Ketles', '/papers?date=x', ...mailed]);
    paths.add('/preferences/digests?paper=Urns').add('/preferences?saved').add('/threads');
    const counts = new Map<string, number>();
    for (const url of paths) {
      const { pathname, searchParams } = new URL(url, 'http://site');
      const route = pathname.replace(/^(\/(?!groups|pref|library)\w+\/)[^/]+/, '$1');
      const kind = [route, ...[...searchParams.keys()].sort()].join(' ');
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      if (counts.get(kind) > 2 || /^\/(admin|assets|openapi)/.test(url)) continue;
      const { body, headers: answer } = await app.inject({ url, headers });
      if (!String(answer['content-type']).startsWith('text/html')) continue;
      seen.add(kind);
      shown.set(`${url} ${Object.keys(headers)}`, shownIn(body));
      for (const [, link] of body.matchAll(/href="(\/[^"#]*)/g))
        paths.add(link.replaceAll('&amp;', '&'));
    }
  }
  expect(seen.size).toBeGreaterThan(30);
  for (const [url, fields] of [
    ['/subscribe', { email: 'x', topics: 'rlvr' }],
    ['/subscribe', { about: 'verifiable rewards', action: 'preview' }],
    ['/preferences', { hour: '25' }],
    ['/drafts', { text: ABOUT.rlvr }],
    ['/groups/lab/invitations', { addresses: '@' }],
    ['/preferences/erase', {}],
  ] as const) {
    const { body } = await lab.form(url, fields, { cookie: ada.cookie });
    shown.set(`${url} ${JSON.stringify(fields)}`, shownIn(body));
  }

  const given = `${ABOUT.rlvr} ${ABOUT.speech} ${authors} Kettles Ketles process reward Teapots Urns Kettle Lab
    Author Checkers Graders Oral Poster ICLR OpenReview Hugging Face huggingface Europe Paris UTC
    Offprint English arXiv cs AI CL CV LG PDF API BibTeX RIS CSL JSON`;
  const data = given.toLowerCase().replace(/\W+/g, ' ');
  const phrases = (await db.selectFrom('paperTopics').select('phrases').execute()).map(
    (row) => row.phrases,
  );
  const allowed = new Set(`${data} ${phrases}`.toLowerCase().split(/\W+/));
  const english = [...shown].flatMap(([where, text]) => {
    const words = text.replace(/(https?:\/\/|[\w.]+@)\S+/g, '').match(/[a-z]{2,}/gi) ?? [];
    const left = new Set(words.filter((word) => !allowed.has(word.toLowerCase())));
    return left.size > 0 ? `${where}: ${[...left].join(' ')}` : [];
  });
  expect(english).toEqual([]);
});

test("a reader's language outranks the browser's, error codes and admin pages stay English, and old templates keep their words", async () => {
  const site = await openSite();
  const { app, form, newMails, settings } = site;
  const chinese = { 'accept-language': 'zh-CN,zh;q=0.9' };
  const languageOf = async (url: string, headers: object) =>
    (await app.inject({ url, headers: { ...headers } })).body.match(/<html lang="([^"]*)"/)?.[1];
  const { cookie, call } = await site.signedIn('old@example.org', { template: 'own' });
  expect(await languageOf('/', chinese)).toBe('zh-CN');
  expect((await app.inject('/')).headers.vary).toContain('accept-language');
  expect(await languageOf('/', { ...chinese, cookie })).toBe('en');
  expect(await languageOf('/', { ...chinese, cookie: 'offprint_language=xx' })).toBe('zh-CN');
  expect((await app.inject({ url: '/admin/sign-in', headers: chinese })).body).not.toMatch(
    /\p{sc=Han}/u,
  );

  const switched = await form('/language', { language: 'en', back: '/topics' }, chinese);
  expect(switched.headers.location).toBe('/topics');
  const [{ name, value }] = switched.cookies;
  expect(await languageOf('/', { ...chinese, cookie: `${name}=${value}` })).toBe('en');
  expect((await form('/preferences/erase', {}, { cookie })).body).toContain('"back" value="/"');
  expect((await form('/language', { language: 'en', back: '//example.org' })).statusCode).toBe(400);

  expect((await app.inject({ url: '/api/v1/papers/99', headers: chinese })).json()).toEqual({
    error: { code: 'not_found', message: '找不到该论文' },
  });
  expect((await call('PATCH', '/me/preferences', { language: 'fr' })).json().error.message).toMatch(
    /^The language must be one of en, .*zh-CN/,
  );
  const changes = { language: 'zh-CN', interests: ['强化学习'] };
  expect((await call('PATCH', '/me/preferences', changes)).json().warning).toContain(
    '找不到英文论文',
  );
  expect((await call('PATCH', '/me/preferences', { hour: 24 })).json().error).toEqual({
    code: 'bad_request',
    message: '时间须是 0 到 23 的整数',
  });

  const folder = join(settings.templatesDir, 'digests/own');
  mkdirSync(folder, { recursive: true });
  const words = 'Our papers of {{ date.long }} {{ links.unsubscribe }}';
  for (const [file, text] of Object.entries({
    'template.yaml': 'name: Own\ndescription: Ours.',
    'subject.txt': 'Our papers',
    'body.txt': words,
    'body.mjml': `<mjml><mj-body><mj-section><mj-column><mj-text>${words}</mj-text></mj-column></mj-section></mj-body></mjml>`,
  }))
    writeFileSync(join(folder, file), text);
  await addPapers(site, [{}]);
  await sendNow(site.instance);
  const [mail] = await newMails();
  expect(mail.subject).toBe('Our papers');
  expect(mail.text).toContain('Our papers of 2026年7月31日星期五');
});

test("several mistakes in one request are joined with the language's own full stop", async () => {
  const { app } = await openSite();
  const payload = { email: 'ada@example.org', hour: 24, timeZone: 'BST' };
  const messageIn = async (language: string) => {
    const headers = { 'accept-language': language };
    const reply = await app.inject({
      method: 'POST',
      url: '/api/v1/subscriptions',
      headers,
      payload,
    });
    return reply.json().error.message;
  };
  expect(await messageIn('en')).toMatch(/^The hour must .* 23\. The time zone must/);
  expect(await messageIn('zh-CN')).toMatch(/^[^.。]+。[^.。]+$/);
});
