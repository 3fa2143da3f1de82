import type { Action, Mail, Violation, Vote, WebVersion, Wishes } from './evidence.ts';

export interface Digest extends Pick<Mail, 'at' | 'htmlBytes'> {
  /** The arXiv ids that it shows, in order. */
  ids: string[];
  /** The sum of its "N more" lines. */
  more: number;
  web: WebVersion;
}

/** What a reader's actions add up to. */
export interface Standing {
  wishes: Wishes;
  joinedAt: number;
  changedAt: number;
}

/** One reader's share of the evidence. */
export interface Reader {
  actions: Action[];
  mails: Mail[];
  digests: Digest[];
  votesBy(time: number): Vote[];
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

export function digestIn({
  at,
  text,
  htmlBytes,
  web = { shown: [], passedOver: [] },
}: Mail): Digest {
  const ids = [...text.matchAll(PAPER_LINE)].map(([, id = '']) => id);
  const counts = [...text.matchAll(/^(\d+) more: http/gm)].map(([, count]) => Number(count));
  return { at, htmlBytes, web, ids, more: counts.reduce((sum, count) => sum + count, 0) };
}

function afterAction(before: Standing | undefined, action: Action): Standing | undefined {
  const { at } = action;
  switch (action.does) {
    case 'ask':
    case 'vote':
    case 'browse':
      return before;
    case 'join':
      return { wishes: action.wishes, joinedAt: at, changedAt: -Infinity };
    case 'change':
      return before && { ...before, wishes: { ...before.wishes, ...action.wishes }, changedAt: at };
    default:
      return undefined;
  }
}

export function readerOf(actions: Action[], mails: Mail[], votes: Vote[]): Reader {
  return {
    actions,
    mails,
    digests: mails.filter((mail) => kindOf(mail) === 'digest').map(digestIn),
    votesBy: (time) => votes.filter(({ at }) => at <= time),
    standingAt: (time) => actions.filter(({ at }) => at <= time).reduce(afterAction, undefined),
  };
}

/** Only a dislike can speak against a paper, and "every match" overrules it. */
export function mayHoldBack(reader: Reader, at: number): boolean {
  const isCapped = reader.standingAt(at)?.wishes.length !== null;
  return isCapped && reader.votesBy(at).some(({ vote }) => vote === 'dislike');
}
