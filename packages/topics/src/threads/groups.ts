import { timeSliced } from '../time-sliced.ts';
import type { Member } from './members.ts';
import type { Phrase } from './phrases.ts';
import { LENIENCY, type Subject } from './subjects.ts';

export interface Group {
  subject: Subject;
  members: Member[];
}

/** `free` is the share of a subject's papers that better subjects must have left unclaimed. */
const RULES = {
  fresh: { papers: 5, free: 0.55, favour: 1 },
  established: { papers: 3, free: 0.35, favour: 1.4 },
};
/** Small, so that a tight subject goes before the field it is part of. */
const SIZE_EXPONENT = 0.25;
/** "Retrieval-augmented generation" makes a better name than "RAG". */
const ONE_WORD_FAVOUR = 0.6;
const SPECIALITY = { titles: 10, tighter: 1.35 };
const WIDER_USE = 1.75;
const SYNONYM_COSINE = { sameRoots: 0.3, otherwise: 0.6 };

function rulesFor({ established }: Subject): (typeof RULES)['fresh'] {
  return established ? RULES.established : RULES.fresh;
}

function favour(subject: Subject): number {
  return rulesFor(subject).favour * (subject.phrase.stems.length === 1 ? ONE_WORD_FAVOUR : 1);
}

function merit({ subject }: Group): number {
  return subject.cohesion * subject.phrase.titles ** SIZE_EXPONENT * favour(subject);
}

/** Of two synonyms the better subject names the thread, unless the other is in far wider use. */
function isBetterKnown(subject: Subject, other: Subject): boolean {
  const usage = (of: Subject): number => of.phrase.titles * favour(of);
  return usage(subject) > WIDER_USE * usage(other);
}

function centreCosine(a: Subject, b: Subject): number {
  let product = 0;
  a.centre.forEach((weight, term) => {
    product += weight * (b.centre.get(term) ?? 0);
  });
  return product / (a.centreLength * b.centreLength);
}

/** As "robot manipulation" and "robotic manipulation" have. */
function haveSameRoots({ words: a }: Phrase, { words: b }: Phrase): boolean {
  return a.length === b.length && a.every((word, i) => word.slice(0, 5) === b[i]?.slice(0, 5));
}

/** As "on-policy distillation" is beside "distillation": much tighter, and not by luck. */
function isSpeciality(subject: Subject, field: Subject): boolean {
  return (
    subject.phrase.titles >= SPECIALITY.titles &&
    subject.cohesion >= SPECIALITY.tighter * field.cohesion
  );
}

/** Two names for one thing share few papers, since each author uses only one of them. */
function areSynonyms(a: Subject, b: Subject): boolean {
  if (isSpeciality(a, b) || isSpeciality(b, a)) return false;
  const needed = haveSameRoots(a.phrase, b.phrase)
    ? SYNONYM_COSINE.sameRoots
    : SYNONYM_COSINE.otherwise;
  return centreCosine(a, b) >= needed * (a.established && b.established ? 1 / LENIENCY : 1);
}

/** Best first, each subject joins a synonym, or stands alone unless better ones have its papers. */
async function dropRedundant(candidates: readonly Group[]): Promise<Group[]> {
  const owners = new Map<number, Group>();
  const kept: Group[] = [];
  for await (const { subject, members } of timeSliced(
    candidates.toSorted((a, b) => merit(b) - merit(a)),
  )) {
    const rules = rulesFor(subject);
    const free = members.filter(({ paper }) => !owners.has(paper));
    const canStand = free.length >= Math.max(rules.papers, rules.free * members.length);
    const rivals = canStand
      ? kept
      : [...new Set(members.flatMap(({ paper }) => owners.get(paper) ?? []))];
    const synonym = rivals.find((rival) => areSynonyms(rival.subject, subject));
    if (!synonym && !canStand) continue;
    const group = synonym ?? { subject, members };
    if (synonym) {
      synonym.members = synonym.members.concat(free);
      if (isBetterKnown(subject, synonym.subject)) synonym.subject = subject;
    } else kept.push(group);
    for (const { paper } of free) owners.set(paper, group);
  }
  return kept;
}

function keepStrongest(groups: readonly Group[]): Group[] {
  const best = new Map<number, Member>();
  for (const { members } of groups)
    for (const member of members)
      if (member.strength > (best.get(member.paper)?.strength ?? 0)) best.set(member.paper, member);
  return groups.map(({ subject, members }) => ({
    subject,
    members: members
      .filter((member) => best.get(member.paper) === member)
      .sort((a, b) => b.strength - a.strength),
  }));
}

/** Chooses among overlapping subjects, and leaves each paper in the one it fits best. */
export async function settleGroups(candidates: readonly Group[]): Promise<Group[]> {
  const distinct = await dropRedundant(candidates);
  const sizes = keepStrongest(distinct).map(({ members }) => members.length);
  // Groups only gain papers when others are dropped, so one more round leaves all large enough.
  return keepStrongest(
    distinct.filter(({ subject }, i) => (sizes[i] ?? 0) >= rulesFor(subject).papers),
  );
}
