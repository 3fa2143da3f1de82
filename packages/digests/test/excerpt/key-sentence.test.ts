import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keySentence } from '../../src/excerpt/key-sentence.ts';

const OPENING =
  'Moth counting has drawn much attention. However, existing traps miss small species.';
const CLAIM = 'propose a lamp that photographs every moth that lands on its shade.';
const TITLE = 'Counting Moths at Night';

const chosenFrom = (...sentences: string[]) =>
  keySentence([OPENING, ...sentences].join(' '), TITLE);

describe('choosing the sentence', () => {
  it('passes over the opening, the experiments and the link', () => {
    expect(
      chosenFrom(
        `We ${CLAIM}`,
        'Extensive experiments show that we count moths at night better than any rival.',
        'We release our code for counting moths at night at https://example.org/moths.',
      ),
    ).toBe(`We ${CLAIM}`);
  });

  it('prefers a finding to an afterthought', () => {
    const finding = 'We show that moths avoid any lamp that flickers faster than their wings.';
    expect(
      chosenFrom(finding, 'We also introduce a small stand that holds the lamp above wet grass.'),
    ).toBe(finding);
  });

  it('finds the sentence that defines the name in the title', () => {
    const definition = 'Lampwick is a trap that photographs every moth that lands on it.';
    const abstract = `${definition} We describe its wiring and its battery in some detail.`;
    expect(keySentence(abstract, 'Lampwick: A Camera Trap')).toBe(definition);
  });

  it('recognises the passive voice', () => {
    const passive = 'A lamp that photographs each visitor on its shade is presented.';
    expect(chosenFrom(passive, 'Its battery lasts for a week in all but the worst cold.')).toBe(
      passive,
    );
  });

  it('reads Chinese', () => {
    const abstract =
      '近年来，飞蛾计数受到广泛关注。为此，本文提出一种自动拍摄飞蛾的灯具。实验表明该灯具十分有效。';
    expect(keySentence(abstract, '夜间飞蛾计数')).toBe('本文提出一种自动拍摄飞蛾的灯具。');
  });

  it('gives what there is', () => {
    expect(keySentence('Talk slides', '')).toBe('Talk slides');
    expect(keySentence(' \n', TITLE)).toBe('');
  });
});

describe('making it stand alone', () => {
  it.each([
    'To address this, we',
    'To bridge these two gaps, in this paper, we',
    'To this end we',
    'Motivated by this observation, we',
    'Here we',
    'Methods: We',
    'We therefore',
  ])('drops "%s"', (leadIn) => {
    expect(chosenFrom(`${leadIn} ${CLAIM}`)).toBe(`We ${CLAIM}`);
  });

  it('keeps an opening that says something', () => {
    expect(chosenFrom(`To spare rare species, we ${CLAIM}`)).toBe(
      `To spare rare species, we ${CLAIM}`,
    );
  });

  it('says how a method works without pointing at a gap', () => {
    expect(chosenFrom('We propose a quiet lamp that bridges this gap by dimming at dawn.')).toBe(
      'We propose a quiet lamp that works by dimming at dawn.',
    );
  });

  it('names a method without pointing at what it mends', () => {
    const trap = 'Lampwick, a trap that photographs every visitor on its shade.';
    expect(chosenFrom(`We address these limits with ${trap}`)).toBe(`We present ${trap}`);
    expect(keySentence('Lampwick closes this gap by dimming at dawn.', '')).toBe(
      'Lampwick works by dimming at dawn.',
    );
  });

  it('follows an echo of the title with the next sentence, unless that is an aside', () => {
    const echo = 'We propose a novel framework for counting the moths of the night.';
    const how = 'A shade gives them a place to land, and a camera watches it.';
    expect(chosenFrom(echo, how, 'It is cheap.')).toBe(`${echo} ${how}`);
    expect(chosenFrom(echo, 'Our code is available at https://example.org/moths.')).toBe(echo);
    expect(chosenFrom(echo, 'Conventional traps kill what they catch.')).toBe(echo);
  });

  it('follows a promise of parts with the sentence that names them', () => {
    const teaser = 'We propose a lamp for counting moths that is built on two simple ideas.';
    const parts = 'A shade gives them a place to land, and a camera watches it.';
    expect(chosenFrom(teaser, parts, 'It is cheap.')).toBe(`${teaser} ${parts}`);
  });

  it('capitalises a compound that is left at the start, but not a name', () => {
    const opening = (word: string) => keySentence(`To address this gap, ${word} is proposed.`, '');
    expect(opening('shade-mounted counting')).toBe('Shade-mounted counting is proposed.');
    expect(opening('k-means counting')).toBe('k-means counting is proposed.');
  });

  it('drops a closing pointer, but not one that is the whole claim', () => {
    expect(chosenFrom('We propose a lamp with a camera in its shade to fill this gap.')).toBe(
      'We propose a lamp with a camera in its shade.',
    );
    expect(keySentence('We propose to fill this gap.', '')).toBe('We propose to fill this gap.');
  });
});

describe('shortening', () => {
  it('cuts at a word', () => {
    const excerpt = keySentence(`We propose ${'luminous '.repeat(60)}lamps.`, '');
    expect(excerpt).toBe(`We propose ${'luminous '.repeat(32).trim()}…`);
  });

  it('cuts before a formula that does not fit', () => {
    const head = `We prove ${'luminous '.repeat(31)}bounds`;
    expect(keySentence(`${head} $a + b, c + d + e + f$ at last.`, '')).toBe(`${head}…`);
  });

  it('gives up a long preamble before the contribution', () => {
    expect(chosenFrom(`To count ${'very '.repeat(45)}small moths, we ${CLAIM}`)).toBe(
      `We ${CLAIM}`,
    );
  });

  it('cuts Chinese between characters', () => {
    expect(keySentence('蛾'.repeat(400), '')).toBe(`${'蛾'.repeat(299)}…`);
  });

  it('never exceeds 300 characters or splits a formula or a character', () => {
    const piece = fc.constantFrom('We propose ', 'lamp', ' ', ', ', '$a, b + c$ ', '蛾', '😀');
    const text = fc.string({ unit: piece, minLength: 40, maxLength: 200, size: 'max' });
    const property = fc.property(text, fc.string(), (abstract, title) => {
      const excerpt = keySentence(abstract, title);
      expect(excerpt.length).toBeLessThanOrEqual(300);
      expect(excerpt.replaceAll('$a, b + c$', '')).not.toMatch(/[$\p{Surrogate}]/u);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each(['$', 'a. ', 'this ', '\\(', '。', 'we propose a ', 'A'])(
    'copes with endless "%s"',
    (unit) => {
      expect(keySentence(unit.repeat(200_000), unit.repeat(9_000)).length).toBeLessThanOrEqual(300);
    },
  );
});
