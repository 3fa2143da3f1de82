import { byline } from '@offprint/digests';
import { inLanguage, type Message, say } from '@offprint/language';
import { oneLine } from '@offprint/wording';
import type { Post, PostedPaper } from './post.ts';

export interface Link {
  label: string;
  url: string;
}

export interface PostEntry {
  title: Link;
  /** Each of these two may be empty. */
  byline: string;
  summary: string;
  /** Who recommended it and why, and whether it has been posted before. */
  notes: string[];
  /** To the paper's page, where a member can recommend or save it. */
  details: Link;
}

/** A post in words. Each string is one line, with nothing in it that could mention or link. */
export interface PostText {
  heading: string;
  entries: PostEntry[];
  /** To the group's page. */
  footer: Link;
}

const LONGEST = { title: 250, name: 60, summary: 300, comment: 300 };
const LONGEST_URL = 300;
const NOTES_SHOWN = 3;

const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** What begins a mention, a tag, an entity, an emoji, a channel, an address or a card's function. */
const OPENERS = /[@<&:#~{](?!\s)|www(?=\.)/gi;

/** A space of no width after each opener leaves the text as it looks, and means nothing to a parser. */
function inert(text: string): string {
  return text.replace(DIRECTION_CONTROLS, '').replace(OPENERS, '$&\u200b');
}

/** For the services that read Markdown. The first sign of a line could also begin a list. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_~|[\]()>#]/g, '\\$&')
    .replace(/^[-+]/, '\\$&')
    .replace(/^(\d+)\.(?=\s|$)/, '$1\\.');
}

export function markdownLink({ label, url }: Link): string {
  return `[${escapeMarkdown(label)}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

function headingOf({ kind, papers }: Post, group: string): Message {
  if (kind === 'test') return say('A test: papers for {group} will be posted here', { group });
  if (kind === 'shortlist') return say('This week’s shortlist for {group}', { group });
  return say('{n, plural, one {Today’s pick} other {Today’s # picks}} for {group}', {
    n: papers.length,
    group,
  });
}

/** A source chose the address. One that is odd, or that another paper has too, gives way to our own. */
function addressOf({ url, pageUrl }: PostedPaper, { papers }: Post): string {
  const isPlain = /^https?:\/\/[\w.~:/?#=&%+,;()-]+$/.test(url) && url.length <= LONGEST_URL;
  const isOwn = papers.filter((paper) => paper.url === url).length === 1;
  return isPlain && isOwn && URL.canParse(url) ? url : pageUrl;
}

/** `share` is how much of its usual room each piece of other people's text may take. */
export function textOf(post: Post, share: number): PostText {
  const words = (message: Message | string): string => inert(inLanguage(post.language, message));
  const cut = (text: string, what: keyof typeof LONGEST): string =>
    oneLine(text, Math.ceil(LONGEST[what] * share));

  function notesOf({ recommendations, seen }: PostedPaper): Message[] {
    const notes = recommendations.slice(0, NOTES_SHOWN).map((each) => {
      const [name, comment] = [cut(each.name, 'name'), cut(each.comment, 'comment')];
      return comment
        ? say('{name}: “{comment}”', { name, comment })
        : say('Recommended by {name}', { name });
    });
    const n = recommendations.length - notes.length;
    if (n > 0)
      notes.push(say('{n, plural, one {# more recommends} other {# more recommend}} it', { n }));
    return seen ? [...notes, say('Posted here before')] : notes;
  }

  const [group, site] = [post.group.name, post.site.name].map((name) =>
    oneLine(name, LONGEST.name),
  );
  return {
    heading: words(headingOf(post, group ?? '')),
    footer: { label: words(say('Open {site}', { site })), url: post.group.url },
    entries: post.papers.map((paper) => ({
      title: { label: words(cut(paper.title, 'title')) || '…', url: addressOf(paper, post) },
      byline: words(
        byline(
          paper.authors.map((name) => cut(name, 'name')),
          post.language,
        ),
      ),
      summary: words(cut(paper.excerpt ?? '', 'summary')),
      notes: notesOf(paper).map(words),
      details: { label: words(say('Details')), url: paper.pageUrl },
    })),
  };
}
