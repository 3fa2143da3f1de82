import { splitSentences } from '@offprint/words';
import { NO_SUMMARY, type PaperText, sourceText } from '../prompt.ts';
import { isInLanguage, weightOf } from './language.ts';
import { holdsLink } from './links.ts';
import { holdsNewNumber } from './numbers.ts';
import { afterThinking, belowTitle, tidy } from './tidy.ts';

/** Why a reply is not shown, and how an operator is told. The names are stored, and label metrics. */
export const REFUSALS = {
  declined: 'The model declined',
  'cut-off': 'Cut off before its end',
  empty: 'Said nothing',
  link: 'Held a link or an address',
  markup: 'Not plain sentences',
  'too-long': 'Too long',
  language: 'In the wrong language',
  number: 'Held a number that the paper lacks',
} as const;
export type Refusal = keyof typeof REFUSALS;

/** What a model sent back, without any thinking that came in a field of its own. */
export interface Reply {
  content: string;
  ending: 'finished' | 'cut-off' | 'declined';
}

export type Verdict = { text: string; refusal?: never } | { text?: never; refusal: Refusal };

/** In Latin letters. The prompt asks for about two thirds of this. */
export const LONGEST_SUMMARY = 450;
const SHORTEST_SUMMARY = 15;
const MOST_SENTENCES = 2;

/** A summary speaks of the paper. A model that speaks of itself, or to the user, wrote none. */
const DECLINES = [
  new RegExp(`^${NO_SUMMARY}\\W*$`, 'i'),
  new RegExp(`\\b${NO_SUMMARY}\\b`),
  /^(?:sorry|apologies|my apologies|unable to|please|as an? (?:ai|language model|assistant))\b/i,
  /\bI(?:['’](?:m|d|ll)| (?:am|can|cannot|could|do|don|will|won|would|must|need|apologi[sz]e))\b/,
  /\b(?:no abstract|abstract (?:is|was) (?:missing|empty|not provided)|please provide)\b/i,
  /^(?:很|非常)?(?:抱歉|对不起)|(?<!自)我(?:无法|不能|没有办法)|^无法|请提供|^作为(?:一个|一名)?\s?(?:AI|人工智能|语言模型)/,
];
const MARKUP = /<[/!|]?[a-z][^<>]*>|```|^(?:[#>{]|\[["{]|[-*•] |\d\. )|\uFFFD/i;
const LIST = /\n[^\S\n]*(?:[-*•]|\d[.)]) /;
const BREAKS_OFF = /(?:[,:;(，、：；（–—-]|\.\.\.|…)$/;

function faultOfForm(text: string, { title }: PaperText): Refusal | undefined {
  if (DECLINES.some((pattern) => pattern.test(text))) return 'declined';
  if (holdsLink(text)) return 'link';
  if (MARKUP.test(text)) return 'markup';
  const weight = weightOf(text);
  if (weight < SHORTEST_SUMMARY || text.replace(/\.$/, '') === title) return 'empty';
  if (weight > LONGEST_SUMMARY || splitSentences(text).length > MOST_SENTENCES) return 'too-long';
  return BREAKS_OFF.test(text) ? 'cut-off' : undefined;
}

/** The text that may be shown, or why there is none. The abstract may have steered the reply. */
export async function judge(reply: Reply, paper: PaperText, language: string): Promise<Verdict> {
  if (reply.ending !== 'finished') return { refusal: reply.ending };
  const answer = afterThinking(reply.content);
  if (answer === undefined) return { refusal: 'cut-off' };
  const text = tidy(belowTitle(answer, paper.title));
  const refusal = faultOfForm(text, paper);
  if (refusal) return { refusal };
  if (LIST.test(answer)) return { refusal: 'markup' };
  if (!(await isInLanguage(text, language))) return { refusal: 'language' };
  return holdsNewNumber(text, language, sourceText(paper)) ? { refusal: 'number' } : { text };
}
