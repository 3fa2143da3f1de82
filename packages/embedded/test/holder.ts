import { createLogger } from '@offprint/instance';
import { openEmbedded } from '../src/open-embedded.ts';

// Serves a data folder until it is killed.
await openEmbedded(
  process.argv[2] ?? '',
  'service',
  createLogger({ level: 'silent', format: 'text' }),
);
process.stdout.write('open\n');
