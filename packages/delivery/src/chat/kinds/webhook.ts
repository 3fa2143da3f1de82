import { createHmac, randomBytes } from 'node:crypto';
import { UserError } from '@offprint/errors';
import { SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import type { ChannelKind, ChatRequest } from '../channel-kind.ts';
import type { PostedPaper } from '../post.ts';

// Standard Webhooks. The receiver is a program, so it gets the facts as they are, and no words.

const PREFIX = 'whsec_';
/** From 24 to 64 bytes. */
const SECRET = /^whsec_[A-Za-z\d+/]{32,86}={0,2}$/;
const MOST_PEOPLE = 20;
const LONGEST_NAME = 120;
const LONGEST_TEXT = 500;

function factsOf(paper: PostedPaper, url: string | undefined): object {
  return {
    id: paper.id,
    title: oneLine(paper.title, LONGEST_TEXT),
    authors: paper.authors.slice(0, MOST_PEOPLE).map((name) => oneLine(name, LONGEST_NAME)),
    excerpt: paper.excerpt ? oneLine(paper.excerpt, LONGEST_TEXT) : null,
    url,
    pageUrl: paper.pageUrl,
    seen: paper.seen,
    recommendations: paper.recommendations.slice(0, MOST_PEOPLE).map(({ name, comment }) => ({
      name: oneLine(name, LONGEST_NAME),
      comment: oneLine(comment, LONGEST_TEXT),
    })),
  };
}

export const webhook: ChannelKind = {
  name: 'Webhook',
  gap: 0,
  mostBytes: 500_000,
  secretFrom(entered = `${PREFIX}${randomBytes(32).toString('base64')}`): string {
    if (SECRET.test(entered)) return entered;
    throw new UserError(
      `A webhook’s secret is ${PREFIX} and 24 to 64 bytes in base64. Leave it out to have one made`,
    );
  },
  request({ entries }, { post, secret, now }): ChatRequest {
    const { id, kind, createdAt, date, group } = post;
    const papers = post.papers.map((paper, place) => factsOf(paper, entries[place]?.title.url));
    const body = JSON.stringify({
      type: `group.${kind}`,
      timestamp: createdAt,
      data: { group, date, papers },
    });
    const timestamp = String(Math.floor(now.getTime() / SECOND));
    const key = Buffer.from(secret?.slice(PREFIX.length) ?? '', 'base64');
    const signature = createHmac('sha256', key)
      .update(`${id}.${timestamp}.${body}`)
      .digest('base64');
    return {
      body,
      headers: {
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      },
    };
  },
  // Any 2xx is success, whatever the body.
  read: ({ status }) => (status < 300 ? { result: 'taken' } : undefined),
};
