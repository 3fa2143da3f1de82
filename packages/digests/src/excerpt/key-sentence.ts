import { splitSentences } from '@offprint/words';
import { explain, findAbbreviations } from './abbreviations.ts';
import { contentRoots } from './content-roots.ts';
import { isTeaser } from './cues.ts';
import { type Draft, draftsFrom, FEW_NEW_WORDS, FINDING_BONUS, findLeads } from './drafts.ts';
import { namesIn } from './references.ts';
import { dropItemDetails, dropLastClauses, MAX_LENGTH, shorten } from './shorten.ts';
import { withoutSpelledName } from './stand-alone.ts';
import { nameIn, withNameForMacro } from './title-name.ts';
import { type Sentence, weighSentences } from './weigh-sentences.ts';

/** Each word that the title lacks counts, up to as many as tell how a method works. */
const NEW_WORD_BONUS = 0.35;
const ENOUGH_NEW_WORDS = 16;
const ECHO_PENALTY = 2.5;
const UNKNOWN_NAME_PENALTY = 3;
const TEASER_PENALTY = 4.5;
const CLAUSE_CUT_PENALTY = 0.5;
const CUT_PENALTY = 4;

/** The names that the authors coin, each with the sentence that says what it is. */
function coinedNames(sentences: Sentence[], title: string): Map<string, Sentence> {
  const coined = new Map<string, Sentence>();
  const seen = new Set(namesIn(title));
  for (const sentence of sentences) {
    for (const name of namesIn(sentence.text)) {
      const isDefined = [`${name}, a`, `${name})`].some((form) => sentence.text.includes(form));
      if (!seen.has(name) && isDefined && sentence.voice > 0) coined.set(name, sentence);
      seen.add(name);
    }
  }
  return coined;
}

/** The draft as a reader would see it, scored for what it tells them and what it leaves unclear. */
function finish(
  { text, parts, score }: Draft,
  meanings: Map<string, string>,
  coined: Map<string, Sentence>,
): Draft {
  const whole = explain(text, meanings);
  const clauses = dropLastClauses(dropItemDetails(whole));
  const isCut = clauses.length > MAX_LENGTH;
  const kept = shorten(clauses);
  const news = new Set(parts.flatMap((part) => part.news));
  const keptNews = kept === whole ? news : contentRoots(kept);
  const added = [...keptNews].filter((root) => news.has(root)).length;
  const hasUnknownName = [...coined].some(
    ([name, source]) => kept.includes(name) && !parts.includes(source) && !meanings.has(name),
  );
  const penalties =
    (isCut ? CUT_PENALTY + parts.length : 0) +
    (added < FEW_NEW_WORDS ? ECHO_PENALTY : 0) +
    (kept === whole ? 0 : CLAUSE_CUT_PENALTY) +
    (hasUnknownName ? UNKNOWN_NAME_PENALTY : 0) +
    (isTeaser(kept) ? TEASER_PENALTY : 0);
  const bonus = NEW_WORD_BONUS * Math.min(added, ENOUGH_NEW_WORDS);
  return { text: kept, parts, score: score + bonus - penalties };
}

/**
 * One or two sentences of an abstract that say what was done or found, fit to be read under the
 * title with nothing else. It is empty only when the abstract is.
 */
export function keySentence(abstract: string, title: string): string {
  const originals = splitSentences(withNameForMacro(abstract, title));
  const sentences = weighSentences(
    originals.map((sentence) => withoutSpelledName(sentence, title)),
    title,
  );
  const meanings = findAbbreviations(originals.join(' '), title);
  const coined = coinedNames(sentences, title);

  const name = nameIn(title);
  let best: Draft = { text: '', parts: [], score: Number.NEGATIVE_INFINITY };
  const canWin = (score: number): boolean => score + NEW_WORD_BONUS * ENOUGH_NEW_WORDS > best.score;
  for (const lead of findLeads(sentences, name)) {
    if (!canWin(lead.claim + FINDING_BONUS)) continue;
    for (const draft of draftsFrom(lead, sentences, name)) {
      if (!canWin(draft.score)) break;
      const finished = finish(draft, meanings, coined);
      if (finished.score > best.score) best = finished;
    }
  }
  return best.text;
}
