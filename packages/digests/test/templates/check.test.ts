import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTemplate } from '../../src/templates/check.ts';
import { readTemplateFiles } from '../../src/templates/folders.ts';
import { describeProblem } from '../../src/templates/problems.ts';
import { sampleDigests } from '../../src/views/samples.ts';
import { labFiles, newsletter, shippedText } from './operator-folder.ts';

const shipped = await readTemplateFiles();

function check(own: Record<string, string>, id = 'digests/lab') {
  const files = new Map(shipped);
  for (const [path, text] of Object.entries(own)) files.set(path, { path, text });
  return checkTemplate(files, id, newsletter);
}

async function problemsIn(own: Record<string, string>, id?: string): Promise<string[]> {
  return (await check(own, id)).problems.map(describeProblem);
}

const inText = (liquid: string): string => `<mj-text>\n${liquid}\n</mj-text>`;
const neverRun = (liquid: string): string =>
  inText(`{% if items.size > 999 %}${liquid}{% endif %}`);

describe('a mistake in body.mjml is given with its line', () => {
  test.for<[string, string, RegExp]>([
    ['an unknown component', '\n<mj-txt>Hello</mj-txt>', /:3: Invalid MJML in <mj-txt>/],
    ['an unknown attribute', '<mj-text colour="red">a</mj-text>', /:2: Invalid MJML.*colour/],
    ['Liquid as a colour', '<mj-text color="{{ best.id }}">a</mj-text>', /:2: .*\{\{ best.id \}\}/],
    ['a component left open', '<mj-text>Hello', /:2: <mj-text> is not closed/],
    ['a stray closing tag', '\n</mj-text>', /:3: <\/mj-text> closes nothing/],
    ['text between components', '\n\n  Hello', /:4: MJML would drop this text/],
    ['a value between components', '{{ best.title }}', /:2: MJML would drop \{\{ best.title/],
    ['a missing include', '\n<mj-include path="../x.mjml" />', /:3: There is no partials\/\.\./],
    ['an open brace', inText('{{ best.title }\n{{ date.iso }}'), /:3: \{\{ is not closed/],
    ['an open comment', '<!-- Hello', /:2: <!-- is not closed/],
    ['an open condition', inText('\n{% if best %}'), /:4: tag .* not closed$/],
    ['an unknown filter', neverRun('{{ best.title | shout }}'), /:3: undefined filter: shout$/],
    ['an unknown name', neverRun('{{ reader }}'), /:3: Unknown variable reader/],
    ['an unknown field', neverRun('{{ best.tilte }}'), /:3: .*best.tilte: Paper has id, title/],
    ['a field of a list', neverRun('{{ items.paper }}'), /:3: .*items.paper: Item\[\] has no/],
    ['one in a condition', neverRun('{% if 1 > 2 or best.hot %}{% endif %}'), /:3: .*best.hot/],
    ['one in an argument', neverRun('{{ 1 | plus: best.votes }}'), /:3: .*best.votes/],
    ['one that is mapped', neverRun("{{ sections | map: 'title' }}"), /:3: .*'title': Section/],
    [
      'one in nested loops',
      neverRun(
        '{% for s in sections %}{% for i in s.items %}\n{{ i.title }}{% endfor %}{% endfor %}',
      ),
      /:4: Unknown variable i.title: Item has paper/,
    ],
    [
      'one that was assigned',
      neverRun('{% assign last = items | reverse | first %}{{ last.paper.name }}'),
      /:3: Unknown variable last.paper.name/,
    ],
    [
      'a loop variable after its loop',
      neverRun('{% for item in items %}{% endfor %}{{ item.why }}'),
      /:3: Unknown variable item/,
    ],
    ['a missing partial', neverRun("{% render 'poster' %}"), /:3: There is no partial named/],
    ['an item for a paper', neverRun("{{ items[0] | show: 'paper' }}"), /:3: show takes a Paper/],
    ['a failure on one paper', inText('\n{{ items[1].why }}'), /:4: undefined variable: items.1$/],
  ])('%s', async ([, components, expected]) => {
    const problems = await problemsIn(labFiles(components));
    expect(problems).toEqual([expect.stringMatching(expected)]);
    expect(problems[0]).toMatch(/^digests\/lab\/body.mjml:/);
  });
});

test('both ends of a loop between components are found, after includes and comments', async () => {
  const loop = '{% for item in items %}\n<mj-text>{{ item.why }}</mj-text>\n{% endfor %}';
  const before = '<mj-include path="notes.mjml" />\n<!-- two\nlines -->';
  expect(await problemsIn(labFiles(`${before}\n${loop}`))).toEqual([
    'digests/lab/body.mjml:5: MJML would drop {% for item in items %}: put it inside <mj-raw> or <mj-text>',
    'digests/lab/body.mjml:7: MJML would drop {% endfor %}: put it inside <mj-raw> or <mj-text>',
  ]);
});

test.for<[string, string, string, RegExp]>([
  [
    'partials/paper.html',
    "{{ best | show: 'paper' }}",
    '\n\n  {{ links.web }}',
    /:3: Unknown.*links/,
  ],
  ['partials/own.html', "{% render 'own', a: best %}", '\n{{ a.nope }}', /:2: Unknown.*a.nope/],
  ['partials/own.html', "{% render 'own' for items as i %}", '{{ i.nope }}', /:1: .*Item has/],
  ['partials/own.html', "{% render 'own' with best as p %}", '{{ p.nope }}', /:1: .*Paper has/],
  ['partials/own.html', "{% render 'own', on, for:date %}", '{{ for.nope }}', /:1: .*Date has/],
  ['partials/own.html', "{% include 'own', a: 1, ba: best %}", '{{ ba.x }}', /:1: .*Paper has/],
  ['partials/own.html', "{% render 'own' %}", '\n{% fi %}', /:2: tag "fi" not found$/],
  ['partials/footer.mjml', '', '\n<mj-text>{{ nope }}</mj-text>', /:2: Unknown variable nope/],
  ['partials/footer.mjml', '', '\n\n<mj-text size="1" />', /:3: Invalid MJML/],
  ['partials/footer.mjml', '', '<mj-include path="footer.mjml" />', /:1: .* in a circle/],
  ['digests/lab/subject.txt', '', '{{ best.name }}', /:1: Unknown variable best.name/],
  ['digests/lab/subject.txt', '', ' \n', /:1: The subject is empty/],
  ['digests/lab/body.txt', '', 'One\nTwo\n', /:2: The unsubscribe link is missing/],
  ['digests/lab/template.yaml', '', 'name: A\nname: B\n', /:2: Map keys must be unique/],
  ['digests/lab/template.yaml', '', 'name: A\n', /:1: description must be given/],
])('a mistake in %s is placed there (%#)', async ([path, use, text, expected]) => {
  const problems = await problemsIn({ ...labFiles(neverRun(use)), [path]: text });
  expect(problems).toEqual([expect.stringMatching(expected)]);
  expect(problems[0]?.startsWith(`${path}:`)).toBe(true);
});

test('a link that is only in a comment, and a missing file, are problems', async () => {
  const footer = '<mj-text><!-- {{ links.unsubscribe }} --></mj-text>';
  expect(await problemsIn({ ...labFiles(), 'partials/footer.mjml': footer })).toEqual([
    expect.stringMatching(/body.mjml:4: The unsubscribe link is missing/),
  ]);
  const { 'digests/lab/body.txt': _, ...incomplete } = labFiles();
  expect(await problemsIn(incomplete)).toEqual(['digests/lab/body.txt:1: The file is missing']);
});

test('a notice needs its link, has no papers, and must be one that is sent', async () => {
  const withText = (name: string, text: string) =>
    problemsIn({ [`notices/${name}/body.txt`]: text }, `notices/${name}`);
  expect(await withText('sign-in', 'Hello')).toEqual([
    expect.stringMatching(/must hold \{\{ link /),
  ]);
  expect(await withText('quiet', '{{ best }}')).toEqual([expect.stringMatching(/variable best/)]);
  expect(await withText('welcome', 'Hello')).toEqual([expect.stringMatching(/No such notice/)]);
});

test('Liquid that is right passes, however it is written', async () => {
  const { template, problems } = await check(
    labFiles(`{% comment %}{% if %}{% endcomment %}{% # A remark %}
<!-- <mj-text>{{ old.name }}</mj-text> -->
<mj-raw><!--[if mso]>Outlook<![endif]-->{% for item in items limit: 2 %}</mj-raw>
<mj-button color="{{ newsletter.accent }}" href="{{ item.paper.venue | default: "/a" }}">{{ forloop.index }}</mj-button>
<mj-raw>{% endfor %}</mj-raw>
<mj-text>
{% if 1 <items.size %}{% assign word = 'many' %}{% else %}{% assign word = 'one' %}{% endif %}
{% capture both %}{{ word }}-{{ items.first.paper['id'] }}{% endcapture %}[{{ both }}]
{% liquid
  assign papers = items | map: 'paper' | sort: 'upvotes'
  for n in (1..2)
    echo papers.last.direction
  endfor %}
{% case date.short %}{% when '4 Jan' %}{% raw %}{{ kept }}{% endraw %}{% endcase %}
</mj-text>`),
  );
  expect(problems).toEqual([]);
  const html = template?.render(sampleDigests(newsletter).sample).html;
  for (const part of ['[many-100001]', 'ltrltr', '{{ kept }}', '<!--[if mso]>Outlook'])
    expect(html).toContain(part);
  expect(html?.match(/href="\/a"/g)).toHaveLength(2);
});

test('includes that multiply, a partial that renders itself and huge open text are refused', async () => {
  const many = (name: string): string => `<mj-include path="${name}.mjml" />`.repeat(50);
  const multiplying = { 'partials/a.mjml': many('b'), 'partials/b.mjml': many('c') };
  expect(
    await problemsIn({ ...labFiles(many('a')), ...multiplying, 'partials/c.mjml': '' }),
  ).toEqual([expect.stringMatching(/Includes are limited/)]);
  const call = "{% render 'own' %}";
  expect(await problemsIn({ ...labFiles(inText(call)), 'partials/own.html': call })).toHaveLength(
    1,
  );
  for (const opening of ['{{', '<!--', '<mj-text "', '<mj-include '])
    expect(await problemsIn(labFiles(opening.repeat(20_000)))).toHaveLength(1);
});

test('any cut in a template gives located problems or a whole mail, and never a crash', async () => {
  const body = shippedText('digests/compact/body.mjml');
  await fc.assert(
    fc.asyncProperty(fc.nat(body.length), fc.integer({ min: 1, max: 40 }), async (at, length) => {
      const cut = body.slice(0, at) + body.slice(at + length);
      const { problems, template } = await check(
        { 'digests/compact/body.mjml': cut },
        'digests/compact',
      );
      for (const problem of problems) expect(describeProblem(problem)).toMatch(/^\S+:[1-9]\d*: \S/);
      if (problems.length === 0)
        expect(template?.render(sampleDigests(newsletter).single).html).not.toMatch(/zqliquid/);
    }),
    { seed: 7, numRuns: 30 },
  );
});
