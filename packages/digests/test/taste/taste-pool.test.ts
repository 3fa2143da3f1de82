import { toUnitLength } from '@offprint/embeddings';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Described, describeSample } from '../../src/taste/describe-sample.ts';
import { shippedModel } from '../../src/taste/model.ts';
import { createTastePool, STRONG_AFFINITY, type Taste } from '../../src/taste/taste-pool.ts';

const text = (title: string, abstract: string | null = null, vector: Float32Array | null = null) =>
  describeSample({ title, abstract, vector });

/** The mean embedding plus a direction of its own; different seeds are unrelated. */
function vectorOf(seed: number): Float32Array {
  const { centre } = shippedModel();
  const noise = fc.sample(fc.noBias(fc.integer({ min: -99, max: 99 })), { seed, numRuns: 384 });
  return toUnitLength(centre.map((value, i) => value + (noise[i] as number) / 1500));
}

const likedMoths = text(
  'Counting Moths at Light Traps',
  'We train a model that counts moths and names their species in photographs from light traps.',
);
const likedProofs = text(
  'Premise Selection for Lean',
  'A retriever finds the lemmas that a theorem prover needs to finish proofs in Lean.',
);
const papers = [
  text('Rare Moth Species in Light Traps', 'Our model finds rare moths in a year of photographs.'),
  text('Repairing Lean Proofs', 'A theorem prover mends proofs after their lemmas are renamed.'),
  text('Tidal Turbine Wear', 'We propose a novel model of blade erosion, with strong results.'),
  text('潮汐发电机的叶片磨损', '本文研究叶片在海水中的磨损。'),
];
const [MOTHS, PROOFS, TURBINES, CHINESE] = [0, 1, 2, 3];

const score = (taste: Partial<Taste>, pool: Described[] = papers) =>
  createTastePool(pool).score({ liked: [], disliked: [], interests: [], ...taste });

describe('likes', () => {
  it('serve separate interests, and name the like behind each paper', () => {
    const { affinity, because } = score({ liked: [likedProofs, likedMoths] });
    expect(affinity[MOTHS]).toBeGreaterThan(STRONG_AFFINITY);
    expect(affinity[PROOFS]).toBeGreaterThan(STRONG_AFFINITY);
    expect(affinity[TURBINES]).toBeCloseTo(0, 2);
    expect([MOTHS, PROOFS, TURBINES, 99].map(because)).toEqual([
      { kind: 'liked', index: 1 },
      { kind: 'liked', index: 0 },
      null,
      null,
    ]);
  });

  it('keep a lone interest alive among 199 others', () => {
    const { affinity, because } = score({ liked: [...Array(199).fill(likedProofs), likedMoths] });
    expect(affinity[MOTHS]).toBeGreaterThan(STRONG_AFFINITY);
    expect(because(MOTHS)).toEqual({ kind: 'liked', index: 199 });
  });

  it('give a paper the same affinity in any pool', () => {
    const alone = score({ liked: [likedMoths] }, papers.slice(0, 1));
    expect(alone.affinity[0]).toBe(score({ liked: [likedMoths] }).affinity[MOTHS]);
  });

  it('favour a paper with the same cross-listing', () => {
    const listed = (...categories: string[]) =>
      describeSample({ title: 'Moth traps', abstract: null, vector: null, categories });
    const pool = [listed('cs.CV', 'cs.CR'), listed('cs.CV', 'q-bio.PE')];
    const { affinity } = score({ liked: [listed('cs.LG', 'q-bio.PE')] }, pool);
    expect(affinity[1]).toBeGreaterThan(affinity[0] as number);
  });

  it('take no notice of links', () => {
    const link = 'https://github.com/quillwort-lab/code';
    expect(score({ liked: [text('Moths', link)] }, [text('Tides', link)]).affinity[0]).toBe(0);
  });

  it('leave earlier scores alone when the pool serves the next reader', () => {
    const pool = createTastePool(papers);
    const first = pool.score({ liked: [likedMoths], disliked: [], interests: [] });
    pool.score({ liked: [], disliked: [likedMoths], interests: [text('Lean proofs')] });
    expect(first.affinity).toEqual(score({ liked: [likedMoths] }).affinity);
    expect(first.because(MOTHS)).toEqual({ kind: 'liked', index: 0 });
  });
});

describe('dislikes', () => {
  it('alone push related papers below zero and spare the rest', () => {
    const { affinity, because } = score({ disliked: [likedMoths] });
    expect(affinity[MOTHS]).toBeLessThan(-STRONG_AFFINITY);
    expect(affinity[PROOFS]).toBeCloseTo(0, 2);
    expect(because(MOTHS)).toBeNull();
  });

  it('cancel an equal like', () => {
    expect(score({ liked: [likedMoths], disliked: [likedMoths] }).affinity[MOTHS]).toBe(0);
  });
});

describe('interests', () => {
  it('match plain words in any inflection, and Chinese', () => {
    const interests = [text('I am interested in turbines wearing out'), text('叶片磨损')];
    const { affinity, because } = score({ liked: [likedMoths], interests });
    expect(affinity[TURBINES]).toBeGreaterThan(STRONG_AFFINITY);
    expect(because(TURBINES)).toEqual({ kind: 'interest', index: 0 });
    expect(because(CHINESE)).toEqual({ kind: 'interest', index: 1 });
  });

  it('match nothing when they say nothing', () => {
    expect([...score({ interests: [text('anything I like'), text('')] }).affinity]).toEqual([
      0, 0, 0, 0,
    ]);
  });
});

describe('vectors', () => {
  it('relate texts that share no word, in a pool that is only partly embedded', () => {
    const pool = [
      text('Nocturnal lepidoptera', null, vectorOf(1)),
      text('Tidal turbines', null, vectorOf(2)),
      text('Rare moths'),
    ];
    const { affinity } = score({ interests: [text('moths', null, vectorOf(1))] }, pool);
    expect([...affinity].map((value) => value > STRONG_AFFINITY)).toEqual([true, false, true]);
    expect(affinity[1]).toBeCloseTo(0, 2);
  });

  it.each([
    ['of another model', new Float32Array(8).fill(0.35)],
    ['of zeros', new Float32Array(384)],
    ['of NaN', new Float32Array(384).fill(Number.NaN)],
  ])('are ignored when %s', (_, vector) => {
    expect(text('Moths', null, vector)).toEqual(text('Moths'));
  });

  it('are not changed by being described', () => {
    const vector = vectorOf(1);
    text('Moths', null, vector);
    expect(vector).toEqual(vectorOf(1));
  });
});

it('gives every paper an affinity from -1 to 1, whatever the texts', () => {
  const unit = fc.constantFrom('moth ', 'trap ', 'the ', '7 ', '蛾', '. ', '$', '😀');
  const vector = fc.constantFrom(null, vectorOf(1), vectorOf(2));
  const sample = fc
    .record({ title: fc.string({ unit }), abstract: fc.option(fc.string({ unit })), vector })
    .map((sample) => describeSample(sample));
  const samples = fc.array(sample, { maxLength: 6 });
  const taste = fc.record({ liked: samples, disliked: samples, interests: samples });
  const property = fc.property(taste, samples, (reader, pool) => {
    const { affinity } = score(reader, pool);
    expect([...affinity].filter((value) => Math.abs(value) <= 1)).toHaveLength(pool.length);
  });
  fc.assert(property, { seed: 1 });
});
