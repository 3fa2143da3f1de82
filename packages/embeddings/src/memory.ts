import { totalmem } from 'node:os';

const MEGABYTE = 2 ** 20;
/** The worker peaks at about 430 MB; the rest is room for the service to carry on. */
const NEEDED_BYTES = 600 * MEGABYTE;

/**
 * On macOS Node counts only pages that nothing uses, of which the system keeps next to none: it frees
 * caches and compresses on demand. Elsewhere Node's figure holds, and respects a container's limit.
 */
function availableMemory(): number {
  return process.platform === 'darwin' ? totalmem() : process.availableMemory();
}

/**
 * Why the model should not be started now, or null when it fits. Ask before `startEmbedder`, since
 * a running embedder has already taken its share.
 */
export function memoryShortfall(availableBytes: number = availableMemory()): string | null {
  if (availableBytes >= NEEDED_BYTES) return null;
  const free = Math.floor(availableBytes / MEGABYTE);
  return `The embedding model needs ${NEEDED_BYTES / MEGABYTE} MB of memory, and ${free} MB is free`;
}
