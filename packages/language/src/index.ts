export { catalogues, ENGLISH, languages } from './catalogues.ts';
export { acceptedLanguage } from './choose-language.ts';
export { sayDay, sayTime } from './dates.ts';
export { languageIn, registerMessageFilters } from './liquid-filters.ts';
export {
  inLanguage,
  Message,
  recall,
  remember,
  say,
  sayList,
  saySentences,
} from './message.ts';
