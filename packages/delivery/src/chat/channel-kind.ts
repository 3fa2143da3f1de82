import type { Post } from './post.ts';
import type { PostText } from './post-text.ts';

export interface ChatRequest {
  /** JSON. */
  body: string;
  headers?: Record<string, string>;
  /** Added to the channel's address. */
  query?: Record<string, string>;
}

export interface ChatReply {
  status: number;
  /** As much of the body as came in time, up to a limit. */
  text: string;
  /** Empty unless the body is a JSON object. */
  json: Record<string, unknown>;
}

/** What a reply means. With `for now` and `for good`, the post surely did not appear. */
export interface Verdict {
  result: 'taken' | 'for now' | 'for good' | 'unknown';
  /** What an operator can do about it. */
  advice?: string;
  /** Milliseconds for which the service asked us to stay away. */
  wait?: number;
}

/** All that is particular to one service. To add one, write this and name it in `kinds.ts`. */
export interface ChannelKind {
  name: string;
  /** The least milliseconds between two posts, by the service's rate limit. */
  gap: number;
  /** Of the whole request body. */
  mostBytes: number;
  /** Absent when nothing is signed. It is given what the operator entered, and may refuse it. */
  secretFrom?(entered: string | undefined): string | undefined;
  /** Undefined when the text is too long for some part of the service's form. It is then cut further. */
  request(
    text: PostText,
    occasion: { post: Post; secret: string | null; now: Date },
  ): ChatRequest | undefined;
  /** What the body adds to the status. Undefined leaves it to the status. */
  read(reply: ChatReply): Verdict | undefined;
}
