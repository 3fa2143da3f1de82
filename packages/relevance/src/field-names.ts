import { similarity, toUnitLength } from '@offprint/embeddings';
import { shippedModel } from '@offprint/topics';
import { stemOf } from '@offprint/words';

/** The cosine of "robotic" and "robot" is 0.40, and that of "graphic" and "graph" is 0. */
const SAME_SUBJECT = 0.33;

function vectorOf(stem: string): Float32Array | undefined {
  const { ids, vectors, centre } = shippedModel().lexicon;
  const id = ids.get(stem);
  if (id === undefined) return undefined;
  return toUnitLength(
    new Float32Array(vectors.subarray(id * centre.length, (id + 1) * centre.length)),
  );
}

/** People name a field, "robotics", where its papers name their subject, "robot". */
export function withFieldsAsSubjects(text: string): string {
  return text.replace(/\b([a-z]{4,20})ics\b/gi, (field, root: string) => {
    const [one, other] = [vectorOf(stemOf(field)), vectorOf(stemOf(root))];
    return one && other && similarity(one, other) > SAME_SUBJECT ? root : field;
  });
}
