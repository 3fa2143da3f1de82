import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeDraft, describePaper, readDraft, sharedTermFinder } from '../src/index.ts';
import { rankCandidates } from '../src/similar/rank-candidates.ts';

const draftOf = (text: string) => describeDraft(readDraft(text));
const rank = (text: string, titles: string[]) =>
  rankCandidates(
    draftOf(text),
    titles.map((title) => ({ title, ...describePaper({ title }) })),
  ).map(({ title }) => title);

test('text from a PDF or from LaTeX is read as its prose, with a first line as its title', () => {
  expect(readDraft('Kelp farms\nWe moor \\emph{kelp} opti-\nmally \\citep{lund2020}.')).toEqual({
    title: 'Kelp farms',
    abstract: expect.stringMatching(/^We moor kelp optimally ?\.$/),
  });
  expect(readDraft('We moor kelp.\nIt grows.').title).toBe('');
});

test("papers on the draft's subject pass one that shares only its rarest word", () => {
  const onSubject = ['gripper', 'fingertip', 'palm', 'wrist'].map(
    (part) => `Robot grasping by touch, with a soft ${part} and force control`,
  );
  const titles = ['Zorblat', ...onSubject, 'Tax law in Norway'];
  expect(rank('Robot grasping; zorblat', titles).slice(0, 4).sort()).toEqual(onSubject.sort());
  expect(rank('Robot grasping; zorblat', titles)).not.toContain('Tax law in Norway');
});

test('a series of near copies does not pass the one paper that is far closer', () => {
  const series = Array.from({ length: 20 }, (_, n) => `Drones count cattle on alpine farms, ${n}`);
  const twin = 'Drones inspect kelp ropes on offshore farms for storm damage';
  const draft = 'We inspect kelp ropes for storm damage with drones, on offshore farms';
  expect(rank(draft, [...series, twin])[0]).toBe(twin);
});

test('shared terms are marked in any inflection, and grammar is not', () => {
  const text = 'The kelp rope is moored in the fjord';
  const spans = sharedTermFinder(draftOf('We are mooring the kelp ropes in a bay'))(text);
  expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(['kelp rope', 'moored']);
});

test('any text gives finite weights, and marks that are in order and apart', () => {
  const pieces = fc.constantFrom('kelp', 'rope', ' ', '\n', '-', '\\cite{', '}', '$', '海', '.');
  fc.assert(
    fc.property(fc.array(fc.oneof(pieces, fc.string({ unit: 'binary' }))), (parts) => {
      const text = parts.join('');
      const draft = draftOf(text);
      expect(draft.weights.every(Number.isFinite)).toBe(true);
      const ends = sharedTermFinder(draft)(text).flatMap(({ start, end }) => [start, end]);
      expect(ends).toEqual([...new Set(ends)].sort((a, b) => a - b));
    }),
    { seed: 1, numRuns: 200 },
  );
});
