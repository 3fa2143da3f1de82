import { VERSION } from '@offprint/assets';
import type { LlmSettings } from '@offprint/config';
import { relayState } from '@offprint/delivery';
import type { Instance } from '@offprint/instance';
import { type QueueHealth, type Queues, queueHealth } from '@offprint/queue';
import { FAULTS, type Outcome, REFUSALS, type Usage } from '@offprint/summaries';
import { SECOND } from '@offprint/time';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { readStatus, type Status } from './status.ts';
import { type SummaryStatus, summaryStatus } from './summaries.ts';
import { listWorkers, SERVICES, type Worker } from './workers.ts';

export const METRICS_CONTENT_TYPE: string = Registry.PROMETHEUS_CONTENT_TYPE;

/** One number, or a number for each value of one label. */
type MetricValue = number | [label: string, values: Record<string, number>];
type Metric = [name: string, help: string, reading: MetricValue];

let processRegistry: Registry | undefined;

/** Made at the first scrape, as its collectors watch the event loop for as long as the process lives. */
function processMetrics(): Registry {
  if (!processRegistry) {
    processRegistry = new Registry();
    collectDefaultMetrics({ register: processRegistry });
  }
  return processRegistry;
}

function queueMetrics({ problem, queues }: QueueHealth): Metric[] {
  const each = (read: (queue: QueueHealth['queues'][number]) => number): MetricValue => [
    'queue',
    Object.fromEntries(queues.map((queue) => [queue.name, read(queue)])),
  ];
  return [
    ['queues_up', 'Whether the queues can be read', problem ? 0 : 1],
    ['queue_waiting_jobs', 'Jobs that wait for a worker', each((queue) => queue.depth)],
    ['queue_active_jobs', 'Jobs that are running', each((queue) => queue.active)],
    ['queue_failed_jobs', 'Failed jobs that are still kept', each((queue) => queue.failed)],
    [
      'queue_oldest_wait_seconds',
      'How long the oldest waiting job has waited',
      each((queue) => (queue.oldest?.waited ?? 0) / SECOND),
    ],
  ];
}

function statusMetrics(status: Status): Metric[] {
  const enabled = status.sources.filter((source) => source.enabled);
  const each = (read: (source: Status['sources'][number]) => number): MetricValue => [
    'source',
    Object.fromEntries(enabled.map((source) => [source.name, read(source)])),
  ];
  return [
    ['info', 'The running version', ['version', { [VERSION]: 1 }]],
    ['papers', 'Papers stored', status.papers],
    ['subscribers', 'Subscribers, by status', ['status', status.subscribers]],
    ['deliveries', 'Deliveries not yet pruned, by state', ['state', status.deliveries]],
    ['deliveries_in_outbox', 'Those of the submitted that no relay took', status.inOutbox],
    [
      'source_last_success_timestamp_seconds',
      'When an enabled source was last read well, or 0 if never',
      each((source) => (source.lastSuccessAt?.getTime() ?? 0) / SECOND),
    ],
    ['source_gap_days', 'Partial or failed days of the last 14', each(({ gaps }) => gaps.length)],
    ['alerts', 'Alerts that are raised', status.alerts.length],
  ];
}

function summaryMetrics({ today, tokens, outage }: SummaryStatus, llm: LlmSettings): Metric[] {
  const each = (label: keyof Usage, names: string[]): MetricValue => {
    const sumOf = (name: string): number =>
      today.reduce((sum, usage) => sum + (usage[label] === name ? usage.requests : 0), 0);
    return [label, Object.fromEntries(names.map((name) => [name, sumOf(name)]))];
  };
  const outcomes: Outcome[] = ['written', 'refused', 'failed', 'adjusted', 'unanswered'];
  return [
    ['summary_requests_today', 'Requests since midnight UTC', each('outcome', outcomes)],
    ['summary_refusals_today', 'Replies that were refused', each('reason', Object.keys(REFUSALS))],
    ['summary_failures_today', 'Requests that got no reply', each('reason', Object.keys(FAULTS))],
    ['summary_tokens_today', 'Tokens that the server reported', tokens],
    ['summary_requests_cap', 'The most requests in a day', llm.maxPerDay],
    ['summary_server_up', 'Whether the last request got a reply', outage ? 0 : 1],
  ];
}

function channelMetrics({ channels }: Status): Metric[] {
  if (!channels) return [];
  const paused = Object.fromEntries(channels.map(({ id, pause }) => [id, pause ? 1 : 0]));
  return [['channel_paused', 'Whether a chat channel is paused', ['channel', paused]]];
}

function workerMetric(workers: Worker[]): Metric {
  const counts = SERVICES.map((service) => [
    service,
    workers.filter((worker) => worker.alive && worker.service === service).length,
  ]);
  return ['workers', 'Live workers, by service', ['service', Object.fromEntries(counts)]];
}

function registryOf(metrics: Metric[]): Registry {
  const registry = new Registry();
  for (const [name, help, reading] of metrics) {
    const options = { name: `offprint_${name}`, help, registers: [registry] };
    if (typeof reading === 'number') new Gauge(options).set(reading);
    else {
      const gauge = new Gauge({ ...options, labelNames: [reading[0]] });
      for (const [label, value] of Object.entries(reading[1])) gauge.labels(label).set(value);
    }
  }
  return registry;
}

/** Prometheus's text format. All but the process's own figures are read from the rows, so any web process gives the same. */
export async function renderMetrics(
  instance: Pick<Instance, 'db' | 'settings' | 'clock'>,
  queues: Queues,
): Promise<string> {
  const { db, clock } = instance;
  const { llm } = instance.settings;
  const { operatorPause, refusal } = await relayState(db);
  const pauses = { operator: operatorPause ? 1 : 0, relay: refusal ? 1 : 0 };
  const status = await readStatus(instance);
  const registry = registryOf([
    ...statusMetrics(status),
    ...channelMetrics(status),
    ['sending_paused', 'Whether sending is paused, by cause', ['cause', pauses]],
    workerMetric(await listWorkers(db, clock.now())),
    ...(llm ? summaryMetrics(await summaryStatus(db, llm, clock.now()), llm) : []),
    ...queueMetrics(await queueHealth(queues, clock.now())),
  ]);
  return Registry.merge([registry, processMetrics()]).metrics();
}
