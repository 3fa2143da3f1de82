import type { Action, Mail, Violation, Vote, WebVersion, Wishes } from './evidence.ts';

/** A recommendation, as a digest tells it. */
export interface Told {
  remark: number;
  id: string;
  isSeen: boolean;
}

export interface Digest extends Pick<Mail, 'at' | 'htmlBytes'> {
  /** The arXiv ids that it shows, in order. */
  linked: string[];
  /** Those that are not there as recommendations. */
  ids: string[];
  told: Told[];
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

/** Members' comments all have this form. */
export const REMARK = /Remark (\d+) on ([\d.]+)/g;
export const SEEN = 'Seen in an earlier digest';

type Kind = 'confirmation' | 'sign-in' | 'invitation' | 'reminder' | 'quiet' | 'digest';

/** Anything that is not plainly a notice is held to the rules for digests. */
export function kindOf({ subject }: Mail): Kind {
  if (/^Confirm your subscription to \w+$/.test(subject)) return 'confirmation';
  if (/^Sign in to \w+$/.test(subject)) return 'sign-in';
  if (/^Join [\w-]+ on \w+$/.test(subject)) return 'invitation';
  if (/^[\w-]+ meets on [\w ,]+$/.test(subject)) return 'reminder';
  return /^Why \w+ has been quiet$/.test(subject) ? 'quiet' : 'digest';
}

function toldIn(text: string): Told[] {
  return text.split('\n').flatMap((line) =>
    [...line.matchAll(REMARK)].map(([, remark, id = '']) => ({
      remark: Number(remark),
      id,
      isSeen: line.includes(SEEN),
    })),
  );
}

export function digestIn({
  at,
  text,
  htmlBytes,
  web = { shown: [], passedOver: [] },
}: Mail): Digest {
  const linked = [...text.matchAll(PAPER_LINE)].map(([, id = '']) => id);
  const told = toldIn(text);
  const ids = linked.filter(
    (id, place) => linked.indexOf(id) < place || !told.some((each) => each.id === id),
  );
  const counts = [...text.matchAll(/^(\d+) more: http/gm)].map(([, count]) => Number(count));
  const more = counts.reduce((sum, count) => sum + count, 0);
  return { at, htmlBytes, web, linked, ids, told, more };
}

function afterAction(before: Standing | undefined, action: Action): Standing | undefined {
  const { at } = action;
  switch (action.does) {
    case 'unsubscribe':
    case 'erase':
      return undefined;
    case 'join':
      return { wishes: action.wishes, joinedAt: at, changedAt: -Infinity };
    case 'change':
      return before && { ...before, wishes: { ...before.wishes, ...action.wishes }, changedAt: at };
    default:
      return before;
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
