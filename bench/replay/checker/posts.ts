import type { Evidence, Group, Post, Violation } from './evidence.ts';
import type { Groups, Recommendation } from './groups.ts';
import { deadlineOf, hoursIn, isUnsettled, localDate, localTime } from './hours.ts';
import { isWithin, LOOK_BACK, type News } from './news.ts';
import { type Finding, REMARK } from './reader.ts';

const MOST_PAPERS = { picks: 5, shortlist: 10 };
/** Every link that acts for a reader, and every session, ends in such a signature. */
export const TOKEN = /[a-z\d-]+-[a-f\d]{32}/;

/** The body of a JSON webhook's request. */
export interface Payload {
  type: `group.${keyof typeof MOST_PAPERS}`;
  data: { papers: { url: string; seen: boolean; recommendations: { comment: string }[] }[] };
}

export interface ReadPost extends Post {
  kind: keyof typeof MOST_PAPERS;
  papers: { id: string; seen: boolean; remarks: number[] }[];
}

interface Channel {
  group: Group;
  groups: Groups;
  posts: ReadPost[];
  recommendations: Recommendation[];
  news: News;
  evidence: Evidence;
}

export function readPost(post: Post): ReadPost {
  const { type, data }: Payload = JSON.parse(post.body);
  const papers = data.papers.map(({ url, seen, recommendations }) => ({
    id: url.replace('https://arxiv.org/abs/', ''),
    seen,
    remarks: recommendations.flatMap(({ comment }) =>
      [...comment.matchAll(REMARK)].map(([, remark]) => Number(remark)),
    ),
  }));
  return { ...post, kind: type === 'group.picks' ? 'picks' : 'shortlist', papers };
}

function idsIn(posts: ReadPost[]): string[] {
  return posts.flatMap(({ papers }) => papers.map(({ id }) => id));
}

/** What present members have recommended, and no meeting has taken up. */
function openAt(channel: Channel, time: number): Recommendation[] {
  const { group, groups, recommendations, evidence } = channel;
  const taken = evidence.actions.flatMap((action) =>
    action.does === 'plan' && action.group === group.slug && action.at <= time ? action.id : [],
  );
  return recommendations.filter(
    ({ at, author, id }) =>
      at <= time && groups.isMember(author, group.slug, time) && !taken.includes(id),
  );
}

function checkContents(channel: Channel, post: ReadPost, earlier: ReadPost[]): Finding[] {
  const { at, kind, papers, body } = post;
  const [had, open] = [new Set(idsIn(earlier)), openAt(channel, at)];
  const findings: Finding[] = [];
  const find = (promise: Finding['promise'], detail: string): number =>
    findings.push({ promise, at, detail });
  if (TOKEN.test(body)) find('stray', "holds a reader's token");
  if (channel.evidence.actions.some(({ reader }) => body.includes(reader)))
    find('stray', "holds a reader's address");
  if (papers.length === 0 || papers.length > MOST_PAPERS[kind])
    find('stray', `holds ${papers.length} papers`);
  for (const [place, { id, seen, remarks }] of papers.entries()) {
    const [paper, own] = [channel.news.byId.get(id), open.filter((each) => each.id === id)];
    if (papers.findIndex((each) => each.id === id) < place || (kind === 'picks' && had.has(id)))
      find('repeat', `${id} was posted again`);
    if (kind === 'picks' && !(paper && isWithin(paper, { from: at - LOOK_BACK, until: at })))
      find('stray', `${id} is not news`);
    if (kind === 'picks') continue;
    if (seen !== had.has(id)) find('repeat', `${id} is wrongly marked on the shortlist`);
    // Someone who left and came back has their recommendations again, but not their comments.
    const standing = own.filter(({ until }) => at < until).map(({ remark }) => remark);
    if (own.length === 0 || String(remarks) !== String(standing))
      find('stray', `${id} is shortlisted, and not as members recommended it`);
  }
  return findings;
}

/** Picks come at most once a local day, and shortlists once a week, at the group's hour. */
function checkTime({ group, evidence }: Channel, post: ReadPost, earlier: ReadPost[]): Finding[] {
  const { at, kind } = post;
  const periodOf = (time: number): string =>
    localDate(group, +localTime(group, time).startOf(kind === 'picks' ? 'day' : 'week'));
  if (earlier.some((each) => each.kind === kind && periodOf(each.at) === periodOf(at)))
    return [{ promise: 'repeat', at, detail: `${kind} came too soon after the last` }];
  const isOnTime = hoursIn(group, { from: at - evidence.lateness, until: at }).length > 0;
  if (isOnTime || isUnsettled(evidence, evidence.span.from, at)) return [];
  return [{ promise: 'schedule', at, detail: `${kind} came at an hour that was not chosen` }];
}

/** Whether the group's topics have had a paper since the last picks, which a post could hold. */
function hasPicks({ group, posts, news, recommendations }: Channel, slot: number): boolean {
  const earlier = posts.filter(({ at }) => at < slot);
  const last = earlier.findLast(({ kind }) => kind === 'picks')?.at ?? 0;
  const spent = new Set([...idsIn(earlier), ...recommendations.map(({ id }) => id)]);
  const from = Math.max(last, slot - LOOK_BACK);
  return news
    .within(group.topics, { from, until: slot })
    .some(({ id, since }) => since > from && !spent.has(id));
}

function checkTurns(channel: Channel): Finding[] {
  const { group, posts, evidence } = channel;
  return hoursIn(group, evidence.span).flatMap((hour) => {
    const [slot, deadline] = [+hour, deadlineOf(evidence, +hour)];
    if (deadline > evidence.span.until) return [];
    const isOwed = {
      picks: !isUnsettled(evidence, evidence.span.from, slot) && hasPicks(channel, slot),
      shortlist: hour.weekday === 1 && openAt(channel, slot).some(({ until }) => until > deadline),
    };
    return (['picks', 'shortlist'] as const)
      .filter((kind) => isOwed[kind])
      .filter(
        (kind) =>
          !posts.some((post) => post.kind === kind && slot <= post.at && post.at <= deadline),
      )
      .map((kind): Finding => ({ promise: 'gap', at: slot, detail: `no ${kind} posted` }));
  });
}

/** Each group has one channel, which is connected at the start. */
export function checkPosts(evidence: Evidence, groups: Groups, news: News): Violation[] {
  return evidence.groups.flatMap((group) => {
    const isOwn = (each: { group: string }): boolean => each.group === group.slug;
    const posts = evidence.posts.filter(isOwn).map(readPost);
    const recommendations = groups.recommendations.filter(isOwn);
    const channel = { group, groups, posts, recommendations, news, evidence };
    const findings = posts.flatMap((post, place) => [
      ...checkContents(channel, post, posts.slice(0, place)),
      ...checkTime(channel, post, posts.slice(0, place)),
    ]);
    return [...findings, ...checkTurns(channel)].map((each) => ({ ...each, reader: group.slug }));
  });
}
