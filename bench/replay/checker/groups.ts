import type { Action } from './evidence.ts';
import { readerOf } from './reader.ts';

export interface Recommendation {
  at: number;
  group: string;
  author: string;
  /** The number in its comment, which no other has. */
  remark: number;
  id: string;
  /** When its author left the group. */
  until: number;
  /** Each colleague who was subscribed when it was made, and when they left the group. */
  colleagues: Map<string, number>;
}

export interface Groups {
  /** Oldest first. */
  recommendations: Recommendation[];
  isMember(reader: string, group: string, time: number): boolean;
}

function ends(action: Action, reader: string, group: string): boolean {
  if (action.reader !== reader) return false;
  return action.does === 'erase' || (action.does === 'leave' && action.group === group);
}

function membersAfter(actions: Action[], group: string): string[] {
  const members = new Set<string>();
  for (const action of actions) {
    if (action.does === 'enter' && action.group === group) members.add(action.reader);
    if (ends(action, action.reader, group)) members.delete(action.reader);
  }
  return [...members];
}

/** Actions of one moment share a time, so their order says who was in a group. */
export function groupsFrom(actions: Action[]): Groups {
  const recommendations = actions.flatMap((action, place): Recommendation[] => {
    if (action.does !== 'recommend' || !action.id) return [];
    const { at, group, reader: author, remark, id } = action;
    const [before, later] = [actions.slice(0, place), actions.slice(place)];
    const leaving = (reader: string): number =>
      later.find((each) => ends(each, reader, group))?.at ?? Infinity;
    const colleagues = membersAfter(before, group).filter((member) => {
      const own = before.filter(({ reader }) => reader === member);
      return member !== author && readerOf(own, [], []).standingAt(at) !== undefined;
    });
    const copies = new Map(colleagues.map((reader) => [reader, leaving(reader)]));
    return [{ at, group, author, remark, id, until: leaving(author), colleagues: copies }];
  });
  return {
    recommendations,
    isMember(reader, group, time): boolean {
      const own = actions.filter((action) => action.reader === reader && action.at <= time);
      return membersAfter(own, group).length > 0;
    },
  };
}

/** Those that are a reader's at some time, whether or not a digest has brought them. */
export function standingFor(groups: Groups, reader: string, time: number): Recommendation[] {
  return groups.recommendations.filter(
    ({ at, until, colleagues }) =>
      at <= time && time < Math.min(until, colleagues.get(reader) ?? -Infinity),
  );
}
