import type { Settings } from '@offprint/config';
import { oneLine } from '@offprint/wording';
import { type Logger, pino, stdSerializers } from 'pino';

interface LogRecord {
  level: string;
  time: string;
  msg: string;
  err?: { stack?: string };
}

function asText(line: string): string {
  const { level, time, msg, err } = JSON.parse(line) as LogRecord;
  const label = level === 'info' ? '' : `${level}: `;
  return `${time.slice(11, 19)} ${label}${oneLine(msg)}\n${err?.stack ? `${err.stack}\n` : ''}`;
}

/** An error's other fields can hold what a reader wrote: PostgreSQL's `detail` quotes the failing row. */
function withoutData(error: Error): Record<'type' | 'message' | 'stack' | 'code', unknown> {
  const { type, message, stack, code } = stdSerializers.err(error) ?? {};
  return { type, message, stack, code };
}

/** Logs go to stderr. Callers keep addresses and tokens out of them. */
export function createLogger({ level, format }: Settings['log']): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: withoutData },
      formatters: { level: (label) => ({ level: label }) },
    },
    { write: (line) => void process.stderr.write(format === 'json' ? line : asText(line)) },
  );
}
