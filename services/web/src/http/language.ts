import { acceptedLanguage, ENGLISH, languages } from '@offprint/language';
import type { FastifyInstance, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    /** Of the answer: the signed-in reader's, the switch's, a mailed link's, or the browser's. */
    language: string;
    /** By a session or the switch, which a mailed link does not overrule. */
    hasChosenLanguage: boolean;
  }
}

export const LANGUAGE_COOKIE = 'offprint_language';

/** Admin pages and machines' routes stay in English. */
export function isForReaders({ url }: FastifyRequest): boolean {
  return !/^\/(admin|assets|webhooks|metrics|healthz|readyz)\b/.test(url);
}

/** A catalogue may have been removed since the language was chosen. */
function speak(request: FastifyRequest, language: string | undefined): boolean {
  if (!language || !languages().includes(language) || !isForReaders(request)) return false;
  request.language = language;
  return true;
}

export function speakAsChosen(request: FastifyRequest, language: string | undefined): void {
  if (speak(request, language)) request.hasChosenLanguage = true;
}

/** For a page that a mail leads to, in whatever browser. */
export function speakAsMailed(request: FastifyRequest, language: string | undefined): void {
  if (!request.hasChosenLanguage) speak(request, language);
}

export function negotiateLanguage(app: FastifyInstance): void {
  app.decorateRequest('language', ENGLISH).decorateRequest('hasChosenLanguage', false);
  app.addHook('onRequest', async (request, reply) => {
    if (!isForReaders(request)) return;
    reply.header('vary', 'accept-language, cookie');
    request.language = acceptedLanguage(request.headers['accept-language']);
    speakAsChosen(request, request.cookies[LANGUAGE_COOKIE]);
  });
}
