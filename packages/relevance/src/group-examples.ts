import type { Vector } from './term-space.ts';

/** The dot products of all pairs, row by row. Only pairs that share a column cost anything. */
export function similarities(vectors: Vector[]): Float32Array {
  const size = vectors.length;
  const matrix = new Float32Array(size * size);
  const total = vectors.reduce((sum, { columns }) => sum + columns.length, 0);
  // Each entry links to the one before it in the same column.
  const [owners, earlier] = [new Int32Array(total), new Int32Array(total)];
  const values = new Float32Array(total);
  const latest = new Map<number, number>();
  let entry = 0;
  vectors.forEach(({ columns, weights }, owner) => {
    for (let i = 0; i < columns.length; i++, entry++) {
      const column = columns[i] as number;
      const weight = weights[i] as number;
      earlier[entry] = latest.get(column) ?? -1;
      owners[entry] = owner;
      values[entry] = weight;
      latest.set(column, entry);
      for (let at = earlier[entry] as number; at >= 0; at = earlier[at] as number)
        (matrix[owner * size + (owners[at] as number)] as number) +=
          weight * (values[at] as number);
    }
  });
  for (let a = 0; a < size; a++)
    for (let b = 0; b < a; b++) matrix[b * size + a] = matrix[a * size + b] as number;
  return matrix;
}

export interface Group {
  members: number[];
  /** The interest that the group has formed around. */
  anchor?: number;
}

/**
 * Average linkage, for as long as two groups are `closeness` alike. Examples with the same anchor start as
 * one group, and groups with different anchors stay apart. The largest comes first.
 */
export function groupExamples(
  vectors: Vector[],
  closeness: number,
  anchors: (number | undefined)[] = [],
): Group[] {
  const size = vectors.length;
  const links = similarities(vectors);
  const groups = vectors.map((_, at): Group => ({ members: [at], anchor: anchors[at] }));
  let open = [...groups.keys()];
  const groupAt = (at: number): Group => groups[at] as Group;
  const merge = (kept: number, gone: number): void => {
    const [a, b] = [groupAt(kept), groupAt(gone)];
    const share = a.members.length / (a.members.length + b.members.length);
    open = open.filter((at) => at !== gone);
    for (const other of open)
      links[kept * size + other] = links[other * size + kept] =
        share * (links[kept * size + other] as number) +
        (1 - share) * (links[gone * size + other] as number);
    a.members.push(...b.members);
    a.anchor ??= b.anchor;
  };
  anchors.forEach((anchor, at) => {
    if (anchor !== undefined && anchors.indexOf(anchor) < at) merge(anchors.indexOf(anchor), at);
  });

  const nearestTo = (at: number): number => {
    const isAnchored = groupAt(at).anchor !== undefined;
    let [nearest, best] = [-1, closeness];
    for (const other of open) {
      const link = links[at * size + other] as number;
      if (link <= best || other === at) continue;
      if (isAnchored && groupAt(other).anchor !== undefined) continue;
      nearest = other;
      best = link;
    }
    return nearest;
  };
  // Walking to ever nearer neighbours ends at a pair that may be merged out of turn (Murtagh, 1983).
  const closed: Group[] = [];
  while (open.length > 0) {
    let [at, next] = [open[0] as number, nearestTo(open[0] as number)];
    if (next < 0) {
      closed.push(groupAt(open.shift() as number));
      continue;
    }
    for (let after = nearestTo(next); after !== at; after = nearestTo(next))
      [at, next] = [next, after];
    merge(Math.min(at, next), Math.max(at, next));
  }
  return closed.sort((a, b) => b.members.length - a.members.length);
}
