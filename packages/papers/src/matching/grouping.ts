import { bestMatch, MAX_COMPARED_MEMBERS } from './best-match.ts';
import { type Comparable, identifiersOf } from './comparable.ts';
import { addKeys, findCandidates, type KeyIndex } from './key-index.ts';
import type { Model } from './model.ts';
import { judgeByHeadings } from './rules.ts';

export interface Member extends Comparable {
  id: number;
}

export interface Group {
  /** That of one of its members. */
  id: number;
  memberIds: number[];
  /** Those that are compared: the first few, and any later one that brings an identifier. */
  members: Member[];
}

/** Records on their way into groups. Groups are joined here, and never split. */
export interface Grouping {
  /** By the id of any member. */
  groups: Map<number, Group>;
  /** Member ids by candidate key, and by arXiv id or DOI. */
  index: KeyIndex<number>;
  holders: Map<string, Set<number>>;
  /** The ids of the groups that were there at the start. They outlast those of new ones. */
  storedIds: Set<number>;
  /** By member id, why it first moved to another group. */
  reasons: Map<number, string>;
  /** By member id, the members that an operator split it from. */
  separations: Map<number, number[]>;
}

function identifiersIn(member: Comparable): string[] {
  const { arxivId, doi } = identifiersOf(member);
  return [arxivId, doi].filter((identifier) => identifier !== null);
}

function hold({ holders }: Grouping, member: Member, groupId: number): void {
  for (const identifier of identifiersIn(member))
    holders.set(identifier, (holders.get(identifier) ?? new Set()).add(groupId));
}

function addGroup(grouping: Grouping, id: number, members: Member[]): Group {
  const group = { id, memberIds: members.map((member) => member.id), members };
  for (const member of members) grouping.groups.set(member.id, group);
  return group;
}

/** `stored` holds the members of the groups that already exist, by group id. */
export function startGrouping(
  stored: Map<number, Member[]> = new Map(),
  index: Grouping['index'] = new Map(),
  separations: Grouping['separations'] = new Map(),
): Grouping {
  const grouping: Grouping = {
    groups: new Map(),
    index,
    holders: new Map(),
    storedIds: new Set(stored.keys()),
    reasons: new Map(),
    separations,
  };
  for (const [id, members] of stored) {
    addGroup(grouping, id, members);
    for (const member of members) hold(grouping, member, id);
  }
  return grouping;
}

function arxivIdsOf({ members }: Group): string[] {
  return members.flatMap((member) => identifiersOf(member).arxivId ?? []);
}

function shareArxivId(a: Group, b: Group): boolean {
  const theirs = arxivIdsOf(b);
  return arxivIdsOf(a).some((id) => theirs.includes(id));
}

function mayJoin({ groups, separations }: Grouping, a: Group, b: Group): boolean {
  if (a === b) return false;
  const splitFrom = a.memberIds.flatMap((id) => separations.get(id) ?? []);
  if (splitFrom.some((id) => groups.get(id) === b)) return false;
  return arxivIdsOf(a).length === 0 || arxivIdsOf(b).length === 0 || shareArxivId(a, b);
}

/** Whether two of their titles rule each other out, as those of two years' reports do. */
function contradict(a: Group, b: Group): boolean {
  const theirs = b.members.slice(0, MAX_COMPARED_MEMBERS);
  return a.members
    .slice(0, MAX_COMPARED_MEMBERS)
    .some((one) => theirs.some((other) => judgeByHeadings(one, other)?.probability === 0));
}

function join(grouping: Grouping, a: Group, b: Group, reason: string): Group {
  const { groups, storedIds, reasons } = grouping;
  const seniority = Number(storedIds.has(a.id)) - Number(storedIds.has(b.id)) || b.id - a.id;
  const [kept, gone] = seniority > 0 ? [a, b] : [b, a];
  for (const id of gone.memberIds) {
    kept.memberIds.push(id);
    groups.set(id, kept);
    if (!reasons.has(id)) reasons.set(id, reason);
  }
  for (const member of gone.members) {
    const known = kept.members.flatMap(identifiersIn);
    const bringsIdentifier = identifiersIn(member).some((each) => !known.includes(each));
    if (bringsIdentifier || kept.members.length < MAX_COMPARED_MEMBERS) kept.members.push(member);
  }
  return kept;
}

/** Joins a record, and the group that it is already in, with every group that it matches. */
export function place(grouping: Grouping, member: Member, keys: number[], model?: Model): void {
  const { groups, holders, index } = grouping;
  let own = groups.get(member.id) ?? addGroup(grouping, member.id, [member]);
  const joinable = (ids: number[]): Group[] =>
    [...new Set(ids.flatMap((id) => groups.get(id) ?? []))].filter((group) =>
      mayJoin(grouping, own, group),
    );
  const identified = identifiersIn(member).flatMap((each) => [...(holders.get(each) ?? [])]);
  let alike = findCandidates(index, keys);
  for (;;) {
    // `bestMatch` sees this record's side alone, and not the titles that it has been joined with.
    const byText = joinable(alike).filter(
      (group) => own.members.length === 1 || !contradict(own, group),
    );
    const candidates = [...new Set([...joinable(identified), ...byText])];
    // Asked first, as a paper that an operator merged can hold two ids, which `bestMatch` refuses.
    const twin = candidates.find((group) => shareArxivId(own, group));
    const match = twin
      ? { group: twin, reason: 'same arXiv id' }
      : bestMatch(member, candidates, model);
    if (!match) break;
    own = join(grouping, own, match.group, match.reason);
    // A record with parts missing can resemble two different papers, so only its ids may join them.
    if (member.abstract === null || member.authors.length === 0) alike = [];
  }
  hold(grouping, member, own.id);
  addKeys(index, keys, own.id);
}

/** A record without an arXiv id then chooses among all arXiv papers, and is not taken by the first. */
export function arxivFirst<Item extends Comparable>(records: Item[]): Item[] {
  const lacksId = (record: Item): boolean => identifiersOf(record).arxivId === null;
  return [...records.filter((record) => !lacksId(record)), ...records.filter(lacksId)];
}
