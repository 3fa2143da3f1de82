import { oneLine } from '@offprint/wording';

const THOUGHT = 'think(?:ing)?|thought|reasoning|seed:think';
/** A chat template may open the block itself, so the reply can hold the end alone. */
const UP_TO_ANSWER = new RegExp(
  `^.*(?:[<[◁]/(?:${THOUGHT})[>\\]▷]|<\\|channel\\|>final<\\|message\\|>)`,
  'is',
);
const THOUGHT_BEGINS = new RegExp(`[<[◁](?:${THOUGHT})[>\\]▷]|<\\|channel\\|>analysis`, 'i');
const LABEL =
  /^(?:(?:sure|certainly|okay)\W+)?(?:here(?: is|['’]s) [^:\n]{0,80}|summary|tl;?dr|(?:好的，)?以下是[^：:\n]{0,30}|摘要|总结|概要)\s?[:：]\s*/i;
const QUOTED = /^["“「]([^"“”「」]*)["”」]$/;
/** Joiners stay, as Persian and the Indic scripts need them, but not where they could hide a link. */
const UNSEEN = /(?![\u200c\u200d])\p{DI}|(?<=\p{ASCII})[\u200c\u200d]+/gu;

/** What follows a reasoning model's thinking. Undefined when the thinking never ends. */
export function afterThinking(content: string): string | undefined {
  const answer = content.replace(UP_TO_ANSWER, '');
  return THOUGHT_BEGINS.test(answer) ? undefined : answer;
}

/** One line, without the harmless dressing that models add: a label, quotation marks, emphasis. */
export function tidy(answer: string): string {
  return oneLine(answer.replace(UNSEEN, ''), 2000)
    .replace(/(\*\*|`)([^*`]+)\1/g, '$2')
    .replace(/(?<![\w*])\*(\w[^*]*)\*(?![\w*])/g, '$1')
    .replace(LABEL, '')
    .replace(QUOTED, '$1')
    .trim();
}

/** Without a first line that only repeats the title, which would run into the sentence after it. */
export function belowTitle(answer: string, title: string): string {
  const [first = '', ...rest] = answer.trim().split('\n');
  return tidy(first).replace(/^Title: |\.$/g, '') === title ? rest.join('\n') : answer;
}
