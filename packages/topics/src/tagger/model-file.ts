import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { assetPath } from '@offprint/assets';
import { describeError, UserError } from '@offprint/errors';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import { layoutOf, type Vocabulary } from './features.ts';

/** The part of a topic file that says what the topic means. */
export type Wording = Pick<TopicDefinition, 'name' | 'description' | 'phrases'>;

export interface TrainedTopic {
  /** As it stood at training, so that an operator's edits can be told from it. */
  wording: Wording;
  /** They give calibrated log-odds. */
  weights: Float32Array;
  /** The probability from which these weights tag a paper. */
  threshold: number;
}

export interface Model extends Vocabulary {
  topics: Map<string, TrainedTopic>;
  /** Weights of the signals in profile.ts, which score any topic that was not trained. */
  profileWeights: Float32Array;
  /** Identifies the file that the model was read from. */
  version: string;
}

/** The file is gzip of this header as a line of JSON, the term vectors, and each topic's term weights. */
interface Header {
  terms: string[];
  rarity: number[];
  vectorScales: number[];
  centre: number[];
  concepts: number[][];
  profileWeights: number[];
  topics: {
    slug: string;
    wording: Wording;
    threshold: number;
    termScale: number;
    otherWeights: number[];
  }[];
}

export const MODEL_PATH = assetPath('seeds', 'models', 'topics.bin.gz');

function rounded(values: Float32Array): number[] {
  return Array.from(values, (value) => Number(value.toPrecision(4)));
}

/** Whole numbers from -`levels` to `levels` which, times `scale`, come close to `values`. */
export function quantise(
  values: Float32Array,
  levels: number,
): { steps: Int8Array; scale: number } {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const scale = largest / levels || 1;
  return { steps: new Int8Array(values.map((value) => Math.round(value / scale))), scale };
}

export function encodeModel(model: Omit<Model, 'version'>): Buffer {
  const { lexicon } = model;
  const blocks = [lexicon.vectors];
  const topics = [...model.topics].map(([slug, { wording, weights, threshold }]) => {
    const { steps, scale } = quantise(weights.subarray(0, lexicon.ids.size), 127);
    blocks.push(steps);
    const otherWeights = rounded(weights.slice(steps.length));
    return { slug, wording, threshold, termScale: scale, otherWeights };
  });
  const header: Header = {
    terms: [...lexicon.ids.keys()],
    rarity: rounded(lexicon.rarity),
    vectorScales: rounded(lexicon.vectorScales),
    centre: rounded(lexicon.centre),
    concepts: model.concepts,
    profileWeights: rounded(model.profileWeights),
    topics,
  };
  const body = blocks.map((block) => new Uint8Array(block));
  return gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...body]));
}

export function decodeModel(file: Uint8Array): Model {
  const bytes = gunzipSync(file);
  let offset = bytes.indexOf('\n') + 1;
  const header = JSON.parse(bytes.toString('utf8', 0, offset)) as Header;
  const take = (length: number): Int8Array => {
    offset += length;
    return new Int8Array(bytes.buffer, bytes.byteOffset + offset - length, length);
  };
  const { terms, concepts } = header;
  const lexicon = {
    ids: new Map(terms.map((term, id) => [term, id])),
    rarity: new Float32Array(header.rarity),
    vectors: take(terms.length * header.centre.length),
    vectorScales: new Float32Array(header.vectorScales),
    centre: new Float32Array(header.centre),
  };
  const topics = new Map<string, TrainedTopic>();
  for (const { slug, wording, threshold, termScale, otherWeights } of header.topics) {
    const weights = new Float32Array(layoutOf({ lexicon, concepts }).width);
    weights.set(new Float32Array(take(terms.length)).map((step) => step * termScale));
    weights.set(otherWeights, terms.length);
    topics.set(slug, { wording, weights, threshold });
  }
  const profileWeights = new Float32Array(header.profileWeights);
  const version = createHash('sha256').update(bytes).digest('hex');
  return { lexicon, concepts, topics, profileWeights, version };
}

let shipped: Model | undefined;

export function shippedModel(): Model {
  try {
    shipped ??= decodeModel(readFileSync(MODEL_PATH));
    return shipped;
  } catch (error) {
    throw new UserError(
      `Cannot read the topic model ${MODEL_PATH} (${describeError(error)}); reinstall Offprint`,
    );
  }
}
