import type { LlmSettings } from '@offprint/config';
import { describeError } from '@offprint/errors';
import { askedWait } from '@offprint/sources';
import { type Clock, SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import type OpenAI from 'openai';
import { type Completion, readCompletion } from './completion.ts';
import { type Failure, faultOfStatus } from './faults.ts';
import type { Prompt } from './prompt.ts';

/** `adjusted` says what was learned of the server. The same question should then be asked again. */
export type Answer = { reply: Completion } | Failure | { adjusted: string; tokens: number };

/** Makes exactly one request. It rejects only when `signal` fires. */
export type Ask = (prompt: Prompt, signal?: AbortSignal) => Promise<Answer>;

/** How this server likes to be asked. Each part changes only one way, so adjusting soon ends. */
interface Manner {
  limitNames: ('max_tokens' | 'max_completion_tokens')[];
  mostTokens: number;
  takesTemperature: boolean;
  takesSystemRole: boolean;
}

/** Twice the longest summary, even at a token a character, so that a model that rambles is stopped early. */
const TOKENS_TO_ANSWER = 500;
const TOKENS_TO_THINK = 4000;
const LARGEST_BODY = 1_000_000;
const LONGEST_DETAIL = 300;
/** Of an error's words. Searching a megabyte of them would take minutes. */
const LONGEST_READ = 2000;
const DECLINED: Completion = {
  content: '',
  ending: 'declined',
  tokens: 0,
  wasStillThinking: false,
};

/**
 * Sends our own headers alone: the library's describe this machine, and take in OPENAI_ variables
 * that were meant for another program and another server.
 */
function guardedFetch(send: typeof fetch, key: string | undefined): typeof fetch {
  const json = { accept: 'application/json', 'content-type': 'application/json' };
  const headers = { ...json, ...(key && { authorization: `Bearer ${key}` }) };
  return async (url, init) => {
    const response = await send(url, { ...init, headers, redirect: 'manual' });
    let size = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream): void {
        size += chunk.length;
        if (size > LARGEST_BODY) throw new RangeError('The reply is larger than 1 MB');
        stream.enqueue(chunk);
      },
    });
    const limited = new Response(response.body?.pipeThrough(limit), response);
    if (response.ok) return limited;
    // The library drops the words of an error that is not in OpenAI's form.
    const words = await limited.text();
    const isUsual = /^\s*(?:\{\s*"error"|$)/.test(words);
    return new Response(
      isUsual ? words || null : JSON.stringify({ error: { message: words } }),
      response,
    );
  };
}

function requestOf(
  model: string,
  prompt: Prompt,
  { limitNames: [limit], mostTokens, takesTemperature, takesSystemRole }: Manner,
): OpenAI.ChatCompletionCreateParamsNonStreaming {
  const joined = prompt.map(({ content }) => content).join('\n\n');
  return {
    model,
    messages: takesSystemRole ? prompt : [{ role: 'user', content: joined }],
    ...(limit && { [limit]: mostTokens }),
    ...(takesTemperature && { temperature: 0.2 }),
  };
}

/** Gives up the part of the request that a rejection names, and returns its name. */
function giveWay(manner: Manner, words: string): string | undefined {
  const [limit] = manner.limitNames;
  if (limit && words.includes(limit)) return manner.limitNames.shift();
  if (manner.takesTemperature && /temperature/i.test(words)) {
    manner.takesTemperature = false;
    return 'temperature';
  }
  if (manner.takesSystemRole && /role.*system|system.*role|roles must alternate/i.test(words)) {
    manner.takesSystemRole = false;
    return 'a system message';
  }
  return undefined;
}

export function createEndpoint(
  { url, model, key, timeout }: LlmSettings,
  outside: { fetch: typeof fetch; clock: Clock },
): Ask {
  const manner: Manner = {
    limitNames: ['max_tokens', 'max_completion_tokens'],
    mostTokens: TOKENS_TO_ANSWER,
    takesTemperature: true,
    takesSystemRole: true,
  };
  // Servers quote a wrong key back, whole or with stars in the middle.
  const told = (words: string): string =>
    oneLine(
      (key ? words.replaceAll(key, '…') : words).replace(/[\w*-]+/g, (word) =>
        word.includes('***') ? '…' : word,
      ),
      LONGEST_DETAIL,
    );

  function answerOf(body: unknown): Answer {
    const reply = readCompletion(body);
    if (!reply)
      return { fault: 'address', detail: told(`The reply was ${JSON.stringify(body ?? '')}`) };
    if (!reply.wasStillThinking || manner.mostTokens === TOKENS_TO_THINK) return { reply };
    manner.mostTokens = TOKENS_TO_THINK;
    return { adjusted: 'The model thinks first, so it gets more tokens', tokens: reply.tokens };
  }

  function answerToStatus(status: number, message: string, headers: Headers): Answer {
    const words = message.slice(0, LONGEST_READ);
    const fault = faultOfStatus(status, words);
    if (fault === 'rejected' && /content.(?:filter|policy|management)/i.test(words))
      return { reply: DECLINED };
    const dropped = fault === 'rejected' && giveWay(manner, words);
    if (dropped) return { adjusted: `The server does not take ${dropped}`, tokens: 0 };
    return { fault, detail: told(message), askedWait: askedWait(headers, outside.clock.now()) };
  }

  return async (prompt, signal) => {
    const { OpenAI, APIError, APIConnectionError } = await import('openai');
    const client = new OpenAI({
      baseURL: url,
      // The library insists on one, though `guardedFetch` sets the header.
      apiKey: 'unused',
      fetch: guardedFetch(outside.fetch, key),
      // Its own retries would not be counted against the daily cap.
      maxRetries: 0,
      logLevel: 'off',
    });
    // The library's time limit ends with the headers, and a body can stall too.
    const lateness = AbortSignal.timeout(timeout);
    try {
      const options = { signal: AbortSignal.any(signal ? [signal, lateness] : [lateness]) };
      return answerOf(
        await client.chat.completions.create(requestOf(model, prompt, manner), options),
      );
    } catch (error) {
      signal?.throwIfAborted();
      if (lateness.aborted)
        return { fault: 'timeout', detail: `No answer within ${timeout / SECOND} seconds` };
      if (error instanceof APIError && error.status)
        return answerToStatus(error.status, error.message, error.headers);
      if (error instanceof APIConnectionError)
        return { fault: 'unreachable', detail: told(describeError(error.cause ?? error)) };
      // A parser's message quotes a scrap of the body, which could be a part of the key.
      const words = error instanceof SyntaxError ? 'The reply is not JSON' : describeError(error);
      return { fault: 'server', detail: told(words) };
    }
  };
}
