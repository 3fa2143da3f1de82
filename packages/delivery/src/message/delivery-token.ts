import type { Tokens } from '@offprint/subscribers';

/** Names a delivery in its Message-ID, so that a bounce can be told from a forgery. */
export function deliveryToken(tokens: Tokens, id: number): string {
  return `offprint.${id}.${tokens.seal(`delivery ${id}`)}`;
}

export function deliveryIdOf(tokens: Tokens, token: string): number | undefined {
  const id = Number(token.split('.')[1]);
  return Number.isSafeInteger(id) && deliveryToken(tokens, id) === token ? id : undefined;
}
