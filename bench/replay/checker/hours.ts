import { DateTime } from 'luxon';
import { DAY, type Evidence, type Hour, type Span } from './evidence.ts';

export function localTime({ timeZone }: Pick<Hour, 'timeZone'>, at: number): DateTime {
  return DateTime.fromMillis(at, { zone: timeZone });
}

export function localDate(place: Pick<Hour, 'timeZone'>, at: number): string {
  return localTime(place, at).toFormat('yyyy-MM-dd');
}

/** Each day's hour. One that the clocks repeat comes the first time, and one that they skip comes after. */
export function hoursIn(place: Hour, { from, until }: Span): DateTime[] {
  const hours: DateTime[] = [];
  for (let day = localTime(place, from).startOf('day'); +day <= until; day = day.plus({ days: 1 }))
    hours.push(day.set({ hour: place.hour }));
  return hours.filter((hour) => from < +hour && +hour <= until);
}

/** When something that is due must have come. */
export function deadlineOf({ downtimes, lateness }: Evidence, due: number): number {
  const downtime = downtimes.find(({ from, until }) => from < due + lateness && due < until);
  return (downtime?.until ?? due) + lateness;
}

/** For two days after a new hour or a late turn, the 12-hour rule may move a turn from its hour. */
export function isUnsettled({ downtimes }: Evidence, changedAt: number, at: number): boolean {
  const upsets = [changedAt, ...downtimes.map(({ until }) => until)];
  return upsets.some((time) => time <= at && at < time + 2 * DAY);
}

/** How far the clocks have gone forward between two times, in milliseconds. */
export function clockChange(place: Hour, { from, until }: Span): number {
  return (localTime(place, until).offset - localTime(place, from).offset) * 60_000;
}
