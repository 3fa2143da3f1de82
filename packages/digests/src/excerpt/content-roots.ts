import { STOP_WORDS, stemsOf } from '@offprint/words';

/** Words that nearly any paper could say of itself. */
const PUFFERY = new Set(
  stemsOf(`framework method methodology approach model system architecture algorithm technique
  strategy paradigm pipeline mechanism module component scheme solution design develop study work
  investigate explore new first simple effective effectively effectiveness efficient efficiently
  robust unified general comprehensive systematic systematically principled lightweight scalable
  flexible practical powerful innovative advanced based driven aware guided specifically tailored
  called named termed dubbed key core two three four extensive experiment experimental result
  evaluation evaluate performance superior significant significantly substantially consistently
  state art baseline benchmark dataset task challenge problem provide use end strong various
  multiple diverse high validate`),
);

/** Enough of a stem to take "calibrated" and "calibration" for one word. */
const ROOT_LENGTH = 6;

/** The words by which a text says something. Those of two letters are mostly grammar. */
export function contentRoots(text: string): Set<string> {
  const stems = stemsOf(text).filter(
    (stem) => stem.length !== 2 && !STOP_WORDS.has(stem) && !PUFFERY.has(stem),
  );
  return new Set(stems.map((stem) => stem.slice(0, ROOT_LENGTH)));
}
