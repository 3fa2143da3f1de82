import { addDays, after, DAY, HOUR } from '@offprint/time';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, it } from 'vitest';
import { EVERY_DAY, localDate, nextDigestTime, type Schedule } from '../src/schedule.ts';

/** Among them: half-hour shifts, shifts at midnight and at 23:00, and both ends of the day. */
const zone = fc.constantFrom(
  'UTC',
  'Europe/London',
  'America/New_York',
  'America/Santiago',
  'America/Nuuk',
  'America/Havana',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
);
const hour = fc.oneof(fc.constantFrom(0, 1, 2, 23), fc.nat(23));
/** A few days before the clocks change in some of them. */
const start = fc
  .tuple(
    fc.constantFrom('03-05', '03-26', '04-02', '09-03', '10-01', '10-23', '10-30'),
    fc.nat(DAY),
  )
  .map(([day, offset]) => after(new Date(`2026-${day}`), offset));
const NEW = { pausedUntil: null, lastScheduledAt: null, lastScheduledOn: null };

function sent(schedule: Schedule, time: Date): Schedule {
  return {
    ...schedule,
    lastScheduledAt: time,
    lastScheduledOn: localDate(schedule.timeZone, time),
  };
}

it('gives each chosen weekday one digest, at the chosen hour if the day has it', () => {
  const days = fc.oneof(fc.constant(EVERY_DAY), fc.subarray(EVERY_DAY, { minLength: 1 }));
  const property = fc.property(zone, hour, days, start, (timeZone, hour, weekdays, from) => {
    let schedule: Schedule = { ...NEW, timeZone, hour, weekdays };
    for (let n = 0; n < 5; n++) {
      const time = nextDigestTime(schedule, schedule.lastScheduledAt ?? from);
      const local = DateTime.fromJSDate(time, { zone: timeZone });
      if (local.hour !== hour) expect(local.set({ hour }).hour).not.toBe(hour);
      expect(Math.abs(local.hour - hour)).toBeLessThanOrEqual(1);
      expect(weekdays).toContain(local.weekday);
      let day = addDays(schedule.lastScheduledOn ?? addDays(local.toISODate() ?? '', -1), 1);
      while (!weekdays.includes(DateTime.fromISO(day).weekday)) day = addDays(day, 1);
      expect(local.toISODate()).toBe(day);
      schedule = sent(schedule, time);
    }
  });
  const nuuk: [string, number, number[], Date] = [
    'America/Nuuk',
    23,
    EVERY_DAY,
    new Date('2026-03-26'),
  ];
  fc.assert(property, { seed: 5, numRuns: 200, examples: [nuuk] });
});

it('keeps digests 12 hours apart and on new dates, whenever the zone or hour changes', () => {
  const moves = fc.array(fc.tuple(zone, hour, fc.nat(11 * HOUR)), { minLength: 4, maxLength: 4 });
  const property = fc.property(zone, start, moves, (timeZone, from, changes) => {
    let schedule = sent({ ...NEW, timeZone, hour: 7, weekdays: EVERY_DAY }, from);
    for (const [timeZone, hour, delay] of changes) {
      const last = schedule.lastScheduledAt ?? from;
      const time = nextDigestTime({ ...schedule, timeZone, hour }, after(last, delay));
      expect(time >= after(last, 12 * HOUR)).toBe(true);
      expect(localDate(timeZone, time) > (schedule.lastScheduledOn ?? '')).toBe(true);
      const [first] = [
        localDate(timeZone, after(last, 12 * HOUR)),
        addDays(schedule.lastScheduledOn ?? '', 1),
      ]
        .sort()
        .reverse();
      expect(localDate(timeZone, time)).toBe(first);
      schedule = sent({ ...schedule, timeZone, hour }, time);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
