import { match } from '@formatjs/intl-localematcher';
import Negotiator from 'negotiator';
import { ENGLISH, languages } from './catalogues.ts';

/** Browsers name a handful. Each further one costs a comparison with all of ours. */
const MOST_ASKED = 12;

function isTag(text: string): boolean {
  try {
    return Intl.getCanonicalLocales(text).length > 0;
  } catch {
    return false;
  }
}

/** The language on offer that best fits an `Accept-Language` header. */
export function acceptedLanguage(header: string | undefined): string {
  if (!header) return ENGLISH;
  const asked = new Negotiator({ headers: { 'accept-language': header } }).languages();
  return match(asked.slice(0, MOST_ASKED).filter(isTag), languages(), ENGLISH);
}
