import { UserError } from '@offprint/errors';
import type { ChannelKind } from './channel-kind.ts';
import { discord } from './kinds/discord.ts';
import { feishu } from './kinds/feishu.ts';
import { mattermost } from './kinds/mattermost.ts';
import { slack } from './kinds/slack.ts';
import { teams } from './kinds/teams.ts';
import { webhook } from './kinds/webhook.ts';

export const CHANNEL_KINDS: ReadonlyMap<string, ChannelKind> = new Map(
  Object.entries({ slack, discord, teams, mattermost, feishu, webhook }),
);

export function channelKind(name: string): ChannelKind {
  const kind = CHANNEL_KINDS.get(name);
  // It is not quoted, as it may be the address in the wrong place.
  if (!kind)
    throw new UserError(
      `The kind of channel must be one of: ${[...CHANNEL_KINDS.keys()].join(', ')}`,
    );
  return kind;
}
