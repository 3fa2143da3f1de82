import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanAbstract, cleanName, cleanTitle } from '../../src/text/clean-text.ts';
import { findCodeUrl } from '../../src/text/code-url.ts';

const SETTINGS = { seed: 1, numRuns: 1000 };
const CLEANERS = [cleanTitle, cleanAbstract, cleanName];

const FRAGMENTS = String.raw`{ } $ $$ \ \( \) \[ ^ _ * ** ~ -- '' " [ ] ( ) a We 2 . \emph \frac
  \sqrt \href \url \' \alpha \it \SI \cite \unicode{xD800} \begin{math} \end{math} https://a.test`
  .split(/\s+/)
  .concat(' ', '`', '\n', '\0', '\ufdd0', '\u0301');

const markup = fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 40, size: 'max' });
const word = fc.stringMatching(/^[A-Z]?[a-zé]{1,9}[,.;?]?$|^\d{1,3}%?$|^[<>&=]$/);

it('gives one trimmed, storable line for any input', () => {
  const check = (raw: string) => {
    for (const clean of CLEANERS) {
      expect(clean(raw)).not.toMatch(/[\p{Cc}\p{Cs}\ufdd0]|^ | $| {2}/u);
    }
  };
  fc.assert(fc.property(fc.oneof(markup, fc.string({ unit: 'binary' })), check), SETTINGS);
});

it('leaves plain text unchanged', () => {
  const check = (words: string[]) => {
    for (const clean of CLEANERS) expect(clean(words.join(' '))).toBe(words.join(' '));
  };
  fc.assert(fc.property(fc.array(word), check), SETTINGS);
});

// Escapes are the exception: `\$x\$` becomes `$x$`, which a second pass reads as a formula.
it('changes nothing the second time in well-formed text without escapes', () => {
  const construct = fc.oneof(
    word,
    word.map((text) => `\\emph{${text}}`),
    fc.constantFrom('$x^2$', '$T^{1/2}$', '\\mine{a}', "``so''", '**b**old', 'a--b', 'ends.We go'),
  );
  const check = (parts: string[]) => {
    const once = cleanAbstract(parts.join(' '));
    expect(cleanAbstract(once)).toBe(once);
  };
  fc.assert(fc.property(fc.array(construct), check), SETTINGS);
});

// At this length a quadratic pass would run into the test's time limit.
it.each([
  '{',
  '$a ',
  '\\(',
  '**a',
  ' `a',
  'a.',
  '\\emph{',
  '\\begin{math}',
  '\u0301\u0323',
  'gitlab.a',
])('gets through a long run of %j', (unit) => {
  const text = unit.repeat(300_000 / unit.length);
  expect(cleanAbstract(text).length).toBeLessThanOrEqual(text.length);
  expect(findCodeUrl(text)).toBeNull();
});

it('keeps the words of text nested past any real depth', () => {
  expect(cleanAbstract(`${'\\emph{'.repeat(5000)}core${'}'.repeat(5000)}`)).toContain('core');
});

it('accents nested around a word leave the word', () => {
  const nested = `${'\\~{'.repeat(20)}core${'}'.repeat(20)} `;
  expect(cleanAbstract(nested.repeat(500)).match(/core/g)).toHaveLength(500);
});
