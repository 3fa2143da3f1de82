import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@offprint/testing';
import { expect, test } from 'vitest';
import { openTemplates } from '../../src/templates/library.ts';
import { newsletterView } from '../../src/views/contract.ts';
import { sampleDigests, sampleNotices } from '../../src/views/samples.ts';
import { labFiles, newsletter, writeFiles } from './operator-folder.ts';

const { sample, awkward } = sampleDigests(newsletter);

async function open(files: Record<string, string> = {}, defaultTemplate = 'standard') {
  const templatesDir = scratchFolder();
  writeFiles(templatesDir, files);
  const library = await openTemplates({ templatesDir, defaultTemplate, newsletter });
  async function edit(changes: Record<string, string>): Promise<void> {
    writeFiles(templatesDir, changes);
    await library.refresh();
  }
  return { library, edit, templatesDir };
}

test('text stays text in every shipped digest', async () => {
  const { library } = await open();
  const slugs = library.choices().map(({ slug }) => slug);
  expect(slugs).toEqual(expect.arrayContaining(['standard', 'compact', 'weekly']));
  for (const slug of slugs) {
    const { subject, html, text } = library.renderDigest(slug, awkward);
    expect(html).toContain(
      '&lt;script&gt;alert(1)&lt;/script&gt; &lt;b&gt;&amp;amp; &#34;quotes&#34;&lt;/b&gt; {{ links.web }} {% if x %}',
    );
    expect(html).not.toMatch(/<(script|img|i|u|em)\b|<h1>/);
    expect(html).toContain('Regret of $\\mathcal{O}(\\sqrt{T})$ When a &lt; b');
    expect(text).toContain(awkward.best.title);
    expect(subject).toMatch(/<script>alert\(1\)<\/script> .* · 4 Jan$/);
    for (const { likeUrl, dislikeUrl } of awkward.items)
      for (const url of [likeUrl, dislikeUrl]) expect(html.split(`href="${url}"`)).toHaveLength(2);
    for (const part of [html, text])
      for (const piece of ['#more-passed-over', 'now has code', 'has not answered'])
        expect(part).toContain(piece);
  }
  expect(library.problems.size).toBe(0);
});

test('a valid edit goes live, a broken one changes nothing, and mending it clears the problem', async () => {
  const { library, edit, templatesDir } = await open();
  const html = (): string => library.renderDigest('lab', sample).html;
  await edit(labFiles('<mj-text>First</mj-text>'));
  expect(library.choices()).toContainEqual({ slug: 'lab', name: 'Lab', description: 'Ours.' });
  const first = html();
  expect(first).toContain('>First<');

  await edit(labFiles('{% if false %}<mj-text>Second</mj-text>{% endif %}'));
  expect(html()).toBe(first);
  expect(library.problems.get('digests/lab')).toMatch(/body.mjml:2: MJML would drop \{% if false/);
  await edit({ 'partials/huge.html': 'x'.repeat(300_000) });
  expect(html()).toBe(first);
  expect(library.problems.get('folder')).toMatch(/huge.html:1: .* larger than 256 KB/);

  rmSync(join(templatesDir, 'partials'), { recursive: true });
  await edit(labFiles('<mj-text>Third</mj-text>'));
  expect(html()).toContain('>Third<');
  expect(library.problems.size).toBe(0);

  rmSync(join(templatesDir, 'digests'), { recursive: true });
  await library.refresh();
  expect(html()).toBe(library.renderDigest('standard', sample).html);
});

test('one partial is overridden everywhere, and a broken one is one problem', async () => {
  const { library, edit } = await open({ 'partials/name.html': 'Our own masthead' });
  const mails = (): string[] => [
    ...library.choices().map(({ slug }) => library.renderDigest(slug, sample).html),
    library.renderNotice('sign-in', sampleNotices(newsletter, 'sign-in').sample).html,
  ];
  const before = mails();
  for (const html of before) expect(html).toMatch(/Our own masthead.*Offprint/s);

  await edit({ 'partials/name.html': '{{ newsletter.title }}' });
  expect(mails()).toEqual(before);
  expect([...library.problems.values()]).toEqual([expect.stringMatching(/name.html:1: Unknown/)]);
});

test("the operator's name, accent, address and default template are used", async () => {
  const own = {
    ...newsletter,
    name: 'R&D <Daily>',
    accent: '#1d4ed8',
    postalAddress: '1 Any Road',
  };
  const settings = { templatesDir: scratchFolder(), newsletter: own };
  const library = await openTemplates({ ...settings, defaultTemplate: 'weekly' });
  const view = sampleDigests(newsletterView(own)).sample;
  const { subject, html, text } = library.renderDigest(null, view);
  expect(library.choices()[0]?.slug).toBe('weekly');
  expect(subject).toMatch(/^In review: /);
  expect(html).toMatch(/R&amp;D &lt;Daily&gt;.*color:#1d4ed8.*1 Any Road/s);
  expect(html).not.toMatch(/#9a3412|Offprint/);
  expect(text).toMatch(/^R&D <Daily>.*1 Any Road/s);
  expect(library.renderDigest('removed', view).html).toBe(html);
  await expect(openTemplates({ ...settings, defaultTemplate: 'nope' })).rejects.toThrow(
    /OFFPRINT_DEFAULT_TEMPLATE names no template/,
  );
});

test('a template that drops the unsubscribe link for one reader gives way to the standard one', async () => {
  const text = '{% if moreCount != 77 %}{{ links.unsubscribe }}{% endif %}';
  const { library } = await open({ ...labFiles(), 'digests/lab/body.txt': text }, 'lab');
  expect(library.renderDigest(null, sample).subject).toMatch(/^Lab: /);
  expect(library.problems.size).toBe(0);
  const rare = { ...sample, moreCount: 77 };
  expect(library.renderDigest(null, rare)).toEqual(library.renderDigest('standard', rare));
  expect(library.problems.get('digests/lab')).toMatch(/stood in: .*unsubscribe link is missing/);
});
