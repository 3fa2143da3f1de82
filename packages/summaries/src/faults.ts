/** Why a request brought no reply, and what to do. The names are stored, and label metrics. */
export const FAULTS = {
  unreachable: {
    what: 'The server could not be reached',
    fix: 'Check that it is running, and the host and port in OFFPRINT_LLM_URL',
  },
  key: {
    what: 'The server refused the key',
    fix: 'Set OFFPRINT_LLM_KEY to a key that may use this model',
  },
  model: {
    what: 'The server does not have the model',
    fix: 'Set OFFPRINT_LLM_MODEL to a name that the server lists',
  },
  address: {
    what: 'No chat API answered',
    fix: 'Set OFFPRINT_LLM_URL to the part before /chat/completions, which usually ends in /v1',
  },
  throttled: {
    what: 'The server asked for fewer requests',
    fix: "If it lasts, check the account's quota, or lower OFFPRINT_LLM_MAX_PER_DAY",
  },
  timeout: {
    what: 'The server did not answer in time',
    fix: 'Use a smaller model, or raise OFFPRINT_LLM_TIMEOUT',
  },
  rejected: {
    what: 'The server rejected the request',
    fix: 'Check that OFFPRINT_LLM_MODEL is a chat model',
  },
  server: { what: 'The server failed', fix: "Look at the server's own log" },
} as const;
export type Fault = keyof typeof FAULTS;

export interface Failure {
  fault: Fault;
  /** The server's or the network's own words, without the key. */
  detail: string;
  /** Milliseconds for which the server asked to be left alone. */
  askedWait?: number;
}

export function faultOfStatus(status: number, words: string): Fault {
  if (status === 429 || status === 402) return 'throttled';
  if (status === 408 || status === 504) return 'timeout';
  if (status >= 500) return 'server';
  if (status === 401 || status === 403 || /\bapi.?key\b/i.test(words)) return 'key';
  if (/(?:invalid|unknown|no such) model|model.*(?:not.found|not exist)/i.test(words))
    return 'model';
  return status < 400 || status === 404 || status === 405 ? 'address' : 'rejected';
}
