export { ENGLISH, languages } from './catalogues.ts';
export { registerMessageFilters } from './liquid-filters.ts';
export { inLanguage, type Message, type MessageValues, say } from './message.ts';
