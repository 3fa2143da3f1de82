import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { atEnd } from './scratch.ts';

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** Returning nothing means that the handler has dealt with `response` itself. */
export type Handler = (
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
) => Answer | undefined | Promise<Answer | undefined>;

export interface StandIn {
  url: string;
  /** Paths with their queries, in order. */
  requests: string[];
  /** The settings that point every source at it. */
  sourceSettings: Record<string, string>;
}

const SOURCES = ['HUGGINGFACE', 'ARXIV', 'ARXIV_FEED', 'ARXIV_API', 'OPENREVIEW', 'ACL'];

/** A real HTTP server on loopback, in place of a source. */
export async function startStandIn(handler: Handler): Promise<StandIn> {
  const requests: string[] = [];
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    requests.push(request.url ?? '');
    const answer = await handler(new URL(request.url ?? '', 'http://stand-in'), request, response);
    if (answer) response.writeHead(answer.status ?? 200, answer.headers).end(answer.body);
  }
  const server = createServer((request, response) => void serve(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const settings = SOURCES.map((name) => [`OFFPRINT_${name}_URL`, url]);
  return {
    url,
    requests,
    sourceSettings: { ...Object.fromEntries(settings), OFFPRINT_OFFLINE: '0' },
  };
}
