import { writeFileSync } from 'node:fs';
import {
  MIN_PAPERS_OF_TERM,
  MODEL_PATH,
  type ModelFile,
} from '../packages/digests/src/taste/model.ts';
import { categoryTerms, countTerms } from '../packages/digests/src/taste/terms.ts';
import { packVector, similarity, toUnitLength } from '../packages/embeddings/src/vectors.ts';
import {
  addScaled,
  learningPapers,
  meanVector,
  type RankedPaper,
  readPapers,
  seededIntegers,
} from './ranking-data.ts';

const COMPONENTS = 64;
/** Halfway to full whitening, whose power is 0.5. It ranked better than either end. */
const WHITENING_POWER = 0.25;
const POWER_ITERATIONS = 200;

const rounded = (value: number): number => Number(value.toFixed(4));

function termTable(papers: RankedPaper[]): ModelFile['terms'] {
  const papersWith = new Map<number, number>();
  for (const paper of papers)
    for (const term of [...countTerms(paper).keys(), ...categoryTerms(paper.categories)])
      papersWith.set(term, (papersWith.get(term) ?? 0) + 1);
  const byCount = new Map<number, Buffer[]>();
  for (const [term, count] of papersWith) {
    if (count < MIN_PAPERS_OF_TERM) continue;
    const bytes = Buffer.alloc(4);
    bytes.writeInt32LE(term);
    if (!byCount.has(count)) byCount.set(count, []);
    byCount.get(count)?.push(bytes);
  }
  return [...byCount]
    .sort(([a], [b]) => a - b)
    .map(([count, terms]) => [count, Buffer.concat(terms).toString('base64')]);
}

function covarianceOf(vectors: Float32Array[], centre: Float32Array): Float32Array[] {
  const rows = Array.from(centre, () => new Float32Array(centre.length));
  for (const vector of vectors) {
    const centred = vector.map((value, i) => value - (centre[i] as number));
    for (const [i, row] of rows.entries())
      addScaled(row, centred, (centred[i] as number) / vectors.length);
  }
  return rows;
}

/** Finds the matrix's leading eigenvector by power iteration, and removes it from the matrix. */
function takeComponent(rows: Float32Array[]): { variance: number; direction: Float32Array } {
  const times = (vector: Float32Array): Float32Array =>
    Float32Array.from(rows, (row) => similarity(row, vector));
  const random = seededIntegers(1);
  let direction: Float32Array = Float32Array.from(rows, () => random(201) - 100);
  for (let round = 0; round < POWER_ITERATIONS; round++) direction = toUnitLength(times(direction));
  const variance = similarity(direction, times(direction));
  for (const [i, row] of rows.entries())
    addScaled(row, direction, -variance * (direction[i] as number));
  return { variance, direction };
}

function componentTable(vectors: Float32Array[], centre: Float32Array): ModelFile['components'] {
  const covariance = covarianceOf(vectors, centre);
  const leading = Array.from({ length: COMPONENTS }, () => takeComponent(covariance));
  const floor = takeComponent(covariance).variance;
  return leading.map(({ variance, direction }) => [
    rounded(1 - (floor / variance) ** WHITENING_POWER),
    packVector(direction).toString('base64'),
  ]);
}

const [sharedDir, modelDir] = process.argv.slice(2);
if (!sharedDir || !modelDir) throw new Error('Usage: ranking-train.ts SHARED_DIR MODEL_DIR');
const papers = learningPapers(await readPapers(sharedDir, modelDir));
const vectors = papers.flatMap(({ vector }) => (vector ? [vector] : []));
const centre = meanVector(vectors);
const file: ModelFile = {
  papers: papers.length,
  terms: termTable(papers),
  centre: Array.from(centre, rounded),
  components: componentTable(vectors, centre),
};
writeFileSync(MODEL_PATH, `${JSON.stringify(file)}\n`);
console.error(`Wrote ${MODEL_PATH} from ${papers.length} papers`);
