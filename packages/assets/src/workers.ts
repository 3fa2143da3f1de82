import { extname } from 'node:path';

/** A worker's file, beside the module at `moduleUrl`: its source in tests and benchmarks, or else its bundle. */
export function workerFile(name: string, moduleUrl: string): URL {
  return new URL(`./${name}${extname(moduleUrl)}`, moduleUrl);
}

/** The `execArgv` of a thread or process that runs `file`. */
export function workerFlags(file: URL): string[] {
  const loader = new URL('./load-typescript.js', import.meta.url);
  return extname(file.pathname) === '.ts' ? ['--import', loader.href] : [];
}
