export type ReplyKind = 'hard' | 'soft' | 'blocked' | 'content' | 'quota';

export function classifyReply(reply: string): ReplyKind {
  return /\b5\.1\.1\b/.test(reply) ? 'hard' : 'soft';
}
