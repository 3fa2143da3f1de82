import { z } from 'zod';
import type { Reply } from './guards/judge.ts';
import { afterThinking } from './guards/tidy.ts';

const part = z.object({ type: z.string(), text: z.string().optional() });
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    // In a list of parts, thinking has a type of its own.
    content: z.union([z.string(), z.array(part)]).nullish(),
    refusal: z.string().nullish(),
  }),
});
const completion = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: z.object({ total_tokens: z.int32().min(0) }).catch({ total_tokens: 0 }),
});

export interface Completion extends Reply {
  tokens: number;
  /** It used all its tokens before it began to answer. */
  wasStillThinking: boolean;
}

/** Undefined for a body that is no chat completion. Fields such as `reasoning_content` are never read. */
export function readCompletion(body: unknown): Completion | undefined {
  const { data } = completion.safeParse(body);
  if (!data) return undefined;
  const [{ message, finish_reason: reason }] = data.choices;
  const content = Array.isArray(message.content)
    ? message.content.map(({ type, text }) => (type === 'text' ? text : '')).join('')
    : (message.content ?? '');
  const isCutOff = /length|max_tokens|abort|error/i.test(reason ?? '');
  const isDeclined = Boolean(message.refusal) || /filter|refus|safety/i.test(reason ?? '');
  return {
    content,
    ending: isDeclined ? 'declined' : isCutOff ? 'cut-off' : 'finished',
    tokens: data.usage.total_tokens,
    wasStillThinking: isCutOff && !afterThinking(content)?.trim(),
  };
}
