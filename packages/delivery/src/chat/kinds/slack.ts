import { SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import type { ChannelKind, Verdict } from '../channel-kind.ts';
import type { Link, PostEntry } from '../post-text.ts';

// An incoming webhook, with Block Kit. Slack's mrkdwn has no escape for * or _, so none is used:
// rich text and plain text are shown as they are.

const LONGEST_HEADER = 150;

function plain(text: string): object {
  return { type: 'plain_text', text, emoji: false };
}

function link({ label, url }: Link, bold = false): object {
  return { type: 'link', url, text: label, style: { bold } };
}

function blocksOf({ title, byline, summary, notes, details }: PostEntry): object[] {
  const elements = [
    link(title, true),
    ...(byline ? [{ type: 'text', text: `\n${byline}`, style: { italic: true } }] : []),
    { type: 'text', text: summary ? `\n${summary} ` : '\n' },
    link(details),
  ];
  const quote = { type: 'rich_text_quote', elements: [{ type: 'text', text: notes.join('\n') }] };
  const parts = [{ type: 'rich_text_section', elements }, ...(notes.length > 0 ? [quote] : [])];
  return [{ type: 'rich_text', elements: parts }, { type: 'divider' }];
}

export const slack: ChannelKind = {
  name: 'Slack',
  gap: SECOND,
  mostBytes: 16_000,
  request: ({ heading, entries, footer }) => ({
    body: JSON.stringify({
      // What a notification shows. Slack reads these three signs there even with mrkdwn off.
      text: heading.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
      blocks: [
        { type: 'header', text: plain(oneLine(heading, LONGEST_HEADER)) },
        ...entries.flatMap(blocksOf),
        { type: 'rich_text', elements: [{ type: 'rich_text_section', elements: [link(footer)] }] },
      ],
    }),
  }),
  read({ status, text, json }): Verdict | undefined {
    const word = text.trim();
    if (word === 'channel_is_archived')
      return { result: 'for good', advice: 'Unarchive the channel, or connect another' };
    // Slack names an error in one word. Its other addresses answer in JSON, with status 200.
    const isError = /^[a-z]+(_[a-z]+)+$/.test(word) || json.ok === false;
    return status === 200 && isError ? { result: 'for good' } : undefined;
  },
};
