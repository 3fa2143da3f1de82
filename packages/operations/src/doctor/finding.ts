import { isLoopback, type Settings } from '@offprint/config';

/** A warning is worth acting on, but does not fail the command. */
export interface CheckResult {
  state: 'ok' | 'warning' | 'failed' | 'skipped';
  detail: string;
  fix: string | null;
}

export function ok(detail: string): CheckResult {
  return { state: 'ok', detail, fix: null };
}

export function skipped(detail: string): CheckResult {
  return { state: 'skipped', detail, fix: null };
}

export function warning(detail: string, fix: string): CheckResult {
  return { state: 'warning', detail, fix };
}

export function failed(detail: string, fix: string): CheckResult {
  return { state: 'failed', detail, fix };
}

/** Offline, only this machine is asked. A path is a socket on it. */
export function unlessOffline({ offline }: Settings, ...hosts: string[]): CheckResult | undefined {
  const away = hosts.find((host) => !isLoopback(host) && !host.startsWith('/'));
  return offline && away
    ? skipped(`OFFPRINT_OFFLINE is set, so ${away} is not contacted`)
    : undefined;
}
