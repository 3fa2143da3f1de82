import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CHAT_RULES, nodesOf } from '../../../testing/src/chat-rules.ts';
import { CHANNEL_KINDS } from '../../src/chat/kinds.ts';
import { requestFor } from '../../src/chat/submit-post.ts';
import { inventedPaper, inventedPost, NOW, SECRET } from './invented-post.ts';

const KINDS = [...CHANNEL_KINDS.keys()];
const CHATS = KINDS.filter((kind) => kind !== 'webhook');
const render = (kind, post) => requestFor({ kind, secret: SECRET }, post, NOW);
const payload = (kind, post) => JSON.parse(render(kind, post).body);

const TRICKS = `@channel @everyone @here @all <!channel> <@U1> <#C1> <@&1> <at>all</at> <at id=all>
  <https://evil.example|x> [x](https://evil.example) ![x](//evil.example) www.evil.example mailto:a@b.c
  * ** _ __ ~~ || \` \`\`\` \\ # ~town > >>> - + 1. -# $x$ &#64; &lt; :smile: {{DATE(2026-01-01T00:00:00Z)}}
  " ' ( ) [ ] < @ www . word 论文 😀 \u202e \u0000 \ud800`.split(/\s+/);
const hostile = fc
  .array(fc.constantFrom(...TRICKS, ' ', ' ', '\n'), { minLength: 1, maxLength: 12 })
  .map((pieces) => pieces.join(''));

function postOf(text: string, count = 1) {
  const recommendations = Array(5).fill({ name: text, comment: text });
  const paper = { title: text, excerpt: text, authors: Array(4).fill(text), recommendations };
  const papers = Array.from({ length: count }, (_, id) => inventedPaper(id, paper));
  return { ...inventedPost(papers, text), site: { name: text, accent: '#9a3412' } };
}

/** The fields in which a service reads Markdown. */
const MARKDOWN = {
  discord: ({ content, embeds }) => [content, ...embeds.flatMap((e) => [e.title, e.description])],
  mattermost: ({ text, attachments }) => [text, ...attachments.map((each) => each.text)],
};
const markupIn = (text: string) =>
  text.replace(/\\[^a-z\d\s]/gi, 'x').match(/[\\`*_~|[\]()>#\n]|^(> )?([-+]|\d+\.\s)/gm) ?? [];

describe.each(CHATS)('%s', (kind) => {
  it('lets no text mention, link or call a function', () => {
    const property = fc.property(hostile, (text) => {
      const strings = nodesOf(payload(kind, postOf(text)))
        .flatMap(Object.values)
        .filter((value) => typeof value === 'string')
        .map((value) =>
          value.replace(/<?https?:\/\/(arxiv\.org|papers\.example\.org|adaptivecards\.io)/g, ''),
        );
      for (const value of strings)
        expect(value).not.toMatch(/[@<][^\s\u200b]|:\/\/|www\.|mailto:\w|:\w+:|\{\{|&#|\u202e|\0/i);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('lets no text format', () => {
    const plain = payload(kind, postOf('x'));
    const property = fc.property(hostile, (text) => {
      const made = payload(kind, postOf(`${text}x`));
      const fields = MARKDOWN[kind];
      if (fields) expect(fields(made).map(markupIn)).toEqual(fields(plain).map(markupIn));
      else {
        const types = nodesOf(made).map((node) => node.type ?? node.tag);
        expect(types).toEqual(nodesOf(plain).map((node) => node.type ?? node.tag));
        for (const type of ['mrkdwn', 'markdown', 'lark_md', 'TextBlock'])
          expect(types).not.toContain(type);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  it('leaves an ordinary title whole', () => {
    const title = 'Qwen2.5: Self-play for 3D, at scale?';
    expect(render(kind, inventedPost([inventedPaper(1, { title })])).body).toContain(title);
  });
});

it.each(KINDS)('cuts the longest texts to fit one post of %s, and drops no paper', (kind) => {
  for (const piece of ['word ', '论', '😀', '*', '@<', '"\\', ' ']) {
    const post = postOf(piece.repeat(2000), 10);
    for (const paper of post.papers) paper.url += 'x'.repeat(260);
    const { body, headers = {} } = render(kind, post);
    const call = { body, headers, json: JSON.parse(body) };
    expect(CHAT_RULES[kind].refusal(call, SECRET, NOW)).toBeUndefined();
    for (const { pageUrl } of post.papers) expect(body).toContain(pageUrl);
  }
});

it('links to our own page when a source’s address is odd or shared', () => {
  const urls = [
    'javascript:alert(1)',
    'https://a%z.example/',
    'https://a.example/<!here>',
    'https://a.example/',
    'https://a.example/',
  ];
  const post = inventedPost(urls.map((url, id) => inventedPaper(id, { url })));
  const { embeds, allowed_mentions } = payload('discord', post);
  expect(embeds.map(({ url }) => url)).toEqual(post.papers.map(({ pageUrl }) => pageUrl));
  expect(allowed_mentions).toEqual({ parse: [] });
});

it('gives a webhook the facts as they are', () => {
  const paper = inventedPaper(1, { title: 'Pass@k *is* <all>' });
  const post = inventedPost([paper]);
  expect(payload('webhook', post)).toEqual({
    type: 'group.picks',
    timestamp: NOW.toISOString(),
    data: { group: post.group, date: '2026-07-31', papers: [paper] },
  });
});
