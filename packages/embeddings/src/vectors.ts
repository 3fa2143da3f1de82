const LARGEST_BYTE = 127;

/**
 * The cosine of two unit vectors from one model: 1 for the same text, near 0 for unrelated ones.
 */
export function similarity(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length)
    throw new Error(`Cannot compare vectors of ${a.length} and ${b.length} dimensions`);
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

/** Scales `vector` in place. A vector of zeros stays as it is. */
export function toUnitLength(vector: Float32Array): Float32Array {
  const length = Math.sqrt(similarity(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] = (vector[i] as number) / length;
  return vector;
}

/** One signed byte per dimension. No scale is kept, since only the direction has meaning. */
export function packVector(vector: Float32Array): Buffer {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  const bytes = Int8Array.from(vector, (value) => Math.round((value / largest) * LARGEST_BYTE));
  return Buffer.from(bytes.buffer);
}

export function unpackVector(bytes: Uint8Array): Float32Array {
  return toUnitLength(new Float32Array(new Int8Array(bytes)));
}
