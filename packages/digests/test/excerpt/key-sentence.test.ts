import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keySentence } from '../../src/excerpt/key-sentence.ts';
import { standAlone } from '../../src/excerpt/stand-alone.ts';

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

  it('opens with a finding rather than an afterthought', () => {
    const finding = 'We show that moths avoid any lamp that flickers faster than their wings.';
    const stand = 'We also introduce a small stand that holds the lamp above wet grass.';
    expect(chosenFrom(finding, stand)).toBe(`${finding} ${stand}`);
  });

  it('finds the sentence that defines the name in the title', () => {
    const definition = 'Lampwick is a trap that photographs every moth that lands on it.';
    const abstract = `${OPENING} ${definition} We release the code at https://example.org.`;
    expect(keySentence(abstract, 'Lampwick: A Camera Trap')).toBe(definition);
  });

  it('recognises the passive voice', () => {
    const passive = 'A lamp that photographs each visitor on its shade is presented.';
    expect(chosenFrom(passive, 'The data are available from the museum.')).toBe(passive);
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

describe('adding to the title', () => {
  const ECHO = 'We propose Lampwick, a robust night-time counting framework.';
  const HOW = 'Lampwick photographs each visitor on a white shade and matches its wing spots.';

  it('follows a bare name and label with how it works', () => {
    expect(chosenFrom(ECHO, HOW)).toBe(`${ECHO} ${HOW}`);
  });

  it('prefers how it works to where it was tried', () => {
    const trial = 'We evaluate Lampwick in twelve upland villages during two wet Scottish summers.';
    expect(chosenFrom(ECHO, trial, HOW)).toBe(`${ECHO} ${HOW}`);
  });

  it('leaves a sentence that says enough on its own', () => {
    const full =
      'We propose a solar lamp that photographs each visitor on a white shade, matches wing spots ' +
      'against museum drawers, and radios hourly totals to distant farmers.';
    expect(chosenFrom(full, 'Its battery lasts for a week in all but the worst cold.')).toBe(full);
  });

  it('follows what was studied with what was found, past the set-up', () => {
    const study = 'We study how street lamps alter the flight of moths.';
    const finding = 'We find that amber bulbs draw 40% fewer visitors than white ones do.';
    const setUp = 'Twelve villages lent their greens for a summer.';
    expect(chosenFrom(study, setUp, finding)).toBe(`${study} ${finding}`);
  });

  it('never skips to a sentence that points at the one skipped', () => {
    const skipped = 'Conventional traps kill what they catch.';
    const pointing = 'We show that they miss 40% of these delicate upland species in wet summers.';
    expect(chosenFrom(ECHO, skipped, pointing)).not.toContain(`${ECHO} ${pointing}`);
  });

  it('does not promise parts that it has no room for', () => {
    const promise = ECHO.replace('.', ' built around two principles.');
    expect(chosenFrom(promise, `First, ${HOW}`, 'Second, it is cheap.')).toBe(`${ECHO} ${HOW}`);
  });

  it('passes over background that follows an opening announcement', () => {
    const background = 'Upland species are tiny, dull and costly to tell apart by hand.';
    expect(keySentence(`${ECHO} ${background} ${HOW}`, TITLE)).toBe(`${ECHO} ${HOW}`);
  });

  it("puts the title's name where a LaTeX macro was left", () => {
    const abstract = `${ECHO} ${HOW}`.replaceAll('Lampwick', '\\method{}');
    expect(keySentence(abstract, `Lampwick: ${TITLE}`)).toBe(`${ECHO} ${HOW}`);
  });

  it('makes room by dropping a long form that the title has', () => {
    const how = HOW.replace('Lampwick', 'LAMP');
    const abstract = `We propose LAMP (Lit Automatic Moth Photography), a trap. ${how}`;
    expect(keySentence(abstract, 'LAMP: Lit Automatic Moth Photography')).toBe(
      `We propose LAMP, a trap. ${how}`,
    );
  });
});

describe('what a sentence points at', () => {
  it('is given before it', () => {
    const background = 'A trap hands its catch to a counter through a narrow funnel.';
    const claim = 'We propose a lamp that redesigns this interface.';
    expect(chosenFrom(background, claim)).toBe(`${background} ${claim}`);
  });

  it('counts against a sentence that says "the" of it', () => {
    const leaning = 'We propose to polish the funnel, widen the drawer and oil the hinge.';
    const claim =
      'We present a solar lamp that photographs each visitor on a white shade, matches wing spots ' +
      'against museum drawings, and radios hourly totals to distant farmers.';
    const background = 'Conventional traps have a funnel, a drawer and a hinge.';
    expect(chosenFrom(background, leaning, claim)).toBe(claim);
  });

  it('is dropped when it is only the problem', () => {
    expect(chosenFrom('We address these challenges by building a lamp with a camera.')).toBe(
      'We build a lamp with a camera.',
    );
  });

  it('is kept when it limits a finding', () => {
    const condition = 'Suppose that no moth visits twice.';
    const finding = 'Under this assumption, we prove that one lamp counts a whole meadow.';
    expect(chosenFrom(condition, finding)).toBe(`${condition} ${finding}`);
  });

  it("is explained in the abstract's words when it is an unfamiliar abbreviation", () => {
    const terms = 'Light traps (LTs) and large language models (LLMs) are common.';
    const claim = 'We propose a ledger in which LLMs name each visitor that LTs photograph';
    expect(keySentence(`${terms} ${claim}.`, TITLE)).toBe(
      `${claim.replace('LTs', 'LTs (Light traps)')}.`,
    );
  });
});

describe('shortening', () => {
  it('drops a closing consequence, but shows the cut if a limit goes with it', () => {
    const head = `We propose ${'luminous '.repeat(34)}lamps`;
    const consequence = ', enabling farmers to count moths from their beds';
    expect(keySentence(`${head}${consequence}.`, '')).toBe(`${head}.`);
    expect(keySentence(`${head}${consequence} but only in June.`, '')).toBe(`${head}…`);
  });

  it('names every item of a long list rather than describing the first', () => {
    const detail = `, which is ${'very '.repeat(30)}bright`;
    const list = (more: string) =>
      `We propose a trap of two parts: (1) a mercury lamp${more}; and (2) a linen shade${more}.`;
    expect(keySentence(list(detail), '')).toBe(list(''));
  });

  it('cuts at a word', () => {
    const excerpt = keySentence(`We propose ${'luminous '.repeat(60)}lamps.`, '');
    expect(excerpt).toBe(`We propose ${'luminous '.repeat(37).trim()}…`);
  });

  it('cuts before a formula that does not fit', () => {
    const head = `We prove ${'luminous '.repeat(36)}bounds`;
    expect(keySentence(`${head} $a + b, c + d + e + f$ at last.`, '')).toBe(`${head}…`);
  });

  it('gives up a long preamble before the contribution', () => {
    expect(chosenFrom(`To count ${'very '.repeat(55)}small moths, we ${CLAIM}`)).toBe(
      `We ${CLAIM}`,
    );
  });

  it('cuts Chinese between characters', () => {
    expect(keySentence('蛾'.repeat(400), '')).toBe(`${'蛾'.repeat(349)}…`);
  });

  it('never exceeds 350 characters or splits a formula or a character', () => {
    const piece = fc.constantFrom('We propose ', 'lamp', ' ', ', ', '$a, b + c$ ', '蛾', '😀');
    const text = fc.string({ unit: piece, minLength: 40, maxLength: 200, size: 'max' });
    const property = fc.property(text, fc.string(), (abstract, title) => {
      const excerpt = keySentence(abstract, title);
      expect(excerpt.length).toBeLessThanOrEqual(350);
      expect(excerpt.replaceAll('$a, b + c$', '')).not.toMatch(/[$\p{Surrogate}]/u);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each(['$', 'a. ', 'this ', '\\(', '。', 'we propose a ', 'A'])(
    'copes with endless "%s"',
    (unit) => {
      expect(keySentence(unit.repeat(200_000), unit.repeat(9_000)).length).toBeLessThanOrEqual(350);
    },
  );
});

it('drops a pointer together with the verb that led to it', () => {
  const sentence = 'We propose Lampwick, a trap that counts moths by their wing beats';
  expect(standAlone(`${sentence} designed to address these challenges.`)).toBe(`${sentence}.`);
});
