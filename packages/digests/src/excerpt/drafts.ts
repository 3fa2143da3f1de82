import {
  isAboutField,
  isAfterthought,
  isAside,
  isFinding,
  isPadding,
  isStudy,
  isTeaser,
} from './cues.ts';
import { announcedName, type Need } from './references.ts';
import { withoutSignpost } from './stand-alone.ts';
import type { Sentence } from './weigh-sentences.ts';

/** How many of the likeliest statements of the contribution are tried. */
const LEADS = 4;
/** With fewer, as in "We propose FROST, a robust framework", a text only echoes the title. */
export const FEW_NEW_WORDS = 8;
const MIN_FOLLOWING_WORDS = 4;
const STAND_IN_PENALTY = 3;
const SECOND_SENTENCE_PENALTY = 0.6;
const SKIP_PENALTY = 0.5;
const SKIPPED_SENTENCE_PENALTY = 0.1;
/** What was studied says less than what was found. */
export const FINDING_BONUS = 2;
const BACKGROUND_PENALTY = 2;
const NEED_PENALTIES: Record<Need, number> = {
  nothing: 0,
  'the method': 4.5,
  'the last sentence': 9,
};
const COUNTED = /\b(?:two|three|four|five|several)\b/;
const FIRST_OF_SEVERAL = /^(?:First|The first|\(?[1i]\))/;
const BROKEN_LIST_PENALTY = 3.5;
const AFTERTHOUGHT_PENALTY = 1.5;
const PADDING_PENALTY = 2;
const LEANING_PENALTY = 1.25;
/** A sentence with no sign of the authors' work may still be about it, or may be background. */
const UNVOICED_PENALTY = 0.5;
/** The voice of "we study". A sentence that claims less is not worth its background. */
const PLAIN_VOICE = 3;

/** One or two sentences, and how well they state the contribution, whatever their length. */
export interface Draft {
  text: string;
  parts: Sentence[];
  score: number;
}

function join(first: string, second: string): string {
  return /[。！？]$/.test(first) ? `${first}${second}` : `${first} ${second}`;
}

function penaltyAsOpening({ need, leansOn }: Sentence): number {
  return NEED_PENALTIES[need] + leansOn.length * LEANING_PENALTY;
}

function isAboutWork(
  { text, voice, need }: Sentence,
  names: (string | null | undefined)[],
): boolean {
  const isNamed = names.some((name) => name && text.includes(name));
  return isNamed || voice > 0 || need === 'the method' || isFinding(text);
}

/** "Our method rests on a simple observation." only leads up to the next sentence. */
function isSlight({ news }: Sentence): boolean {
  return news.length < MIN_FOLLOWING_WORDS;
}

/** The lead with a later sentence that says how, or with what result. */
function follow(lead: Sentence, later: Sentence, name: string | null): Draft[] {
  const skipped = later.at - lead.at - 1;
  const isOwn = isAboutWork(later, [name, announcedName(lead.text)]);
  // "The system" must have been presented, which a question or a setting does not do.
  if (later.need === 'the method' && isStudy(lead.text) && skipped > 0) return [];
  const canSkipTo = isOwn && later.need !== 'the last sentence';
  if ((skipped > 0 && !canSkipTo) || isAside(later.text) || isSlight(later) || isTeaser(later.text))
    return [];
  // An abstract that opens with its announcement gives the background next.
  if (
    !isOwn &&
    (lead.at === 0 || isAboutField(later.text)) &&
    !/^Its? /.test(later.text) &&
    !isTeaser(lead.text)
  )
    return [];
  const score =
    lead.claim -
    penaltyAsOpening(lead) -
    SECOND_SENTENCE_PENALTY -
    (COUNTED.test(lead.text) && FIRST_OF_SEVERAL.test(later.original) ? BROKEN_LIST_PENALTY : 0) -
    (isPadding(later.text) && !isStudy(lead.text) ? PADDING_PENALTY : 0) -
    (isOwn ? 0 : UNVOICED_PENALTY) -
    later.leansOn.filter((root) => !lead.news.includes(root)).length * LEANING_PENALTY -
    (skipped > 0 ? SKIP_PENALTY + skipped * SKIPPED_SENTENCE_PENALTY : 0) -
    (skipped > 0 && isAfterthought(later.original) ? AFTERTHOUGHT_PENALTY : 0) +
    (isStudy(lead.text) && isFinding(later.text) ? FINDING_BONUS : 0);
  const second = skipped > 0 ? later.text : withoutSignpost(later.original);
  return [{ text: join(lead.text, second), parts: [lead, later], score }];
}

/** The excerpts that could be built on the lead, best first. */
export function draftsFrom(lead: Sentence, sentences: Sentence[], name: string | null): Draft[] {
  const drafts = [
    { text: lead.text, parts: [lead], score: lead.claim - penaltyAsOpening(lead) },
    ...sentences.slice(lead.at + 1).flatMap((later) => follow(lead, later, name)),
  ];
  const before = sentences[lead.at - 1];
  if (before && lead.need !== 'nothing' && lead.voice >= PLAIN_VOICE) {
    const score = lead.claim - penaltyAsOpening(before) - BACKGROUND_PENALTY;
    // The background is there to be pointed at, and is no news.
    drafts.push({ text: join(before.text, lead.text), parts: [lead], score });
  }
  return drafts.sort((a, b) => b.score - a.score);
}

/** An announcement that dangles or echoes the title is often followed by a description that does not. */
function standIns(lead: Sentence, sentences: Sentence[], name: string | null): Sentence[] {
  if (lead.need === 'nothing' && lead.news.length >= FEW_NEW_WORDS) return [];
  return sentences
    .slice(lead.at + 1, lead.at + 3)
    .filter((next) => isAboutWork(next, [name, announcedName(lead.text)]) && !isAside(next.text))
    .filter((next) => !isAfterthought(next.original))
    .map((next) => ({ ...next, claim: lead.claim - STAND_IN_PENALTY }));
}

/** The sentences that an excerpt might be built on. */
export function findLeads(sentences: Sentence[], name: string | null): Sentence[] {
  const voiced = sentences.filter(({ voice }) => voice > 0);
  const leads = [...(voiced.length > 0 ? voiced : sentences)]
    .sort((a, b) => b.claim - a.claim)
    .slice(0, LEADS);
  if (leads[0]) leads.push(...standIns(leads[0], sentences, name));
  return leads;
}
