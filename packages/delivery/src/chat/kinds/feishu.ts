import { createHmac } from 'node:crypto';
import { SECOND } from '@offprint/time';
import type { ChannelKind, Verdict } from '../channel-kind.ts';
import type { Link, PostEntry } from '../post-text.ts';

// A group's custom bot, in Feishu or Lark, with a message card of plain text.

/** Errors come with status 200. Any code that is not here is a refusal for good. */
const CODES: Record<number, Verdict> = {
  // Too many requests. Feishu also says so when it is busy, as on the hour.
  11232: { result: 'for now' },
  99991400: { result: 'for now' },
  19001: {
    result: 'for good',
    advice: 'Check the address, and that the bot is still in the group',
  },
  19021: {
    result: 'for good',
    advice: 'Connect it again with the bot’s signing secret, and check this machine’s clock',
  },
  19022: {
    result: 'for good',
    advice: 'Add this server to the bot’s list of allowed IP addresses',
  },
  19024: { result: 'for good', advice: 'Make the group’s name one of the bot’s keywords' },
};

function plain(content: string): object {
  return { tag: 'plain_text', content };
}

function button({ label, url }: Link): object {
  return { tag: 'button', type: 'default', text: plain(label), url };
}

function elementsOf(
  { title, byline, summary, notes, details }: PostEntry,
  place: number,
): object[] {
  const small = [byline, summary].filter(Boolean);
  return [
    { tag: 'div', text: plain(`${place + 1}. ${title.label}`), extra: button(details) },
    ...small.map((text) => ({ tag: 'note', elements: [plain(text)] })),
    ...(notes.length > 0 ? [{ tag: 'div', text: plain(notes.join('\n')) }] : []),
    { tag: 'hr' },
  ];
}

/** The time and the secret together are the key, and the message is empty. */
function signed(secret: string, now: Date): object {
  const timestamp = String(Math.floor(now.getTime() / SECOND));
  return { timestamp, sign: createHmac('sha256', `${timestamp}\n${secret}`).digest('base64') };
}

export const feishu: ChannelKind = {
  name: 'Feishu',
  gap: SECOND,
  mostBytes: 20_000,
  secretFrom: (entered) => entered,
  request: ({ heading, entries, footer }, { secret, now }) => ({
    body: JSON.stringify({
      ...(secret && signed(secret, now)),
      msg_type: 'interactive',
      card: {
        config: { wide_screen_mode: true },
        header: { template: 'blue', title: plain(heading) },
        elements: [...entries.flatMap(elementsOf), { tag: 'action', actions: [button(footer)] }],
      },
    }),
  }),
  read({ status, json }): Verdict | undefined {
    const code = json.code ?? json.StatusCode;
    if (typeof code !== 'number') return status < 300 ? { result: 'unknown' } : undefined;
    if (code === 0) return undefined;
    return CODES[code] ?? (status < 300 ? { result: 'for good' } : undefined);
  },
};
