import type { DigestReason } from '@offprint/database';
import { type Message, say } from '@offprint/language';
import { oneLine } from '@offprint/wording';
import { nameIn } from '../excerpt/title-name.ts';

const LONGEST_QUOTE = 70;

/** A paper by its name, such as DiDPO, or else by its title in quotes. */
function paperName(title: string): string {
  const name = nameIn(title);
  // "Beyond Tokens" names nothing, so only one word will do.
  return name && !name.includes(' ')
    ? oneLine(name, LONGEST_QUOTE)
    : `“${oneLine(title, LONGEST_QUOTE)}”`;
}

/** A string is a reason that the first release stored in words. */
export function spellReason(reason: DigestReason | string): Message | string {
  if (typeof reason === 'string') return reason;
  switch (reason.kind) {
    case 'like':
      return say('Like {paper}, which you liked', { paper: paperName(reason.text) });
    case 'seed':
      return say('Like {paper}, one of your seed papers', { paper: paperName(reason.text) });
    case 'saved':
      return say('Like {paper}, which you saved', { paper: paperName(reason.text) });
    case 'interest':
      return say('Fits your interest in “{text}”', { text: oneLine(reason.text, LONGEST_QUOTE) });
    case 'author':
      return say('By {name}, whom you follow', { name: reason.text });
    case 'keyword':
      return say('Has your keyword “{word}”', { word: reason.text });
    case 'draft':
      return say('Close to a draft that you are watching');
    case 'upvoted':
      return say('Passed over earlier, and much upvoted since');
  }
}
