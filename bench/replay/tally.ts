import { DAY, type Evidence, type Hour } from './checker/evidence.ts';
import { clockChange } from './checker/hours.ts';
import { LOOK_BACK } from './checker/news.ts';
import { readPost } from './checker/posts.ts';
import { kindOf, readerOf } from './checker/reader.ts';
import { isPaused } from './checker/turns.ts';

/** How often each rule had something to judge. A count of 0 means that a clean verdict says nothing of it. */
export function tally(evidence: Evidence): Record<string, number> {
  const { actions, mails, span } = evidence;
  const digests = [...new Set(mails.map(({ to }) => to))].flatMap((address) => {
    const own = actions.filter(({ reader }) => reader === address);
    const reader = readerOf(
      own,
      mails.filter(({ to }) => to === address),
      [],
    );
    return reader.digests.map((digest, index) => {
      const [wishes, last] = [reader.standingAt(digest.at)?.wishes, reader.digests[index - 1]?.at];
      const paused = reader.standingAt(digest.at - LOOK_BACK)?.wishes;
      const endsLongPause =
        !!paused &&
        isPaused(paused, digest.at - LOOK_BACK) &&
        (last ?? 0) < digest.at - LOOK_BACK - DAY;
      return { ...digest, place: wishes, endsLongPause };
    });
  });
  const posts = evidence.posts.map((post) => ({
    ...readPost(post),
    place: evidence.groups.find(({ slug }) => slug === post.group),
  }));
  const afterChange = (items: { at: number; place: Hour | undefined }[], sign: number): number =>
    items.filter(({ at, place }) => place && sign * clockChange(place, { ...span, until: at }) > 0)
      .length;
  const told = digests.flatMap((digest) => digest.told);
  return {
    Digests: digests.length,
    'Digests after clocks went forward': afterChange(digests, 1),
    'Digests after clocks went back': afterChange(digests, -1),
    'Digests that ended a pause of over 15 days': digests.filter((each) => each.endsLongPause)
      .length,
    Votes: evidence.votes.length,
    'Recommendations made': actions.filter(({ does, id }) => does === 'recommend' && id).length,
    'Recommendations in digests': told.length,
    'Of those, marked as seen': told.filter(({ isSeen }) => isSeen).length,
    Meetings: actions.filter(({ does }) => does === 'plan').length,
    Reminders: mails.filter((mail) => kindOf(mail) === 'reminder').length,
    'Posts of picks': posts.filter(({ kind }) => kind === 'picks').length,
    Shortlists: posts.filter(({ kind }) => kind === 'shortlist').length,
    'Posts after clocks went forward': afterChange(posts, 1),
    'Posts after clocks went back': afterChange(posts, -1),
  };
}
