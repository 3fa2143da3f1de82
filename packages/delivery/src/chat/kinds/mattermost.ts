import { SECOND } from '@offprint/time';
import type { ChannelKind, Verdict } from '../channel-kind.ts';
import { escapeMarkdown, markdownLink } from '../post-text.ts';

// An incoming webhook, with an attachment for each paper. A linked title and an author's name are
// plain text there, and are not searched for mentions.

/** Dollar signs would enclose a formula, so they become their full-width form. */
function escaped(text: string): string {
  return escapeMarkdown(text).replaceAll('$', '＄');
}

export const mattermost: ChannelKind = {
  name: 'Mattermost',
  gap: SECOND,
  // Far below where it splits a post: 16,383 characters of text, or 760,000 of attachments.
  mostBytes: 16_000,
  request: ({ heading, entries, footer }, { post }) => ({
    body: JSON.stringify({
      text: `#### ${escaped(heading)}\n${markdownLink(footer)}`,
      attachments: entries.map(({ title, byline, summary, notes, details }) => ({
        fallback: escaped(title.label),
        color: post.site.accent,
        author_name: byline,
        title: title.label,
        title_link: title.url,
        text: [
          `${escaped(summary)} ${markdownLink(details)}`.trim(),
          ...notes.map((note) => `> ${escaped(note)}`),
        ].join('\n\n'),
      })),
    }),
  }),
  read({ status }): Verdict | undefined {
    if (status !== 501) return undefined;
    return { result: 'for good', advice: 'Enable incoming webhooks in the System Console' };
  },
};
