import { splitWords } from '@offprint/words';
import type { PaperText } from '../tagger/passage.ts';
import { timeSliced } from '../time-sliced.ts';
import type { Group } from './groups.ts';
import { commonest, spellName, spellPhrase } from './names.ts';
import type { Phrase } from './phrases.ts';

/** For each heading, the members of one thread that mention it. */
type Mentions = Map<Phrase, number[]>;

/** The share of its members for which the added words must be true. */
const MIN_SHARE = { longer: { word: 0.4, phrase: 0.5 }, beside: { word: 0.3, phrase: 0.4 } };
const MIN_MENTIONS = 3;
/** A phrase is vague when the thread holds less than this share of the papers that mention it. */
const OWN_SHARE = 0.4;
const TELLING_SHARE = 0.05;
const ACRONYM = /^(\p{Lu}\p{L}*\p{Lu})s?$/u;

export async function sharedHeadings(
  groups: readonly Group[],
  headings: ReadonlySet<Phrase>,
): Promise<Map<Group, Mentions>> {
  const shared = new Map(groups.map((group): [Group, Mentions] => [group, new Map()]));
  const ofPaper = new Map(
    groups.flatMap((group) => group.members.map(({ paper }) => [paper, shared.get(group)])),
  );
  for await (const heading of timeSliced(headings))
    for (const paper of heading.mentioning) {
      const mentions = ofPaper.get(paper);
      mentions?.set(heading, [...(mentions.get(heading) ?? []), paper]);
    }
  return shared;
}

/** The fewest words before "(MoE)" that start with its first letter and hold the others in order. */
function definitionIn(text: string, letters: string): string | undefined {
  const end = text.search(new RegExp(` \\(${letters}s?\\)`));
  if (end < 0) return undefined;
  const words = text
    .slice(0, end)
    .split(' ')
    .slice(-letters.length - 2);
  const spells = new RegExp(`^${[...letters].join('[\\p{L} -]*')}[\\p{L}-]*$`, 'iu');
  return words.map((_, count) => words.slice(-1 - count).join(' ')).find((run) => spells.test(run));
}

/** "Mixture-of-experts (MoE)", as the papers define it. */
function spelledOut(name: string, papers: readonly PaperText[]): string | undefined {
  const letters = ACRONYM.exec(name)?.[1];
  if (!letters) return undefined;
  const found = papers.flatMap(({ abstract }) => definitionIn(abstract ?? '', letters) ?? []);
  const stems = splitWords(commonest(found)).map(({ stem }) => stem);
  const words =
    stems.length > 1 &&
    spellName(
      stems,
      found.map((title) => ({ title, abstract: null })),
    );
  return words ? `${words} (${name})` : undefined;
}

/** Of the headings that enough members mention, the one that is most theirs. */
function best(mentions: [Phrase, number[]][], least: number): [Phrase, number[]] | undefined {
  const worth = ([heading, own]: [Phrase, number[]]): number =>
    own.length * Math.sqrt(own.length / heading.mentioning.length);
  const enough = mentions.filter(([, own]) => own.length >= Math.max(MIN_MENTIONS, least));
  return enough.sort((a, b) => worth(b) - worth(a))[0];
}

/**
 * A name that says more, where the thread's papers agree on what: an acronym is spelt out, a phrase
 * that they mostly continue is completed, and a lone word or a vague phrase gets a second subject.
 */
export function fullerName(
  name: string,
  { subject: { phrase }, members }: Group,
  mentions: Mentions | undefined,
  paperAt: (index: number) => PaperText,
): string {
  const defined = spelledOut(
    name,
    members.map(({ paper }) => paperAt(paper)),
  );
  if (defined || phrase.stems.length > 2) return defined ?? name;
  const isWord = phrase.stems.length === 1;
  const least = (step: keyof typeof MIN_SHARE): number =>
    MIN_SHARE[step][isWord ? 'word' : 'phrase'] * members.length;
  const others = [...(mentions ?? [])].filter(([{ stems }]) => stems.length > 1);
  const overlap = ({ stems }: Phrase): number =>
    phrase.stems.filter((stem) => stems.includes(stem)).length;
  const longer = best(
    others.filter(
      ([other]) =>
        other.stems.length > phrase.stems.length && overlap(other) === phrase.stems.length,
    ),
    least('longer'),
  );
  if (longer) return spellName(longer[0].words, longer[1].map(paperAt));
  if (!isWord && members.length >= OWN_SHARE * phrase.mentioning.length) return name;
  // Any field says something of a lone word, but a phrase gains little from "large language models".
  const isTelling = ([other, own]: [Phrase, number[]]): boolean =>
    isWord || own.length >= TELLING_SHARE * other.mentioning.length;
  const beside = best(
    others.filter((each) => overlap(each[0]) === 0 && isTelling(each)),
    least('beside'),
  );
  return beside ? `${name} (${spellPhrase(beside[0].words, beside[1].map(paperAt))})` : name;
}
