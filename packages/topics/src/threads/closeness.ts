/** Words and embeddings together agree with the labelled topics better than either does alone. */
const EMBEDDING_SHARE = 0.6;
const EMBEDDING_SCALE = 0.75;

/**
 * How alike papers are, on the scale of their TF-IDF cosine. The cube of the embeddings' cosine is
 * about proportional to that, so one set of thresholds serves papers with vectors and papers
 * without.
 */
export function closeness(byWords: number, cosine: number | null): number {
  if (cosine === null) return byWords;
  return (1 - EMBEDDING_SHARE) * byWords + EMBEDDING_SHARE * EMBEDDING_SCALE * cosine ** 3;
}
