import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitArxivAuthors, splitAuthors } from '../../src/formats/authors.ts';
import { readDay, readUtcDay } from '../../src/formats/days.ts';

test.each([
  ['Ida Tamm (1), Jo Ek (2) ((1) Lamp Lab, Tartu, (2) Moth Co)', ['Ida Tamm', 'Jo Ek']],
  ['Moth Collaboration: Ida Tamm, Jo Ek', ['Ida Tamm', 'Jo Ek']],
  ['Ida Tamm, for the Moth Collaboration', ['Ida Tamm', 'Moth Collaboration']],
  ['I.\\,M. Tamm, Mira', ['I.\\,M. Tamm', 'Mira']],
  ['Ida Tamm (Lamp Lab, Jo Ek', ['Ida Tamm (Lamp Lab', 'Jo Ek']],
])("splits arXiv's %j", (line, names) => {
  expect(splitArxivAuthors(line)).toEqual(names);
});

test.each([
  ['Ida Tamm, Jo Ek, and Zoë Brandt', ['Ida Tamm', 'Jo Ek', 'Zoë Brandt']],
  ['Tamm, I. M., de Ek, j., Moth Consortium', ['I. M. Tamm', 'j. de Ek', 'Moth Consortium']],
  ['van der Tamm, Ida', ['Ida van der Tamm']],
  ['Tamm, I., III, Ek, J.', ['I. Tamm III', 'J. Ek']],
  ['de Tamm, I. M.', ['I. M. de Tamm']],
  ['Tamm, Ida;de Ek, Jo Ann;', ['Ida Tamm', 'Jo Ann de Ek']],
  ['Tamm, Ida and Ek, Jo and others', ['Ida Tamm', 'Jo Ek']],
  ['Ida Tamm, Jr., Jo Ek et al.', ['Ida Tamm Jr.', 'Jo Ek']],
  ['Ida Tamm, et al.', ['Ida Tamm']],
  ['Ida Tamm, Mira', ['Ida Tamm', 'Mira']],
  ['Tamm IM, Ek J', ['Tamm IM', 'Ek J']],
  [' ', []],
])('splits %j', (line, names) => {
  expect(splitAuthors(line)).toEqual(names);
});

test.each([
  ['Tue, 03 Mar 2026 23:00:00 -0500', '2026-03-03'],
  ['3 Mar 26', '2026-03-03'],
  ['March 3rd, 2026', '2026-03-03'],
  ['2026/3/3', '2026-03-03'],
  ['20260303', '2026-03-03'],
  ['01.02.2026', '2026-02-01'],
  ['12/25/2026', '2026-12-25'],
  ['01/02/2026', null],
  ['2026-02-30', null],
  ['0000-01-01', null],
  ['3 Moths 2026', null],
  ['March 2026', null],
])('reads the day in %j', (text, day) => {
  expect(readDay(text)).toBe(day);
});

test.each(['2026-03-02T20:00:00-04:00', '2026-03-03 00:00', 1_772_496_000, 1_772_496_000_000])(
  'finds the day in UTC of %j',
  (time) => {
    expect(readUtcDay(time)).toBe('2026-03-03');
  },
);

test('reads any day in the forms of ISO 8601 and RFC 5322', () => {
  const dates = fc.date({
    min: new Date('1900-01-01'),
    max: new Date('2200-01-01'),
    noInvalidDate: true,
  });
  const property = fc.property(dates, (date) => {
    const day = date.toISOString().slice(0, 10);
    expect([readDay(date.toISOString()), readDay(date.toUTCString())]).toEqual([day, day]);
  });
  fc.assert(property, { seed: 1 });
});
