import { readStatus, type Status } from '@offprint/operations';
import { shortTime } from '@offprint/wording';
import type { Command } from 'commander';
import { withInstance } from '../lifetime.ts';
import { printJson, printTable } from '../terminal.ts';

function counts(byName: Record<string, number>): string {
  const present = Object.entries(byName).filter(([, number]) => number > 0);
  return (
    present.map(([name, number]) => `${number.toLocaleString('en')} ${name}`).join(', ') || 'none'
  );
}

function describeSource({
  enabled,
  gaps: [gap, ...others],
  lastSuccessAt,
}: Status['sources'][number]): string {
  if (!enabled) return 'disabled';
  if (!gap)
    return lastSuccessAt ? `no gaps, last read ${shortTime(lastSuccessAt)}` : 'not read yet';
  return `${gap.day} ${gap.state}${others.length > 0 ? ` and ${others.length} more` : ''}: ${gap.detail}`;
}

function printStatus(status: Status): void {
  const { mail, embeddings, deliveries, inOutbox } = status;
  const submitted = deliveries.submitted - inOutbox;
  const transport = mail.transport === 'relay' ? 'through the relay' : 'to the local outbox';
  printTable([
    ['Papers', `${status.papers.toLocaleString('en')}, sorted into ${status.topics} topics`],
    ['Subscribers', counts(status.subscribers)],
    ['Deliveries', counts({ ...deliveries, submitted, 'in the outbox': inOutbox })],
    ['Mail', mail.pause ? `paused: ${mail.pause.reason}` : transport],
    ...mail.pausedDomains.map(({ domain, held, expired }) => [
      'Paused',
      `${domain}: ${held} held, ${expired} expired`,
    ]),
    ...(status.channels ?? []).map(({ id, kind, group, pause }) => [
      'Channel',
      `${id}, ${kind}, of ${group}: ${pause ? `paused: ${pause.reason}` : 'not paused'}`,
    ]),
    ['Embeddings', embeddings.model ?? `none, so running on words alone: ${embeddings.problem}`],
    ...status.sources.map((source) => ['Source', `${source.name}: ${describeSource(source)}`]),
    ...status.alerts.map(({ message }) => ['Alert', message]),
  ]);
}

export function register(program: Command): void {
  program
    .command('status')
    .description('show papers, subscribers, deliveries, sources and alerts')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) =>
      (json ? printJson : printStatus)(await withInstance(readStatus)),
    );
}
