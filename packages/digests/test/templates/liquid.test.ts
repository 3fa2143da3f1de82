import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createEngine } from '../../src/templates/liquid.ts';
import { joinPieces } from '../../src/templates/pieces.ts';

const partials = { part: '[{{ x }}]', x: '<{{ paper.name }}>'.repeat(20) };
const { liquid, renderer } = createEngine(
  'html',
  new Map(
    Object.entries(partials).map(([path, text]) => [`partials/${path}.html`, { path, text }]),
  ),
  {},
);
const leaf = (name: string) => ({ name, count: name.length, none: null, list: [] });
const view = () => ({
  a: leaf('<top>'),
  b: leaf('b&b'),
  list: [{ ...leaf('"one"'), list: [leaf('x'), leaf('')] }, leaf('two')],
});

const name = fc.constantFrom('a', 'b');
const ending = fc.oneof(
  { weight: 20, arbitrary: fc.constantFrom('name', 'count', 'none', 'list.size', 'name.size') },
  { weight: 1, arbitrary: fc.constantFrom('missing', 'constructor', 'none.name', 'list[0].name') },
);
const path = fc.tuple(name, ending).map((parts) => parts.join('.'));
const filter = fc.constantFrom('', '', '| raw', '| append: b.name', "| default: '<'");
const collection = fc.constantFrom('list', 'list', 'a.list', 'a.name', '(1..2)', 'list limit: 1');

const { source } = fc.letrec<{ source: string; node: string }>((tie) => ({
  source: fc.array(tie('node'), { minLength: 1, maxLength: 3 }).map((nodes) => nodes.join('')),
  node: fc.oneof(
    { maxDepth: 3 },
    fc.tuple(path, filter).map(([value, piped]) => `{{ ${value} ${piped} }} `),
    fc.constantFrom(
      ' <p>\n',
      'Text that is long enough to be kept as a piece of its own, for every reader.',
      "{{ a | show: 'x' }}",
      "{{ a | show: 'x' | upcase }}",
      "{% capture kept %}{{ b | show: 'x' }}!{% endcapture %}{{ kept.size }}{{ kept | raw }}",
      '{{ list | map: "count" | raw }}{{ empty | raw }}',
      '{%- assign a = b -%}',
      "{% render 'part', x: a.name %}",
      '{% break %}',
      '{% raw %}{{ a }}{% endraw %}',
      '{% if forloop.last %}.{% endif %}',
      '{{ a.list }}',
    ),
    fc
      .tuple(path, path, tie('source'), tie('source'))
      .map(
        ([x, y, yes, no]) => `{% if ${x} %}${yes}{% elsif ${y} != 0 %}${no}{% else %}-{% endif %}`,
      ),
    fc
      .tuple(name, collection, tie('source'), fc.constantFrom('', '', '{% else %}none'))
      .map(([each, all, body, empty]) => `{% for ${each} in ${all} %}${body}${empty}{% endfor %}`),
  ),
}));

function resultOf(render: () => string): string {
  try {
    return render();
  } catch (error) {
    return String(error);
  }
}

it('gives the text or the error that Liquid gives', () => {
  const property = fc.property(source, (text) => {
    const render = renderer(liquid.parse(text));
    const expected = resultOf(() => liquid.parseAndRenderSync(text, view()));
    expect([1, 2].map(() => resultOf(() => joinPieces(render(view()))))).toEqual([
      expected,
      expected,
    ]);
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});

it('gives every reader the same pieces for long text and for a shown paper', () => {
  const text = 'Text that is long enough to be kept as a piece of its own, for every reader.';
  const source = `{{ name }}{% for each in papers %}${text}{{ each | show: 'x' }}{% endfor %}`;
  const render = renderer(liquid.parse(source));
  const papers = [leaf('bees')];
  const [one, other] = ['Ada', 'Bo'].map((name) => render({ name, papers }));
  expect(one).toEqual(['Ada', { text }, { text: '<bees>'.repeat(20) }, '']);
  for (const place of [1, 2]) expect(other[place]).toBe(one[place]);
});
