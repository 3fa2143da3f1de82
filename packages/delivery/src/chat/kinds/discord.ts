import { SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import type { ChannelKind, ChatRequest, Verdict } from '../channel-kind.ts';
import { escapeMarkdown, markdownLink } from '../post-text.ts';

// "Execute Webhook", with an embed for each paper.

const LONGEST = { title: 256, author: 256, description: 4096, allEmbeds: 6000 };
const FORUM_NEEDS_THREAD = 220001;

export const discord: ChannelKind = {
  name: 'Discord',
  gap: 2 * SECOND,
  mostBytes: 64_000,
  request({ heading, entries, footer }, { post }): ChatRequest | undefined {
    const embeds = entries.map(({ title, byline, summary, notes, details }) => ({
      title: escapeMarkdown(title.label),
      url: title.url,
      color: Number.parseInt(post.site.accent.slice(1), 16),
      description: [
        `${escapeMarkdown(summary)} ${markdownLink(details)}`.trim(),
        ...notes.map((note) => `> ${escapeMarkdown(note)}`),
      ].join('\n'),
      // Markdown is not read here.
      author: byline ? { name: oneLine(byline, LONGEST.author) } : undefined,
    }));
    const all = embeds.flatMap(({ title, description, author }) => [
      title,
      description,
      author?.name,
    ]);
    const isTooLong = embeds.some(
      ({ title, description }) =>
        title.length > LONGEST.title || description.length > LONGEST.description,
    );
    if (isTooLong || all.join('').length > LONGEST.allEmbeds) return undefined;
    // Angle brackets keep the link from being unfurled.
    const link = markdownLink({ ...footer, url: `<${footer.url}>` });
    const content = `**${escapeMarkdown(heading)}** · ${link}`;
    return {
      // Without it, Discord reports success for a message that it has not saved.
      query: { wait: 'true' },
      body: JSON.stringify({ content, embeds, allowed_mentions: { parse: [] } }),
    };
  },
  read({ status, json }): Verdict | undefined {
    if (status === 429 && typeof json.retry_after === 'number')
      return { result: 'for now', wait: json.retry_after * SECOND };
    if (json.code === FORUM_NEEDS_THREAD)
      return {
        result: 'for good',
        advice: 'In a forum, add ?thread_id= and its id to the address',
      };
    return undefined;
  },
};
