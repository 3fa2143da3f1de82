import { DEFAULT_SHARED } from './corpus.ts';
import { duplicatesReport } from './duplicates.ts';
import { topicsReport } from './topics.ts';

// Usage: npm run quality [-- SHARED_FOLDER]
const shared = process.argv[2] ?? DEFAULT_SHARED;
console.log(await duplicatesReport(shared));
console.log(await topicsReport(shared));
