import { SECOND } from '@offprint/time';
import type { ChannelKind, ChatRequest, Verdict } from '../channel-kind.ts';
import type { Link, PostEntry } from '../post-text.ts';

// A Workflows webhook, with an Adaptive Card. A TextBlock reads Markdown, and a TextRun does not.

function run(text: string, style: object = {}): object {
  return { type: 'TextRun', text, ...style };
}

function link({ label, url }: Link, style: object = {}): object {
  return run(label, { color: 'Accent', selectAction: { type: 'Action.OpenUrl', url }, ...style });
}

function line(...inlines: object[]): object {
  return { type: 'RichTextBlock', spacing: 'Small', inlines };
}

function containerOf({ title, byline, summary, notes, details }: PostEntry): object {
  const items = [
    line(link(title, { weight: 'Bolder' })),
    ...(byline ? [line(run(byline, { isSubtle: true, size: 'Small' }))] : []),
    line(...(summary ? [run(`${summary} `)] : []), link(details)),
    ...notes.map((note) => line(run(note, { italic: true }))),
  ];
  return { type: 'Container', separator: true, spacing: 'Medium', items };
}

export const teams: ChannelKind = {
  name: 'Teams',
  gap: SECOND,
  // The limit of 28 KB is on the message, to which the workflow adds.
  mostBytes: 24_000,
  request({ heading, entries, footer }): ChatRequest {
    const content = {
      $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
      type: 'AdaptiveCard',
      version: '1.4',
      msteams: { width: 'Full' },
      body: [line(run(heading, { size: 'Large', weight: 'Bolder' })), ...entries.map(containerOf)],
      actions: [{ type: 'Action.OpenUrl', title: footer.label, url: footer.url }],
    };
    const contentType = 'application/vnd.microsoft.card.adaptive';
    return { body: JSON.stringify({ type: 'message', attachments: [{ contentType, content }] }) };
  },
  read({ status, text }): Verdict | undefined {
    if (status === 401)
      return {
        result: 'for good',
        advice: 'Let “Anyone” trigger the workflow, and copy its whole address',
      };
    // A retired Office 365 connector says this with status 200.
    const code = text.match(/endpoint returned HTTP error (\d+)/)?.[1];
    if (!code) return undefined;
    if (code === '429') return { result: 'for now' };
    return { result: code < '500' ? 'for good' : 'unknown', advice: 'Connect a Workflows webhook' };
  },
};
