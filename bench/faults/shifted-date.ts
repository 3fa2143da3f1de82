import { readFileSync } from 'node:fs';

// Loaded before a mailer's own code. It moves the wall clock for Offprint and its libraries alike, by
// the milliseconds in a file, and leaves timers alone, as setting a machine's clock does.

const readOffset = (): number => Number(readFileSync(process.env.CLOCK_OFFSET_FILE ?? '', 'utf8'));
let offset = readOffset();
setInterval(() => {
  offset = readOffset();
}, 100).unref();

const trueNow = Date.now;
Date.now = (): number => trueNow() + offset;
globalThis.Date = new Proxy(Date, {
  construct: (target, given, subclass) =>
    Reflect.construct(target, given.length > 0 ? given : [Date.now()], subclass),
});
