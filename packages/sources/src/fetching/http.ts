import type { Database, SourcesTable } from '@offprint/database';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { after, type Clock, growingWait, HOUR, SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { askedWait } from './asked-wait.ts';
import { FetchError } from './fetch-error.ts';
import { closeGate, type Gate, LONGEST_WAIT, passGate } from './gates.ts';

export type Validators = NonNullable<SourcesTable['validators']>;

export interface HttpRequest {
  url: string;
  headers?: Record<string, string>;
  /** Makes the request a POST. */
  json?: unknown;
  /** From an earlier reply. They are used only if it came from the same address. */
  validators?: Validators | null;
  /** Outermost first. Without any, the host has a gate of its own that only it can close. */
  gates?: [Gate, ...Gate[]];
  signal?: AbortSignal;
}

export interface HttpReply<T> {
  value: T;
  validators: Validators;
}

/** A `UserError` from it counts as a broken reply, and is retried like a server error. */
export type BodyParser<T> = (bytes: Buffer, charset: string | undefined) => T;

export interface Http {
  /** Undefined when the validators show that nothing has changed. Throws a `FetchError`. */
  request<T>(request: HttpRequest, parse: BodyParser<T>): Promise<HttpReply<T> | undefined>;
}

export interface HttpLimits {
  timeout: number;
  maxBytes: number;
}

/** The largest real replies, ACL collections and 2,000-entry arXiv pages, are under 10 MB. */
const LIMITS: HttpLimits = { timeout: 60 * SECOND, maxBytes: 64 * 1024 * 1024 };
const ATTEMPTS = 3;
const ACCEPT = 'application/json, application/atom+xml, application/rss+xml, text/html, */*;q=0.8';
const UNREACHABLE = /^(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

/** Without the query or credentials, which may hold a key. */
function place(url: string): string {
  const { host, pathname } = new URL(url);
  return `${host}${pathname}`;
}

function gatesOf({ gates, url }: HttpRequest): [Gate, ...Gate[]] {
  return gates ?? [{ name: new URL(url).host, gap: 0 }];
}

function initOf({ url, headers, json, validators }: HttpRequest): RequestInit {
  const known = validators?.url === url ? validators : undefined;
  return {
    ...(json === undefined ? {} : { method: 'POST', body: JSON.stringify(json) }),
    headers: {
      accept: ACCEPT,
      ...(json === undefined ? {} : { 'content-type': 'application/json' }),
      ...(known?.etag ? { 'if-none-match': known.etag } : {}),
      ...(known?.lastModified ? { 'if-modified-since': known.lastModified } : {}),
      ...headers,
    },
  };
}

async function readBody(response: Response, url: string, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes)
      throw new FetchError('refused', `${place(url)} sent more than ${maxBytes / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function transportError(error: unknown, url: string, timeout: number): FetchError {
  if (error instanceof FetchError) return error;
  if (error instanceof Error && error.name === 'TimeoutError')
    return new FetchError('broken', `${place(url)} took more than ${timeout / SECOND} seconds`);
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  return UNREACHABLE.test(errorCode(cause) ?? '')
    ? new FetchError('unreachable', `Cannot reach ${new URL(url).host}: ${describeError(cause)}`)
    : new FetchError('broken', `The request to ${place(url)} broke off: ${describeError(cause)}`);
}

function statusError(url: string, status: number, bytes: Buffer, retryAt?: Date): FetchError {
  const body = oneLine(bytes.toString('utf8', 0, 2000));
  const words = body === '' || body.startsWith('<') ? '' : `: ${oneLine(body, 200)}`;
  const message = `${place(url)} answered ${status}${words}`;
  // arXiv also throttles with 406, and with these words under status 200.
  if (status === 429 || status === 406 || status === 200 || (retryAt && status >= 500))
    return new FetchError('throttled', message, { status, body, retryAt });
  const fault = status >= 500 || status === 408 ? 'broken' : 'refused';
  return new FetchError(fault, message, { status, body });
}

export function createHttp(
  needs: { db: Database; clock: Clock; fetch: typeof globalThis.fetch },
  { timeout, maxBytes }: HttpLimits = LIMITS,
): Http {
  const { clock, fetch } = needs;

  async function exchange(request: HttpRequest): Promise<[Response, Buffer]> {
    const signals = [AbortSignal.timeout(timeout), ...(request.signal ? [request.signal] : [])];
    try {
      const init = { ...initOf(request), signal: AbortSignal.any(signals) };
      const response = await fetch(request.url, init);
      return [response, await readBody(response, request.url, maxBytes)];
    } catch (error) {
      request.signal?.throwIfAborted();
      throw transportError(signals[0]?.reason ?? error, request.url, timeout);
    }
  }

  /** Runs inside the gates, so that no other process slips in between a refusal and its record. */
  async function attempt(request: HttpRequest, n: number): Promise<[Response, Buffer]> {
    const [response, bytes] = await exchange(request);
    const { status } = response;
    const own = gatesOf(request);
    // A server error speaks for one service. Being too fast counts against all that share a limit.
    const gate = status >= 500 ? own[0] : (own.at(-1) ?? own[0]);
    const asked = askedWait(response.headers, clock.now());
    const retryAt = asked === undefined ? undefined : after(clock.now(), asked);
    if (retryAt) await closeGate(needs, gate, retryAt);
    const saysTooFast = status === 200 && /^\s*Rate exceeded/i.test(bytes.toString('utf8', 0, 99));
    if ((response.ok && !saysTooFast) || status === 304) return [response, bytes];

    const error = statusError(request.url, status, bytes, retryAt);
    if (error.fault === 'throttled' && !retryAt)
      await closeGate(needs, gate, after(clock.now(), growingWait(n, 30 * SECOND, LONGEST_WAIT)));
    // arXiv treats requests that follow a 403 as an attack.
    if (status === 403 && request.gates)
      await closeGate(needs, request.gates[0], after(clock.now(), 6 * HOUR));
    throw error;
  }

  function throughGates(request: HttpRequest, n: number): Promise<[Response, Buffer]> {
    const run = gatesOf(request).reduceRight(
      (inner, gate) => () => passGate(needs, gate, { timeout, signal: request.signal }, inner),
      () => attempt(request, n),
    );
    return run();
  }

  async function read<T>(
    request: HttpRequest,
    parse: BodyParser<T>,
    n: number,
  ): Promise<HttpReply<T> | undefined> {
    const [{ status, headers }, bytes] = await throughGates(request, n);
    if (status === 304 && request.validators) return undefined;
    const validators = {
      url: request.url,
      etag: headers.get('etag') ?? undefined,
      lastModified: headers.get('last-modified') ?? undefined,
    };
    try {
      const charset = headers.get('content-type')?.match(/charset="?([\w-]+)/i)?.[1];
      return { value: parse(bytes, charset), validators };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new FetchError('broken', `${place(request.url)}: ${error.message}`);
    }
  }

  return {
    async request<T>(
      request: HttpRequest,
      parse: BodyParser<T>,
    ): Promise<HttpReply<T> | undefined> {
      for (let n = 1; ; n++) {
        try {
          return await read(request, parse, n);
        } catch (error) {
          if (!(error instanceof FetchError) || n === ATTEMPTS) throw error;
          // A throttled request does its waiting at the gate.
          if (error.fault === 'broken')
            await clock.sleep(2 * SECOND * 3 ** (n - 1), request.signal);
          else if (error.fault !== 'throttled') throw error;
        }
      }
    },
  };
}
