import { assetPath } from '@offprint/assets';
import { duplicatesReport } from './duplicates.ts';
import { topicsReport } from './topics.ts';

// Usage: npm run quality [-- SHARED_FOLDER]
const shared = process.argv[2] ?? assetPath('..', 'shared');
console.log(await duplicatesReport(shared));
console.log(await topicsReport(shared));
