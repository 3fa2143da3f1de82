import type { Action, Mail, Violation, Wishes } from './evidence.ts';

export interface Digest {
  at: number;
  /** The arXiv ids that it shows, in order. */
  ids: string[];
  /** The sum of its "N more" lines. */
  more: number;
}

/** What a reader's actions add up to. */
export interface Standing {
  wishes: Wishes;
  joinedAt: number;
  changedAt: number;
  hasVoted: boolean;
}

/** One reader's share of the evidence. */
export interface Reader {
  actions: Action[];
  mails: Mail[];
  digests: Digest[];
  /** Undefined while they are not subscribed. */
  standingAt(time: number): Standing | undefined;
}

export type Finding = Omit<Violation, 'reader'>;

export const PAPER_LINE = /^ *https:\/\/arxiv\.org\/abs\/([\d.]+)(?: \(\d+ upvotes?\))?$/gm;

/** Anything that is not plainly a notice is held to the rules for digests. */
export function kindOf({ subject }: Mail): 'confirmation' | 'sign-in' | 'quiet' | 'digest' {
  if (/^Confirm your subscription to \w+$/.test(subject)) return 'confirmation';
  if (/^Sign in to \w+$/.test(subject)) return 'sign-in';
  return /^Why \w+ has been quiet$/.test(subject) ? 'quiet' : 'digest';
}

export function digestIn({ at, text }: Mail): Digest {
  const ids = [...text.matchAll(PAPER_LINE)].map(([, id = '']) => id);
  const counts = [...text.matchAll(/^(\d+) more: http/gm)].map(([, count]) => Number(count));
  return { at, ids, more: counts.reduce((sum, count) => sum + count, 0) };
}

function afterAction(before: Standing | undefined, action: Action): Standing | undefined {
  const { at } = action;
  switch (action.does) {
    case 'ask':
      return before;
    case 'join':
      return { wishes: action.wishes, joinedAt: at, changedAt: -Infinity, hasVoted: false };
    case 'change':
      return before && { ...before, wishes: { ...before.wishes, ...action.wishes }, changedAt: at };
    case 'vote':
      return before && { ...before, hasVoted: true };
    default:
      return undefined;
  }
}

export function readerOf(actions: Action[], mails: Mail[]): Reader {
  return {
    actions,
    mails,
    digests: mails.filter((mail) => kindOf(mail) === 'digest').map(digestIn),
    standingAt: (time) => actions.filter(({ at }) => at <= time).reduce(afterAction, undefined),
  };
}
