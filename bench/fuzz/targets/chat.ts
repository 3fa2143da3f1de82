import assert from 'node:assert/strict';
import { CHANNEL_KINDS } from '../../../packages/delivery/src/chat/kinds.ts';
import { MOST_POSTED_PAPERS, type Post } from '../../../packages/delivery/src/chat/post.ts';
import { requestFor, submitPost } from '../../../packages/delivery/src/chat/submit-post.ts';
import { CHAT_RULES, nodesOf } from '../../../packages/testing/src/chat-rules.ts';
import { systemClock } from '../../../packages/time/src/index.ts';
import { assertPrintable, asText, type Target } from '../target.ts';

const SITE = 'https://papers.example.org';
const HOOK = new URL('https://chat.example.org/hooks/T0KEN?key=s3cret');
const MENTION = /@(?:here|everyone|channel|all)|<(?:[@#!]\w|at\b)|https?:\/\/evil/;

/** Lines: the group's name, and a paper's title, link, excerpt, comment and authors. */
export const posts: Target = {
  samples: [
    'Lab <!channel>\n*Moths* [a](https://evil.example) $x$\nhttps://example.org/a_(b)\n1. They `fly` @here\n> <at id=all> 蛾\n@everyone\nI. Tamm',
  ],
  words: ['@here', '<@U1>', '<!', '](', 'https://evil.example', '*', '_', '\n'],
  read(input): void {
    const lines = asText(input).split('\n', 30);
    const [name = '', title = '', url = '', excerpt = '', comment = '', ...authors] = lines.map(
      (line) => line.slice(0, 2000),
    );
    const recommendations = authors.map((author) => ({ name: author, comment }));
    const post: Post = {
      id: 'a',
      kind: 'shortlist',
      createdAt: new Date(),
      date: '2027-01-05',
      language: 'en',
      site: { name, accent: '#112233' },
      group: { slug: 'lab', name, url: SITE },
      papers: Array.from({ length: MOST_POSTED_PAPERS }, (_, id) => {
        const links = { url: `${url}${id}`, pageUrl: `${SITE}/papers/${id}` };
        return { id, title, excerpt, authors, recommendations, seen: true, ...links };
      }),
    };
    for (const [kind, rules] of Object.entries(CHAT_RULES)) {
      const { body, headers = {} } = requestFor({ kind, secret: null }, post, post.createdAt);
      const json = JSON.parse(body);
      const refusal = rules.refusal({ url: HOOK, headers, body, json }, undefined, post.createdAt);
      assert(!refusal, `${kind} refuses the post`);
      if (kind === 'webhook') continue;
      for (const [key, value] of nodesOf(json).flatMap(Object.entries))
        if (typeof value === 'string' && !/url|link/.test(key))
          assert(!MENTION.test(value), `Text mentions or links in ${kind}`);
    }
  },
};

/** A status, a `Retry-After` and a body, on a line each. No request is made. */
export const replies: Target = {
  samples: [
    '429\n1\n{"retry_after": 1.5, "code": 11232, "ok": false}',
    `404\nTue, 05 Jan 2027 00:00:00 GMT\nNo webhook at ${HOOK}`,
    '200\n\nendpoint returned HTTP error 429',
    '200\n\nchannel_is_archived',
  ],
  words: ['<html', 'T0KEN', 's3cret', '\\/', '"StatusCode":', 'a_'],
  async read(input): Promise<void> {
    const [first = '', wait = '', ...body] = asText(input).split('\n');
    const status = /^[245]\d[0-36-9]$/.test(first) ? Number(first) : 404;
    const headers = { 'retry-after': wait.replace(/[^ -~]/g, '') };
    const fetch = async (): Promise<Response> => new Response(body.join('\n'), { status, headers });
    for (const kind of CHANNEL_KINDS.keys()) {
      const to = { kind, url: HOOK.href, secret: null };
      const { result, reply, wait } = await submitPost({ fetch, clock: systemClock }, to, {
        body: '{}',
      });
      assertPrintable(reply);
      assert(reply.includes(`answered ${status}`), 'A reply is taken for a broken connection');
      assert(!/T0KEN|s3cret/.test(reply), 'A secret is quoted');
      assert(result !== 'taken' || status < 300, 'An error is taken for success');
      assert(wait !== undefined && wait >= 0 && wait <= 86_400_000, 'A wait is impossible');
    }
  },
};
