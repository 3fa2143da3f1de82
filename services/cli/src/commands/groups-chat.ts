import { CHANNEL_KINDS } from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import {
  channelsOf,
  connectChannel,
  disconnectChannel,
  requireGroup,
  resumeChannel,
  testChannel,
} from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import type { Command } from 'commander';
import { withInstance } from '../lifetime.ts';
import { inform, print, printDone, printJson, printTable } from '../terminal.ts';

const ACTIONS = [
  ['test', 'post a test to a channel, and explain any failure', testChannel],
  ['resume', "end a channel's pause, and queue its failed posts again", resumeChannel],
  ['disconnect', 'remove a channel, and forget its address', disconnectChannel],
] as const;

/** Not left to the parser of arguments, which would quote an address that was given by mistake. */
function channelId(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new UserError('Name the channel by its number, from "offprint groups channels"');
}

async function list(instance: Instance, slug: string, json?: boolean): Promise<void> {
  const channels = (await channelsOf(instance, await requireGroup(instance, slug))).map(
    ({ id, kind, lastPost, refusal }) => ({
      id,
      kind,
      lastPost: lastPost?.state ?? null,
      pause: refusal,
    }),
  );
  if (json) return printJson(channels);
  if (channels.length === 0)
    return inform(`${slug} has no channels. Add one with: offprint groups connect`);
  printTable([
    ['CHANNEL', 'KIND', 'LAST POST', 'PAUSE'],
    ...channels.map((each) => Object.values(each)),
  ]);
}

export function registerChat(groups: Command): void {
  groups
    .command('connect <slug> <kind> <url>')
    .description(`post a group's papers to a chat channel: ${[...CHANNEL_KINDS.keys()].join(', ')}`)
    .option('--secret <secret>', 'what feishu or a webhook signs with')
    .action((slug: string, kind: string, url: string, { secret }: { secret?: string }) =>
      withInstance(async (instance) => {
        const done = await connectChannel(instance, 'command', slug, { kind, url, secret });
        printDone(done);
        if (done.madeSecret)
          print(`Its signing secret, which is not shown again: ${done.madeSecret}`);
        inform(`Try it with: offprint groups test ${slug} ${done.id}`);
      }),
    );
  groups
    .command('channels <slug>')
    .description("show a group's chat channels")
    .option('--json', 'print JSON')
    .action((slug: string, { json }: { json?: boolean }) =>
      withInstance((instance) => list(instance, slug, json)),
    );
  for (const [name, description, flow] of ACTIONS)
    groups
      .command(`${name} <slug> <channel>`)
      .description(description)
      .action((slug: string, number: string) =>
        withInstance(async (instance) =>
          printDone(await flow(instance, 'command', slug, channelId(number))),
        ),
      );
}
