import { ensureModel } from '@offprint/embeddings';

// Fills a folder for OFFPRINT_MODEL_DIR, or for the tests' OFFPRINT_TEST_MODEL_DIR.
const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: tsx scripts/fetch-model.ts FOLDER');
console.log(`${(await ensureModel({ folder, offline: false, fetch })).name} is in ${folder}`);
