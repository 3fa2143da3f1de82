import type { Entry } from '@offprint/sources';
import { ABOUT } from './fixtures.ts';

/** Invented subjects with words of their own, for tests of taste. The first two are within `rlvr`. */
const SUBJECTS = {
  chess: [
    'Chess endgame puzzles',
    `Chess engines solve endgame puzzles and openings on the chess board. ${ABOUT.rlvr}`,
  ],
  proofs: [
    'Lean theorem proofs',
    `A prover writes Lean tactics for olympiad theorem proofs in Mathlib. ${ABOUT.rlvr}`,
  ],
  qubits: [
    'Qubit routing in quantum circuits',
    'Quantum circuit compilation routes each qubit on superconducting hardware.',
  ],
  lichens: ['Lichens on stone walls', ABOUT.nothing],
  kettles: ['Speech from kettles', ABOUT.speech],
} as const;

let written = 0;

/** Invented papers on one subject. Each title begins with a name such as "chess7:". */
export function papersOn(
  subject: keyof typeof SUBJECTS,
  count: number,
  given: Partial<Entry> = {},
): Partial<Entry>[] {
  const [title, abstract] = SUBJECTS[subject];
  return Array.from({ length: count }, () => ({
    title: `${subject}${++written}: ${title}`,
    abstract,
    ...given,
  }));
}
