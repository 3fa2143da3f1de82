const MEANING_SHARE = 0.5;

/**
 * How alike papers are, on the scale of their TF-IDF cosine. Half the cube of the embeddings' cosine
 * follows that scale, so one set of thresholds serves papers with vectors and papers without.
 */
export function closeness(byWords: number, cosine: number | null): number {
  if (cosine === null) return byWords;
  return (1 - MEANING_SHARE) * byWords + MEANING_SHARE * 0.5 * cosine ** 3;
}
