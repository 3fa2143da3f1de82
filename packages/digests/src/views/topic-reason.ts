import type { PaperTag } from '@offprint/topics';
import { stemsOf } from '@offprint/words';
import { nameIn } from '../excerpt/title-name.ts';

/** Tags start at 0.5. Below this, a reader is told that the tagger had its doubts. */
const LEAST_CLEAR_SCORE = 0.7;
const MOST_PHRASES = 2;

/** "RAG" for "retrieval-augmented generation", and "3DGS" for "Gaussian splatting". */
function abbreviates(short: string, long: string): boolean {
  const initials = stemsOf(long).map((stem) => stem.charAt(0).toUpperCase());
  return !short.includes(' ') && initials.length > 1 && short.includes(initials.join(''));
}

function restates(phrase: string, said: string): boolean {
  const known = new Set(stemsOf(said));
  const isWithin = stemsOf(phrase).every((stem) => known.has(stem));
  return isWithin || abbreviates(phrase, said) || abbreviates(said, phrase);
}

/** A lone ordinary word, such as "proof", counted towards the tag but explains nothing to a reader. */
function isTerm(phrase: string): boolean {
  return /[\s-]|.\p{Lu}|\d|\p{Lo}/u.test(phrase);
}

/** Why a paper is in a topic, in words that the heading and the paper's name have not already said. */
export function topicReason(
  tag: Pick<PaperTag, 'name' | 'score' | 'phrases'>,
  title: string,
): string {
  const said = [tag.name, nameIn(title) ?? ''];
  const telling: string[] = [];
  for (const phrase of tag.phrases.filter(isTerm))
    if (![...said, ...telling].some((each) => restates(phrase, each))) telling.push(phrase);
  const verdict = tag.score >= LEAST_CLEAR_SCORE ? 'Clear topic match' : 'Borderline topic match';
  const quoted = telling.slice(0, MOST_PHRASES).map((phrase) => `“${phrase}”`);
  return quoted.length > 0 ? `${verdict}: ${quoted.join(', ')}` : verdict;
}
