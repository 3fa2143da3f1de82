import { fold } from '@offprint/words';
import type { Comparable } from './comparable.ts';
import { SEQUEL_WORDS } from './series.ts';
import { nameOf, titleKey } from './titles.ts';
import { MAX_CHARACTERS, wordsOf } from './words.ts';

/** What ends a later version's name, as `titleKey` spells it. */
const MARK = new RegExp(
  String.raw`(?:\+{1,3}|v?(?:\d{1,4}\.){0,2}\d{1,4}|i{2,3}|iv|${SEQUEL_WORDS.map(titleKey).join('|')})$`,
);

/** The first of a series is often numbered only later. */
const FIRST = /^(?:v?1(?:\.0)?|i)$/;

/** A shorter name turns up in other texts by chance. */
const MIN_NAME_LENGTH = 3;

/** Whether the text has the name as whole words, however they are spaced or hyphenated. */
function uses(text: string | null, name: string): boolean {
  const words = fold((text ?? '').slice(0, MAX_CHARACTERS))
    .split('+')
    .flatMap((part, at) => [...(at > 0 ? ['+'] : []), ...wordsOf(part)]);
  let begun: number[] = [];
  for (const word of words) {
    begun = [0, ...begun].filter((at) => name.startsWith(word, at)).map((at) => at + word.length);
    if (begun.includes(name.length)) return true;
  }
  return false;
}

function mentions({ title, abstract }: Comparable, name: string): boolean {
  return uses(title, name) || uses(abstract, name);
}

function headOf({ title }: Comparable): string {
  return nameOf(title) || titleKey(title);
}

/** "Heron-Pro" or "Heron 2", where the other record speaks only of "Heron", even if not in its title. */
export function isMarkedSequel(paper: Comparable, other: Comparable): boolean {
  const [name, theirs] = [headOf(paper), headOf(other)];
  const mark = name.match(MARK)?.[0];
  if (mark === undefined || FIRST.test(mark)) return false;
  const base = name.slice(0, -mark.length);
  // Two marks on one name may be one mark in two spellings, which `findSeriesConflict` can tell.
  if (theirs !== base && theirs.replace(MARK, '') === base) return false;
  return base.length >= MIN_NAME_LENGTH && mentions(other, base) && !mentions(other, name);
}

/** A name that the paper's abstract uses too, and so no slogan, and that the other record lacks. */
function ownName(paper: Comparable, other: Comparable): string {
  const name = nameOf(paper.title);
  return name !== '' && uses(paper.abstract, name) && !mentions(other, name) ? name : '';
}

/**
 * Whether the paper presents a system that the other has not heard of, while the other presents its
 * own. A system that builds on an earlier one mentions it, and often keeps its name: "Night-Heron".
 */
export function presentsAnotherSystem(paper: Comparable, other: Comparable): boolean {
  const [ours, theirs] = [ownName(paper, other), nameOf(other.title)];
  if (ours === '' || theirs === '' || FIRST.test(ours.replace(theirs, ''))) return false;
  return uses(other.abstract, theirs) || ours.includes(theirs);
}
