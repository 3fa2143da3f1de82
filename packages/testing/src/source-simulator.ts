import type { Clock } from '@offprint/time';
import { arxivApi } from './simulator/arxiv-api.ts';
import { arxivCatchUp } from './simulator/arxiv-catch-up.ts';
import { arxivFeed } from './simulator/arxiv-feed.ts';
import { catalogueOf, type SimulatedPaper } from './simulator/catalogue.ts';
import { huggingfaceApi, huggingfacePage } from './simulator/huggingface.ts';
import type { Visit } from './simulator/site.ts';
import { type Answer, type Handler, type StandIn, startStandIn } from './stand-in.ts';

export type { SimulatedPaper };

const ENDPOINTS = {
  'huggingface-api': { path: /^\/api\/daily_papers$/, serve: huggingfaceApi },
  'huggingface-page': { path: /^\/papers\/date\//, serve: huggingfacePage },
  'arxiv-feed': { path: /^\/(rss|atom)\//, serve: arxivFeed },
  'arxiv-catch-up': { path: /^\/catchup\//, serve: arxivCatchUp },
  'arxiv-api': { path: /^\/api\/query$/, serve: arxivApi },
};
export type Endpoint = keyof typeof ENDPOINTS;

const REFUSALS = {
  '403': { status: 403, body: '<html><body><h1>Access denied</h1></body></html>' },
  '404': { status: 404, body: '<html><body><h1>Not found</h1></body></html>' },
  '406': { status: 406 },
  '429': { status: 429, body: 'Rate exceeded.' },
  '500': { status: 500, body: '<html><body><h1>Internal error</h1></body></html>' },
  '503': { status: 503, headers: { 'retry-after': '300' } },
  'rate-exceeded': { status: 200, body: 'Rate exceeded.' },
  blank: { status: 200, body: '' },
} satisfies Record<string, Answer>;

/**
 * - `cut-off`: half the body, ended tidily.
 * - `dropped`: the connection closes with no reply.
 * - `empty-page`: a well-formed list with no entries.
 * - `stale`: a feed with the previous announcement under today's date.
 */
export type Fault = keyof typeof REFUSALS | 'cut-off' | 'dropped' | 'empty-page' | 'stale';

export interface Outage {
  fault: Fault;
  /** By default it has begun, never ends, and covers every endpoint. */
  from?: Date;
  until?: Date;
  endpoints?: Endpoint[];
}

export interface SimulatedRequest {
  at: Date;
  endpoint: Endpoint;
  url: URL;
}

export interface SimulatorOptions {
  clock: Pick<Clock, 'now'>;
  papers: SimulatedPaper[];
  /** The most items in an arXiv feed, and on a catch-up page. */
  maxItems?: number;
}

/** Its settable fields take effect at the next request. */
export interface SourceSimulator extends StandIn {
  log: (SimulatedRequest & { fault: Fault | undefined })[];
  outages: Outage[];
  /** Asked about each request that no outage covers. */
  faultFor(request: SimulatedRequest): Fault | undefined;
  /** Told of each listing that is served whole. */
  onServed?(request: SimulatedRequest, body: string): void;
  /** How many days arXiv's search API is behind its feeds. */
  apiLagDays: number;
}

function covers({ from, until, endpoints }: Outage, { at, endpoint }: SimulatedRequest): boolean {
  const isNow = (!from || from <= at) && (!until || at < until);
  return isNow && (endpoints?.includes(endpoint) ?? true);
}

function spoil(fault: Fault | undefined, serve: (twist: Visit['twist']) => Answer): Answer {
  if (fault === undefined || fault === 'empty-page' || fault === 'stale') return serve(fault);
  if (fault !== 'cut-off' && fault !== 'dropped') return REFUSALS[fault];
  const answer = serve(undefined);
  return { ...answer, body: answer.body?.slice(0, answer.body.length / 2) };
}

/** Hugging Face and arXiv on loopback, showing what they would at the clock's time. */
export async function startSourceSimulator({
  clock,
  papers,
  maxItems = 2000,
}: SimulatorOptions): Promise<SourceSimulator> {
  const catalogue = catalogueOf(papers);
  const handler: Handler = (url, { headers }, response) => {
    const endpoints = Object.keys(ENDPOINTS) as Endpoint[];
    const endpoint = endpoints.find((name) => ENDPOINTS[name].path.test(url.pathname));
    if (!endpoint) return REFUSALS['404'];
    const request = { at: clock.now(), endpoint, url };
    const outage = simulator.outages.find((each) => covers(each, request));
    const fault = outage?.fault ?? simulator.faultFor(request);
    simulator.log.push({ ...request, fault });
    if (fault === 'dropped') return void response.destroy();
    const { apiLagDays } = simulator;
    const visit = { url, headers, now: request.at, catalogue, maxItems, apiLagDays };
    const answer = spoil(fault, (twist) => ENDPOINTS[endpoint].serve({ ...visit, twist }));
    if (!fault && (answer.status ?? 200) === 200) simulator.onServed?.(request, `${answer.body}`);
    return answer;
  };
  const simulator: SourceSimulator = {
    ...(await startStandIn(handler)),
    log: [],
    outages: [],
    faultFor: () => undefined,
    apiLagDays: 0,
  };
  return simulator;
}
