import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { z } from 'zod';

/** Reads a JSON Lines file, which is gzipped if its name says so. */
export function readJsonLines<T>(path: string, schema: z.ZodType<T>): T[] {
  const bytes = readFileSync(path);
  const lines = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n');
  return lines.filter(Boolean).map((line) => schema.parse(JSON.parse(line)));
}
