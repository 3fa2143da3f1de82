import { STOP_WORDS, stemOf } from '@offprint/words';
import { contentRoots } from './content-roots.ts';
import { WORK } from './cues.ts';

const METHOD =
  '(?:approach|method|methodology|framework|model|system|architecture|algorithm|pipeline|benchmark|dataset|design|formulation|technique|scheme|network|tool|platform|agent|controller|corpus|suite|pattern)';

/** "Such as", "those of" and "this paper" point at nothing outside the sentence. */
const DEMONSTRATIVE = new RegExp(
  String.raw`\b(?:(?:this|these) (?!(?:[\w-]+ ){0,2}(?:${WORK})\b)|(?:this|these)[,.:;]|such (?!as |that )|those (?!of |that |in |with |from |who|which |\w+(?:ed|ing) ))`,
  'i',
);
const BACKWARD =
  /\b(?:the (?:above|aforementioned|former|latter|two|three|four|resulting|identified|remaining|corresponding|associated)|that both [\w-]+[:,.]|(?:when|whether|if|why) that \w+|the (?:framework|method|approach)'s|(?:we|I) \w+ (?:it|them|both|one|that (?:gap|question|problem))[ ,.]|do(?:es|ing)? so|the (?:gap|issue|problem|question)[,.]|we \w+ the (?:opposite|question is)|a similar|more generally|(?:found|find|show|argue|prove) that (?:its|their|they)|\w+ing (?:it|them):|we answer with|(?:of|in|on|for) both [\w-]+s[,.]|(?:of|to|for|on|in|with|from) that (?!of |in |the |an? )\w+[,.]|(?:of|to|for|on|in) that (?:claim|gap|question|problem|setting|idea|assumption)|the previously|our (?:findings|analysis|observations?), )|^(?:(?:by|we) (?:\w+ ){1,5}(?:its|their)|(?:[^ ,]+ ){2,8}(?:on|of|to|from) (?:it|them)|the original|as a \w+ (?:instance|case|example)|both|each|neither|that|there|here|the (?:first|second|third|same|other|gap|effect|gains?)|together|another|yet|but|however|instead|(?:in|at) (?:the )?(?:\w+ )?(?:stage|phase|step))\b/i;
const PRONOUN =
  /^(?:[^,]{1,80}, )?(?:it|its|they|their)\b(?! (?:is|remains) \w+ (?:to|that|whether))/i;
const THE_METHOD = new RegExp(
  `^(?:[^,]{1,80}, )?(?:we (?:\\w+ and )?(?:evaluat|test|validat|appl|demonstrat|describ|implement|specif|deploy)\\w* )?(?:this|the) (?:resulting )?${METHOD}\\b`,
  'i',
);

const PROPOSED = /^(?:[\w-]+ ){0,6}the proposed /i;

/** A pointer this far into a sentence, and after a new clause began, usually points within it. */
const OWN_ANTECEDENT = /^.{70,}(?:\b(?:and|then|by|before|while)|[,;:]) (?:[\w-]+ ){1,3}$/;

/** What must have been read before a sentence for it to make sense. */
export type Need = 'nothing' | 'the method' | 'the last sentence';

export function needOf(sentence: string): Need {
  const method = sentence.match(THE_METHOD)?.[0] ?? '';
  const rest = sentence.replace(method, method && 'Ours');
  const pointer = rest.search(DEMONSTRATIVE);
  const pointsBack = pointer >= 0 && !OWN_ANTECEDENT.test(rest.slice(0, pointer));
  if (pointsBack || BACKWARD.test(rest) || PRONOUN.test(rest)) return 'the last sentence';
  if (/\bthis \w+$/i.test(method)) return 'the last sentence';
  return method || PROPOSED.test(sentence) ? 'the method' : 'nothing';
}

/** "The lamp", but not "the lamp that" or "the best lamp", which say which one they mean. */
const DEFINITE =
  /\b[Tt]he (?:same )?(?!(?:first|same|most|best|proposed|\w+est)\b)(?=([\w-]{1,40}(?: [\w-]{1,40}){0,3}))/g;
const SPECIFYING = /^(?:of|that|which|between|for|to|in|from|where|behind)$/;

/** The roots of what a sentence calls "the ...", as if it had been introduced. */
export function takenAsKnown(sentence: string): string[] {
  return [...sentence.matchAll(DEFINITE)].flatMap(({ 1: phrase = '', index }) => {
    const words = phrase.split(' ');
    const end = words.find((word) => STOP_WORDS.has(stemOf(word))) ?? '';
    const [root] = contentRoots(words[0] ?? '');
    if (root === undefined || SPECIFYING.test(end)) return [];
    return sentence.slice(0, index).toLowerCase().includes(root) ? [] : [root];
  });
}

/** Words such as "LampNet" and "FROST", which name something. */
export function namesIn(sentence: string): string[] {
  return sentence.match(/\b[A-Z][a-z\d]{0,20}[A-Z]\w{0,30}/g) ?? [];
}

/** "Lampwick" in "We propose Lampwick, a trap", or else the first name that the sentence has. */
export function announcedName(sentence: string): string | undefined {
  return sentence.match(/ ([A-Z][\w+-]{2,40}), an? /)?.[1] ?? namesIn(sentence)[0];
}
