import { DAY, type Evidence, type Post } from './checker/evidence.ts';
import { clockChange } from './checker/hours.ts';
import { type Payload, type ReadPost, readPost, TOKEN } from './checker/posts.ts';
import { isSteady, lastOf, lastPlace, plant } from './places.ts';

type Papers = Payload['data']['papers'];

function lastPost(evidence: Evidence, kind: ReadPost['kind']): Post {
  return lastOf(evidence.posts, (post) => readPost(post).kind === kind);
}

function withPosts(evidence: Evidence, dropped: Post | undefined, ...added: Post[]): Evidence {
  const posts = [...evidence.posts.filter((post) => post !== dropped), ...added];
  return { ...evidence, posts: posts.sort((a, b) => a.at - b.at) };
}

function withPapers(evidence: Evidence, post: Post, change: (papers: Papers) => Papers): Evidence {
  const { type, data }: Payload = JSON.parse(post.body);
  const body = JSON.stringify({ type, data: { papers: change(data.papers) } });
  return withPosts(evidence, post, { ...post, body });
}

function withFirstPaper(
  evidence: Evidence,
  kind: ReadPost['kind'],
  change: Partial<Papers[number]>,
): Evidence {
  return withPapers(evidence, lastPost(evidence, kind), (papers) =>
    papers.map((paper, place) => (place === 0 ? { ...paper, ...change } : paper)),
  );
}

function withComment(evidence: Evidence, comment = ''): Evidence {
  return withFirstPaper(evidence, 'shortlist', { recommendations: [{ comment }] });
}

export const POST_PLANTS = {
  'a paper posted again': plant(/^repeat: .* was posted again/, (evidence) => {
    const { group } = lastPost(evidence, 'picks');
    const [first] = evidence.posts.filter((post) => post.group === group).map(readPost);
    return withFirstPaper(evidence, 'picks', { url: first?.papers[0]?.id });
  }),
  'a posted paper that is not news': plant(/^stray: 1901.00001 is not news/, (evidence) =>
    withFirstPaper(evidence, 'picks', { url: '1901.00001' }),
  ),
  'an empty post': plant(/^stray: holds 0 papers/, (evidence) =>
    withPapers(evidence, lastPost(evidence, 'picks'), () => []),
  ),
  "a reader's token in a post": plant(/^stray: holds a reader's token/, (evidence) => {
    const { mail } = lastPlace(evidence, ({ mail }) => TOKEN.test(mail.text));
    return withComment(evidence, mail.text.match(/\S+\/unsubscribe\/\S+/)?.[0]);
  }),
  "a reader's address in a post": plant(/^stray: holds a reader's address/, (evidence) =>
    withComment(evidence, evidence.actions[0]?.reader),
  ),
  "a day's picks left out": plant(/^gap: no picks/, (evidence) => {
    const fits = (post: Post): boolean =>
      readPost(post).kind === 'picks' && isSteady(evidence, post.at);
    return withPosts(evidence, lastOf(evidence.posts, fits));
  }),
  'a post that ignores a change of clocks': plant(/^schedule: picks came at an/, (evidence) => {
    const changeBy = ({ group: slug, at }: Post): number => {
      const group = lastOf(evidence.groups, (each) => each.slug === slug);
      return clockChange(group, { from: evidence.span.from, until: at });
    };
    const post = lastOf(
      evidence.posts,
      (each) =>
        readPost(each).kind === 'picks' && changeBy(each) !== 0 && isSteady(evidence, each.at),
    );
    return withPosts(evidence, post, { ...post, at: post.at + changeBy(post) });
  }),
  "a week's shortlist left out": plant(/^gap: no shortlist/, (evidence) =>
    withPosts(evidence, lastPost(evidence, 'shortlist')),
  ),
  'a second shortlist in a week': plant(/^repeat: shortlist came too soon/, (evidence) => {
    const post = lastPost(evidence, 'shortlist');
    return withPosts(evidence, undefined, { ...post, at: post.at + DAY });
  }),
  'a shortlist that marks the wrong papers': plant(/^repeat: .* wrongly marked/, (evidence) =>
    withPapers(evidence, lastPost(evidence, 'shortlist'), (papers) =>
      papers.map((paper) => ({ ...paper, seen: !paper.seen })),
    ),
  ),
  "a former member's comment on a shortlist": plant(/^stray: .* is shortlisted/, (evidence) => {
    const { reader, at } = lastOf(evidence.actions, ({ does }) => does === 'leave');
    const made = lastOf(
      evidence.actions,
      (action) => action.does === 'recommend' && action.reader === reader && action.at <= at,
    );
    return withComment(evidence, `Remark ${'remark' in made ? made.remark : 0} on ${made.id}`);
  }),
};
