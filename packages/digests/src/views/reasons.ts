import type { DigestReason } from '@offprint/database';
import { say } from '@offprint/language';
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

export function spellReason(reason: DigestReason | string): string {
  if (typeof reason === 'string') return reason;
  switch (reason.kind) {
    case 'like':
      return `Like ${paperName(reason.text)}, which you liked`;
    case 'seed':
      return `Like ${paperName(reason.text)}, one of your seed papers`;
    case 'saved':
      return String(say('Like {paper}, which you saved', { paper: paperName(reason.text) }));
    case 'interest':
      return `Fits your interest in “${oneLine(reason.text, LONGEST_QUOTE)}”`;
    case 'author':
      return `By ${reason.text}, whom you follow`;
    case 'keyword':
      return `Has your keyword “${reason.text}”`;
    case 'draft':
      return String(say('Close to a draft that you are watching'));
    case 'upvoted':
      return 'Passed over earlier, and much upvoted since';
  }
}
