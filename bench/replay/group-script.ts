import { type Action, DAY, type Deed, type Group, HOUR, type Span } from './checker/evidence.ts';
import { localTime } from './checker/hours.ts';

/** The three named ones must be subscribed throughout, and the others at the start. */
export interface CastGroup extends Group {
  organiser: string;
  /** Recommends in turn with the organiser, leaves, and comes back. */
  leaver: string;
  /** Enters a few hours before the first meeting. */
  latecomer: string;
  others: string[];
}

const [THURSDAY, MEETING_HOUR] = [4, 10];

/**
 * A recommendation every day, and a meeting every Sunday, when clocks change. `ordinal` keeps one
 * group's remarks and rooms apart from another's.
 */
export function groupLife(cast: CastGroup, ordinal: number, span: Span): Action[] {
  const { slug: group, organiser, leaver, latecomer, others } = cast;
  const act = (at: number, reader: string, deed: Deed): Action => ({ ...deed, at, reader });
  const days = Math.floor((span.until - span.from) / DAY);
  const noon = (day: number): number => Math.floor(span.from / DAY + day) * DAY + 12 * HOUR;
  const [leaves, returns] = [Math.floor(0.45 * days), Math.floor(0.8 * days)];
  const enter: Deed = { does: 'enter', group, isOrganiser: false };
  const life = [
    act(span.from, organiser, { ...enter, isOrganiser: true }),
    ...[leaver, ...others].map((reader) => act(span.from, reader, enter)),
  ];
  for (let day = 0; day < days; day++) {
    const [at, remark] = [noon(day), 1000 * ordinal + 2 * day];
    const recommend = (author: string, other: string, remark: number): Action =>
      act(at, author, { does: 'recommend', group, remark, shownTo: day % 3 ? undefined : other });
    if (day === returns) life.push(act(at, leaver, enter));
    const isAway = leaves < day && day < returns;
    // On the day of leaving both do, so that one copy to the leaver and one from them are left unsent.
    if (day % 2 === 0 || isAway || day === leaves) life.push(recommend(organiser, leaver, remark));
    if ((day % 2 === 1 && !isAway) || day === leaves)
      life.push(recommend(leaver, organiser, remark + 1));
    if (day === leaves) life.push(act(at, leaver, { does: 'leave', group }));
    if (localTime(cast, at).weekday !== THURSDAY) continue;
    const start = localTime(cast, at).plus({ days: 3 }).set({ hour: MEETING_HOUR }).startOf('hour');
    const [date, time] = [start.toFormat('yyyy-MM-dd'), start.toFormat('HH:mm')];
    life.push(act(at, organiser, { does: 'plan', group, date, time, place: `Room ${remark}` }));
    if (day < 7) life.push(act(Math.floor(+start / (6 * HOUR) - 1) * 6 * HOUR, latecomer, enter));
  }
  return life;
}
