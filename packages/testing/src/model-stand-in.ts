import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { type Answer, startStandIn } from './stand-in.ts';

export interface ModelRequest {
  headers: IncomingHttpHeaders;
  body: { messages: { role: string; content: string }[] } & Record<string, unknown>;
  /** All that the model was told. */
  prompt: string;
  title: string;
}

/** A string is the model's words. With nothing, the request is left hanging. */
export type ModelBehaviour = (
  request: ModelRequest,
  response: ServerResponse,
) => string | Answer | undefined | Promise<string | Answer | undefined>;

export interface ModelStandIn {
  settings: Record<string, string>;
  requests: ModelRequest[];
  /** Set it to change what the server does. */
  behaviour: ModelBehaviour;
}

export function jsonAnswer(status: number, body: unknown, headers = {}): Answer {
  return {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}

export function completionAnswer(message: object, ending = 'stop'): Answer {
  const choices = [{ index: 0, finish_reason: ending, message: { role: 'assistant', ...message } }];
  return jsonAnswer(200, { choices, usage: { total_tokens: 100 } });
}

export function wellBehaved({ prompt, title }: ModelRequest): string {
  return prompt.includes('Chinese')
    ? `${title} 用可验证的奖励训练语言模型，并发现这种方法有效。`
    : `The authors of ${title} train a model and find that it works.`;
}

/** An OpenAI-compatible server on loopback. */
export async function startModelStandIn(
  behaviour: ModelBehaviour = wellBehaved,
): Promise<ModelStandIn> {
  const model: ModelStandIn = { settings: {}, requests: [], behaviour };
  const { url } = await startStandIn(async ({ pathname }, incoming, response) => {
    if (pathname !== '/v1/chat/completions') return { status: 404, body: 'Not Found' };
    const body: ModelRequest['body'] = JSON.parse(await text(incoming));
    const prompt = body.messages.map(({ content }) => content).join('\n');
    const title = prompt.match(/^Title: (.*)/m)?.[1] ?? '';
    const request = { headers: incoming.headers, body, prompt, title };
    model.requests.push(request);
    const answer = await model.behaviour(request, response);
    return typeof answer === 'string' ? completionAnswer({ content: answer }) : answer;
  });
  model.settings = { OFFPRINT_LLM_URL: `${url}/v1`, OFFPRINT_LLM_MODEL: 'invented-model' };
  return model;
}
