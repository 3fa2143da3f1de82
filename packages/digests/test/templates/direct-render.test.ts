import fc from 'fast-check';
import { Liquid } from 'liquidjs';
import { expect, it } from 'vitest';
import { directRenderer } from '../../src/templates/direct-render.ts';
import { joinPieces } from '../../src/templates/pieces.ts';

const liquid = new Liquid({
  templates: { part: '[{{ x }}]' },
  outputEscape: 'escape',
  strictVariables: true,
});
liquid.registerFilter('show', { handler: ({ name }) => `<${name}>`.repeat(20), raw: true });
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
    const nodes = liquid.parse(text);
    const render = directRenderer(liquid, nodes);
    const expected = resultOf(() => liquid.renderSync(nodes, view()));
    expect([1, 2].map(() => resultOf(() => joinPieces(render(view()))))).toEqual([
      expected,
      expected,
    ]);
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});
