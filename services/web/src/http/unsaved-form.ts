import type { FastifyRequest } from 'fastify';

/** A form that came after its session had ended. With an `action`, it can be sent again as it was. */
export interface UnsavedForm {
  action?: string;
  fields: { name: string; value: string }[];
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** No page may hold what this route was sent. */
    hasSecrets?: boolean;
  }
}

export function isPlainForm({ headers }: FastifyRequest): boolean {
  return /^application\/x-www-form-urlencoded\b/i.test(headers['content-type'] ?? '');
}

const typed = new WeakMap<FastifyRequest, unknown>();

/** Call it before validation, which replaces the body with what it made of it. */
export function keepTyped(request: FastifyRequest): void {
  typed.set(request, request.body);
}

export function unsavedForm(request: FastifyRequest): UnsavedForm | undefined {
  if (request.method !== 'POST') return undefined;
  if (!isPlainForm(request) || request.routeOptions.config.hasSecrets) return { fields: [] };
  const fields = Object.entries(typed.get(request) ?? {}).flatMap(([name, values]) =>
    [values].flat().map((value) => ({ name, value: String(value ?? '') })),
  );
  return { action: request.url, fields };
}
