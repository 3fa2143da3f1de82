const MEGABYTE = 2 ** 20;
/** The worker peaks at about 430 MB; the rest is room for the service to carry on. */
const NEEDED_BYTES = 600 * MEGABYTE;

/**
 * Why the model should not be started now, or null when it fits. Ask before `startEmbedder`, since
 * a running embedder has already taken its share. Node's figure respects a container's limit.
 */
export function memoryShortfall(availableBytes: number = process.availableMemory()): string | null {
  if (availableBytes >= NEEDED_BYTES) return null;
  const free = Math.floor(availableBytes / MEGABYTE);
  return `The embedding model needs ${NEEDED_BYTES / MEGABYTE} MB of memory, and ${free} MB is free`;
}
