import {
  addGroup,
  buildDigests,
  createMailer,
  erase,
  listNotes,
  resendDelivery,
  saveNote,
  withdrawNote,
} from '@offprint/flows';
import { insertMember, type Role } from '@offprint/subscribers';
import { addPapers, addSubscriber, linkIn, startRelay } from '@offprint/testing';
import { DAY, HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { openSite, pathOf } from './open-site.ts';

const timesIn = (text = '', words: string) => text.split(words).length - 1;

async function desk() {
  const relay = await startRelay();
  const site = await openSite({ SMTP_URL: relay.url });
  const mailer = await createMailer(site);
  const build = () => buildDigests(site, { occasion: 'now' });
  async function send() {
    const before = relay.mails.length;
    await mailer.send();
    return Object.fromEntries(relay.mails.slice(before).map((mail) => [mail.recipient[0], mail]));
  }
  return {
    ...site,
    relay,
    build,
    send,
    inDays: (days: number) => new Date(+site.clock.now() + days * DAY).toISOString().slice(0, 10),
    /** The next day's mails, by the first letter of the address. */
    async nextDay() {
      site.clock.advance(DAY);
      await addPapers(site, [{}]);
      await build();
      return send();
    },
    page: async (link: string) => (await site.app.inject({ url: pathOf(link) })).body,
  };
}

test('each reader has a note once, whatever becomes of digests and of the note', async () => {
  const site = await desk();
  const { db, relay, nextDay } = site;
  const reach = async () => (await listNotes(site, 'admin'))[0]?.reach;
  for (const name of ['ada', 'ben']) await addSubscriber(site, `${name}@example.org`);
  const fields = { text: 'Lunch moves', endsOn: site.inDays(4), paper: '' };
  const id = await saveNote(site, 'admin', fields);
  await expect(saveNote(site, 'admin', fields)).rejects.toThrow('there already');

  relay.refuse.message = ({ recipient }) => (recipient[0] === 'b' ? '554 5.6.0 No' : undefined);
  const first = await nextDay();
  expect([first.a?.text, first.a?.html].map((part) => timesIn(part, 'Lunch'))).toEqual([1, 1]);
  const web = linkIn(first.a ?? {}, '/digests/');
  expect(await site.page(web)).toContain('Lunch moves');
  expect(await reach()).toEqual({ had: 1, unknown: 0, waiting: 0, inOutbox: 0 });
  relay.refuse.message = undefined;

  await saveNote(site, 'admin', { ...fields, text: 'Lunch moves to noon' }, id);
  await site.build();
  expect(await reach()).toMatchObject({ had: 1, waiting: 1 });
  site.clock.advance(21 * HOUR);
  expect(await site.send()).toEqual({});
  const second = await nextDay();
  expect([second.a, second.b].map((mail) => timesIn(mail?.text, 'to noon'))).toEqual([0, 1]);

  const bens = db.selectFrom('deliveries').select('id').where('recipient', '=', 'ben@example.org');
  const last = await bens.orderBy('id', 'desc').executeTakeFirstOrThrow();
  await db.updateTable('deliveries').set({ state: 'unknown' }).where('id', '=', last.id).execute();
  expect(await reach()).toMatchObject({ had: 1, unknown: 1 });
  expect((await nextDay()).b?.text).not.toContain('Lunch');
  await resendDelivery(site, 'admin', last.id);
  await site.send();
  expect(await reach()).toMatchObject({ had: 2, unknown: 0 });

  site.clock.advance(DAY);
  await addSubscriber(site, 'cy@example.org');
  expect((await nextDay()).c?.text).not.toContain('Lunch');
  expect((await listNotes(site, 'admin'))[0]?.state).toBe('ended');

  const hasty = await saveNote(site, 'admin', { text: 'Oops', endsOn: site.inDays(1), paper: '' });
  await addPapers(site, [{}]);
  await site.build();
  await withdrawNote(site, 'admin', hasty);
  await withdrawNote(site, 'admin', id);
  expect((await site.send()).a?.text).not.toContain('Oops');
  expect(await reach()).toMatchObject({ had: 0, waiting: 0 });
  expect(await site.page(web)).not.toContain('Lunch');
});

test('a pinned paper comes once, and is marked for a reader who has had it', async () => {
  const site = await desk();
  const title = 'Counting Lichens Quickly';
  await addSubscriber(site, 'ada@example.org');
  await addPapers(site, [{ title }]);
  expect((await site.nextDay()).a?.text).toContain(title);
  await addSubscriber(site, 'ben@example.org');
  const paper = 'counting lichens quickly';
  await saveNote(site, 'admin', { text: 'Read this', endsOn: site.inDays(9), paper });

  const { a, b } = await site.nextDay();
  expect(a?.text).toContain(`Pinned, from an earlier digest of yours:\n${title}`);
  expect(b?.text).toContain(`Pinned paper:\n${title}`);
  expect(timesIn(b?.text, title)).toBe(1);
  expect(timesIn(await site.page(linkIn(b ?? {}, '/digests/')), title)).toBe(1);
  expect((await site.nextDay()).b?.text).not.toContain(title);

  const [only] = await addPapers(site, [{ title: 'The Only New Paper' }]);
  await saveNote(site, 'admin', { text: 'And this', endsOn: site.inDays(1), paper: `${only?.id}` });
  await site.build();
  const { text } = (await site.send()).a ?? {};
  expect([timesIn(text, 'And this'), timesIn(text, 'The Only New Paper')]).toEqual([1, 1]);
});

test('a group’s notes are for its organisers to write and its present members to read', async () => {
  const site = await desk();
  const { group } = await addGroup(site, 'admin', { slug: 'lab', name: 'Lichen Lab' });
  async function person(name: string, role?: Role) {
    const user = await site.signedIn(`${name}@example.org`);
    const member = { groupId: group.id, subscriberId: user.reader.id, joinedAt: site.clock.now() };
    if (role) await insertMember(site.db, { ...member, name, role });
    return user;
  }
  const [ada, ben] = [await person('ada', 'organiser'), await person('ben', 'member')];
  const [cy, di] = [await person('cy'), await person('di', 'organiser')];
  const [path, note] = ['/groups/lab/notes', { text: 'Bring cake', endsOn: site.inDays(5) }];
  const general = await saveNote(site, 'admin', { ...note, text: 'For all', paper: '' });
  const { id } = (await ada.call('POST', path, note)).json();

  for (const [{ call, cookie }, status] of [
    [ben, 403],
    [cy, 404],
  ] as const) {
    const answers = [
      await site.app.inject({ url: path, headers: { cookie } }),
      await site.app.inject({ url: `${path}/${id}`, headers: { cookie } }),
      await site.form(path, { ...note, action: 'preview' }, { cookie }),
      await site.form(`${path}/${id}/withdraw`, {}, { cookie }),
      await call('GET', path),
      await call('POST', path, note),
      await call('POST', `${path}/preview`, note),
      await call('PUT', `${path}/${id}`, note),
      await call('DELETE', `${path}/${id}`),
    ];
    expect(new Set(answers.map(({ statusCode }) => statusCode))).toEqual(new Set([status]));
  }
  expect((await di.call('PUT', `${path}/${id}`, note)).statusCode).toBe(403);
  expect((await ada.call('DELETE', `${path}/${general}`)).statusCode).toBe(404);
  for (const [problem, wrong] of Object.entries({
    'Write the note first': { text: ' \n' },
    '1,500 characters': { text: 'x'.repeat(1501) },
    'The end date must be': { endsOn: site.inDays(61) },
    'No one paper here': { paper: 'Unheard of' },
  })) {
    const typed = { ...note, ...wrong };
    const { body } = await site.form(path, typed, { cookie: ada.cookie });
    expect(body).toContain(problem);
    expect(body).toContain(`${typed.text}</textarea>`);
  }
  const { body } = await site.app.inject({ url: '/groups/lab', headers: { cookie: ada.cookie } });
  expect(body).toContain(`href="${path}"`);
  const preview = (await ada.call('POST', `${path}/preview`, note)).json();
  expect(preview.html).toContain('A note from Lichen Lab');

  await addPapers(site, [{}]);
  await site.build();
  await site.db.deleteFrom('groupMembers').where('subscriberId', '=', di.reader.id).execute();
  const mails = await site.send();
  const having = (words: string) =>
    Object.keys(mails).filter((letter) => mails[letter]?.text?.includes(words));
  expect(having('A note from Lichen Lab ==\n\nBring cake').sort()).toEqual(['a', 'b']);
  expect(having('For all')).toHaveLength(4);
  expect((await ada.call('GET', path)).json().notes).toMatchObject([{ id, reach: { had: 2 } }]);

  expect((await ada.call('GET', '/me/export')).json().editorsNotes).toMatchObject([note]);
  await erase(site, ada.reader);
  const left = await site.db.selectFrom('editorsNotes').select('text').execute();
  expect(left).toEqual([{ text: 'For all' }]);
  expect(await site.page(linkIn(mails.b ?? {}, '/digests/'))).not.toContain('cake');
});
