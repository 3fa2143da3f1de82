import { Liquid } from 'liquidjs';
import { expect, test } from 'vitest';
import { registerMessageFilters, say } from '../src/index.ts';

function render(source, data = {}) {
  const liquid = new Liquid({ outputEscape: 'escape' });
  registerMessageFilters(liquid);
  return liquid.parseAndRenderSync(source, data);
}

test('a message reads as English, with its numbers and inner messages', () => {
  const papers = say('{count, plural, one {# paper} other {# papers}}', { count: 2400 });
  expect(`${say('Found {papers}', { papers })}`).toBe('Found 2,400 papers');
});

test('a view can give a message, or show one that it was given', () => {
  const source = `{{ '{n, plural, one {# paper} other {# papers}}' | t: n: 1 }}, {{ problem | t }}`;
  expect(render(source, { problem: say('No {what}', { what: '<b>{x}' }) })).toBe(
    '1 paper, No &lt;b&gt;{x}',
  );
});

test('tags become markup, while values stay text', () => {
  const source = `{{ 'See <more>{name}</more> & <strong>go</strong>' | t_html: more: url, name: name }}`;
  expect(render(source, { url: '/a?b="', name: '<i>' })).toBe(
    'See <a href="/a?b=&#34;">&#60;i&#62;</a> &#38; <strong>go</strong>',
  );
});
