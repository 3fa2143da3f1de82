import { addReader, erase, inviteToGroup, leave } from '@offprint/flows';
import { prune, readChecklist } from '@offprint/operations';
import { consentHistory, requireSubscriber, suppress, tasteItemsOf } from '@offprint/subscribers';
import { addPapers, addSubscriber } from '@offprint/testing';
import { DAY } from '@offprint/time';
import { expect, test } from 'vitest';
import { openLab, recipients } from './lab.ts';
import { pathOf } from './open-site.ts';

const linkOf = (mail?: { text?: string }) =>
  pathOf(mail?.text?.match(/\S+\/invitations\/\S+/)?.[0] ?? '');
const at = (...names: string[]) => names.map((name) => `${name}@example.org`);

test('a newcomer joins by the button of one mail, with a consent record and the group’s taste', async () => {
  const lab = await openLab();
  const { ada, app, db, clock } = lab;
  const [paper] = await addPapers(lab, [{ title: 'A liked paper' }]);
  await ada.recommends(paper);
  await ada.does('PATCH', '', { interests: ['Whistling kettles'] });
  const addresses =
    '"Doe, New" <new@example.org>; NEW@example.org\nlate@example.org, gone@example.org';
  for (let press = 0; press < 2; press++)
    await lab.form('/groups/lab/invitations', { addresses }, { cookie: ada.cookie });
  const mails = await lab.newMails();
  expect(recipients(mails)).toEqual(['NEW', 'gone', 'late']);
  const [link = '', late = '', gone = ''] = mails.map(linkOf);

  expect((await app.inject(link)).body).toContain('Kettle Lab');
  expect((await lab.form(link, { name: ' \u200b ' })).statusCode).toBe(400);
  await expect(requireSubscriber(db, 'new@example.org')).rejects.toThrow('not a subscriber');
  const joined = await lab.form(link, { name: 'Noor', adoptTaste: 'yes' });
  expect(joined.headers.location).toBe('/groups/lab');
  const reader = await requireSubscriber(db, 'new@example.org');
  expect(reader).toMatchObject({ status: 'active', topics: ['rlvr'], timeZone: 'Europe/Paris' });
  expect(await consentHistory(db, reader.id)).toMatchObject([{ means: 'accepted an invitation' }]);
  expect((await tasteItemsOf(db, reader.id)).map(({ title }) => title)).toEqual([
    'A liked paper',
    'Whistling kettles',
  ]);
  expect((await readChecklist(lab)).readers).toMatchObject({ active: 2, invited: 0, unsent: 2 });
  const again = await lab.form(link, { name: 'Someone else' });
  expect([again.statusCode, again.cookies]).toEqual([410, []]);

  const { invitations } = await ada.does('GET', '/invitations');
  await ada.does('DELETE', `/invitations/${invitations[1].id}`);
  expect((await lab.form(gone, { name: 'Gone' })).statusCode).toBe(410);
  clock.advance(21 * DAY);
  expect((await lab.form(late, { name: 'Late' })).statusCode).toBe(410);
  await prune(lab);
  expect(await db.selectFrom('groupInvitations').select('id').execute()).toEqual([]);
  expect(recipients(await db.selectFrom('deliveries').select('recipient').execute())).toEqual([
    'NEW',
  ]);
  expect(
    (await ada.call('PATCH', `/groups/lab/members/${ada.id}`, { role: 'member' })).statusCode,
  ).toBe(409);
});

test('an organiser cannot tell who subscribes, mail those who left, or pass the caps', async () => {
  const lab = await openLab({ OFFPRINT_SIGNUP: 'domains', OFFPRINT_SIGNUP_DOMAINS: 'example.org' });
  const { ada, db, clock } = lab;
  await addSubscriber(lab, 'reader@example.org');
  await leave(lab, (await addSubscriber(lab, 'left@example.org')).id, 'a test');
  await erase(lab, await addSubscriber(lab, 'erased@example.org'));
  await suppress(db, {
    email: 'bounced@example.org',
    reason: 'bounce',
    evidence: '',
    createdAt: clock.now(),
  });
  const invite = (emails: string[]) => ada.call('POST', '/groups/lab/invitations', { emails });
  const emails = at('reader', 'left', 'erased', 'bounced', 'stranger');
  for (const outcome of ['invited', 'already-invited'])
    expect((await invite(emails)).json().invitees).toEqual(
      emails.map((email) => ({ email, outcome })),
    );
  expect((await ada.does('GET', '/invitations')).invitations).toHaveLength(5);
  expect(recipients(await lab.newMails())).toEqual(['reader', 'stranger']);

  expect((await invite(['one@example.org', 'two@elsewhere.example'])).statusCode).toBe(403);
  expect((await invite(at('v+1', 'v+2', 'v+3', 'v+4'))).statusCode).toBe(429);
  expect((await invite(at(...Array.from({ length: 46 }, (_, n) => `n${n}`)))).statusCode).toBe(429);
  await ada.does('POST', '/invitations', { emails: at('slip') });
  await ada.does(
    'DELETE',
    `/invitations/${(await ada.does('GET', '/invitations')).invitations[5].id}`,
  );
  const leaver = await addSubscriber(lab, 'leaver@example.org');
  await ada.does('POST', '/invitations', { emails: at('LEAVER') });
  await leave(lab, leaver.id, 'a test');
  expect(await lab.newMails()).toEqual([]);

  await erase(lab, { email: 'stranger@example.org' });
  expect(JSON.stringify(await ada.does('GET', '/invitations'))).not.toContain('stranger');
});

test('where sign-up is by invitation, only the operator brings in a stranger', async () => {
  const lab = await openLab({ OFFPRINT_SIGNUP: 'invitation' });
  const reader = await addSubscriber(lab, 'reader@example.org', { topics: ['speech'] });
  await lab.ada.does('POST', '/invitations', { emails: at('reader', 'stranger') });
  const mails = await lab.newMails();
  expect(recipients(mails)).toEqual(['reader']);
  await lab.form(linkOf(mails[0]), { name: 'Rea' });
  expect(await requireSubscriber(lab.db, reader.email)).toEqual(reader);

  for (const outcome of ['invited', 'already-invited']) {
    const { invitees } = await inviteToGroup(lab, 'command', 'lab', at('reader', 'stranger'));
    expect(invitees.map((each) => each.outcome)).toEqual(['already-member', outcome]);
  }
  expect(recipients(await lab.newMails())).toEqual(['stranger']);

  // A group's invitation subscribes too, so none goes beside one that was mailed.
  await lab.ada.does('POST', '/invitations', { emails: at('unmailed') });
  for (const email of at('Stranger', 'unmailed')) await addReader(lab, 'command', email, {});
  expect(recipients(await lab.newMails())).toEqual(['unmailed']);
});
