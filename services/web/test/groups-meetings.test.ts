import { queueReminders } from '@offprint/delivery';
import { addPapers } from '@offprint/testing';
import { expect, test } from 'vitest';
import { openLab, recipients } from './lab.ts';
import { pathOf } from './open-site.ts';

test('each member gets one reminder of the time that stands, and none once it is past', async () => {
  const lab = await openLab();
  const { ada, db, clock } = lab;
  const [bo, cy] = [await lab.member('Bo'), await lab.member('Cy')];
  await lab.member('Un', 'member', { status: 'unsubscribed' });
  const [paper] = await addPapers(lab, [{ title: 'Kettles & <pots>' }]);
  const plan = (date: string) =>
    ada.does('POST', '/meetings', { paperId: paper?.id, presenterId: bo.id, date, time: '14:00' });
  const tick = (time: string) => {
    clock.set(time);
    return Promise.all([queueReminders(db, clock.now()), queueReminders(db, clock.now())]);
  };
  const mailsAt = (time: string) => tick(time).then(lab.newMails);

  const { id } = await plan('2026-08-04');
  expect(await mailsAt('2026-08-03T11:59Z')).toEqual([]);
  // Moved while the reminders wait for the relay.
  await tick('2026-08-03T12:00Z');
  await ada.does('PATCH', `/meetings/${id}`, { date: '2026-08-11' });
  expect(await mailsAt('2026-08-03T12:01Z')).toEqual([]);

  await tick('2026-08-10T12:00Z');
  await cy.does('DELETE', `/members/${cy.id}`);
  const reminders = await mailsAt('2026-08-10T12:01Z');
  expect(recipients(reminders)).toEqual(['ada', 'bo']);
  // It was moved before anyone was told of it.
  expect(reminders[0]?.subject).toBe('Kettle Lab meets on Tuesday 11 August 2026');
  const textFor = (email: string) => reminders.find(({ recipient }) => recipient === email)?.text;
  expect(textFor(ada.email)).toContain(
    'Tuesday 11 August 2026, 14:00 (Europe/Paris)\nPresented by Bo',
  );
  expect(textFor(bo.email)).toContain('You are presenting');
  expect(reminders[0]?.html).toContain('Kettles &amp; &lt;pots&gt;');
  await ada.does('PATCH', `/meetings/${id}`, { place: 'Cellar' });
  await lab.member('Late');
  expect(recipients(await mailsAt('2026-08-11T09:00Z'))).toEqual(['late']);

  await ada.does('PATCH', `/meetings/${id}`, { date: '2026-08-18' });
  const moved = await mailsAt('2026-08-11T09:01Z');
  expect(recipients(moved)).toEqual(['ada', 'bo', 'late']);
  expect(moved[0]?.subject).toBe('Kettle Lab has moved its meeting to Tuesday 18 August 2026');
  expect(await mailsAt('2026-08-18T09:00Z')).toEqual([]);
  await lab.member('Unaware');
  await ada.does('DELETE', `/meetings/${id}`);
  const cancelled = await mailsAt('2026-08-18T09:01Z');
  expect(recipients(cancelled)).toEqual(['ada', 'bo', 'late']);
  expect(cancelled[0]?.subject).toContain('has cancelled');

  // The relay is away until one meeting has begun, and the mailer until another has.
  await plan('2026-08-25');
  await plan('2026-09-01');
  await tick('2026-08-25T11:00Z');
  expect(await mailsAt('2026-08-25T12:00Z')).toEqual([]);
  expect(await mailsAt('2026-09-01T12:00Z')).toEqual([]);
});

test('meetings keep their local time, fill a revocable calendar, and export once past', async () => {
  const lab = await openLab();
  const { ada, app, clock } = lab;
  const [first, second] = await addPapers(lab, [
    { title: 'Commas, colons; and more' },
    { title: 'Later work' },
  ]);
  const fields = { paperId: String(first?.id), time: '02:30', place: 'Cellar\r\nEND:VEVENT' };
  for (const [date, problem] of [
    ['2026-07-30', 'has passed'],
    ['2027-02-30', 'Give a date'],
    ['2027-03-28', 'The clocks skip 02:30'],
    ['2062-08-01', 'two years'],
  ] as const) {
    const { statusCode, body } = await lab.form(
      '/groups/lab/meetings',
      { ...fields, date },
      { cookie: ada.cookie },
    );
    expect(statusCode).toBe(400);
    expect(body).toMatch(new RegExp(`${problem}.*value="${date}"`, 's'));
  }
  const plan = { ...fields, date: '2026-08-04', time: '14:00', presenterId: ada.id };
  const { id, startsAt } = await ada.does('POST', '/meetings', plan);
  expect(startsAt).toBe('2026-08-04T12:00:00.000Z');
  expect((await ada.call('POST', '/groups/lab/meetings', plan)).statusCode).toBe(409);
  await ada.does('POST', '/meetings', { paperId: second?.id, date: '2026-12-01', time: '14:00' });
  const dropped = await ada.does('POST', '/meetings', {
    paperId: second?.id,
    date: '2026-08-02',
    time: '14:00',
  });
  await ada.does('DELETE', `/meetings/${dropped.id}`);
  await ada.does('PATCH', `/meetings/${id}`, { time: '15:30' });

  const calendar = async () => pathOf((await ada.does('GET', '')).calendarUrl);
  const url = await calendar();
  const { body, headers } = await app.inject(url);
  expect(headers['content-type']).toBe('text/calendar; charset=utf-8');
  const lines = body.replaceAll('\r\n ', '').split('\r\n');
  const all = (name: string) => lines.flatMap((line) => line.match(`^${name}:(.*)`)?.[1] ?? []);
  expect(all('DTSTART')).toEqual(['20260802T120000Z', '20260804T133000Z', '20261201T130000Z']);
  expect(all('STATUS')).toEqual(['CANCELLED', 'CONFIRMED', 'CONFIRMED']);
  expect(all('SEQUENCE')).toEqual(['1', '1', '0']);
  expect(all('SUMMARY')[1]).toBe('Kettle Lab: Commas\\, colons\\; and more');
  expect(all('END')).toEqual(['VEVENT', 'VEVENT', 'VEVENT', 'VCALENDAR']);

  clock.set('2026-08-05T00:00Z');
  await ada.does('PATCH', `/meetings/${id}`, { presenterId: null });
  expect((await ada.does('GET', '/meetings/export?format=ris')).match(/^TI {2}- .*\w/gm)).toEqual([
    'TI  - Commas, colons; and more',
  ]);

  await ada.does('DELETE', '/calendar');
  const renewed = await calendar();
  expect([(await app.inject(url)).statusCode, (await app.inject(renewed)).statusCode]).toEqual([
    404, 200,
  ]);
  await ada.call('DELETE', '/me/sessions');
  expect((await app.inject(renewed)).statusCode).toBe(404);
});
