import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import { HOUR, SECOND } from '@offprint/time';
import { buildSync } from 'esbuild';
import { scratchFolder } from '../../packages/testing/src/scratch.ts';

/** Either way. Twelve hours after a digest, the next could rightly be due. */
export const FARTHEST = 4 * HOUR;
/** A busy mailer sees a jump a little late. */
const LAG = 10 * SECOND;

export interface MailersClock {
  /** Gives a process this clock. */
  environment: Environment;
  /** Goes a tenth to nine tenths of the way to the limit, and at least a minute. */
  jump(direction: 1 | -1): void;
  /** The true times at which it showed `time`. After a jump back there can be several. */
  trueTimes(time: Date): number[];
}

export function createMailersClock(random: () => number): MailersClock {
  const folder = scratchFolder();
  const [file, preload] = [join(folder, 'offset'), join(folder, 'shifted-date.cjs')];
  const entryPoints = [assetPath('bench', 'faults', 'shifted-date.ts')];
  buildSync({ entryPoints, outfile: preload, format: 'cjs', platform: 'node' });
  const spans = [{ from: 0, offset: 0 }];
  writeFileSync(file, '0');
  return {
    environment: { NODE_OPTIONS: `--require "${preload}"`, CLOCK_OFFSET_FILE: file },
    jump(direction): void {
      const before = spans.at(-1)?.offset ?? 0;
      const size = Math.max(60 * SECOND, (FARTHEST - direction * before) * (0.1 + 0.8 * random()));
      const offset = before + direction * Math.round(size);
      writeFileSync(`${file}.new`, String(offset));
      renameSync(`${file}.new`, file);
      spans.push({ from: Date.now(), offset });
    },
    trueTimes: (time) =>
      spans.flatMap(({ from, offset }, index) => {
        const [at, to] = [+time - offset, spans[index + 1]?.from ?? Date.now()];
        return at >= from && at <= to + LAG ? at : [];
      }),
  };
}
