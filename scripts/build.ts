import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

// Workspace code is bundled and third-party packages are not. Splitting lets a command load only what
// it uses, and keeps every file in one folder, where the workers are looked for.
const alias = Object.fromEntries(
  ['packages', 'services'].flatMap((parent) =>
    readdirSync(parent).map((name) => [`@offprint/${name}`, resolve(parent, name, 'src/index.ts')]),
  ),
);

async function bundle(entryPoints: Record<string, string>, splitting: boolean): Promise<string[]> {
  const { metafile } = await build({
    entryPoints,
    splitting,
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    packages: 'external',
    metafile: true,
    alias,
  });
  return Object.keys(metafile.outputs);
}

const outputs = [
  ...(await bundle({ cli: 'services/cli/src/main.ts' }, true)),
  // Each by itself, as shared chunks would have it load libraries that it never uses.
  ...(await bundle(
    {
      'database-thread': 'packages/embedded/src/database-thread.ts',
      'training-thread': 'packages/relevance/src/training-thread.ts',
      'embedding-worker': 'packages/embeddings/src/embedding-worker.ts',
    },
    false,
  )),
];

// Old chunks go only after the new ones are there, as a running service may still want to load one
// that has not changed.
for (const name of readdirSync('dist'))
  if (!outputs.includes(`dist/${name}`)) rmSync(`dist/${name}`);
