/** A sparse vector. No index appears twice. */
export interface Row {
  indices: Int32Array;
  values: Float32Array;
}

export function rowOf(entries: Map<number, number>): Row {
  return { indices: Int32Array.from(entries.keys()), values: Float32Array.from(entries.values()) };
}

/** `values` at consecutive indices from `first`. */
export function rowAt(first: number, values: ArrayLike<number>): Row {
  const row = { indices: new Int32Array(values.length), values: new Float32Array(values.length) };
  for (let i = 0; i < values.length; i++) {
    row.indices[i] = first + i;
    row.values[i] = values[i] ?? 0;
  }
  return row;
}

export function joinRows(...rows: Row[]): Row {
  const length = rows.reduce((sum, row) => sum + row.indices.length, 0);
  const joined = { indices: new Int32Array(length), values: new Float32Array(length) };
  let offset = 0;
  for (const { indices, values } of rows) {
    joined.indices.set(indices, offset);
    joined.values.set(values, offset);
    offset += indices.length;
  }
  return joined;
}

export function dotRow({ indices, values }: Row, weights: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < indices.length; i++)
    sum += (values[i] ?? 0) * (weights[indices[i] ?? 0] ?? 0);
  return sum;
}

export function addRow(weights: Float32Array, { indices, values }: Row, scale: number): void {
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i] ?? 0;
    weights[index] = (weights[index] ?? 0) + scale * (values[i] ?? 0);
  }
}

export function addScaled(sum: Float32Array, values: Float32Array, scale: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] ?? 0) + scale * (values[i] ?? 0);
}
