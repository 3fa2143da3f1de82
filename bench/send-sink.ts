import { startRawRelay } from '../packages/testing/src/raw-relay.ts';

// The relay of the speed benchmark, in a process of its own. Asked anything, it says what it has
// taken since it was last asked.
const relay = await startRawRelay();
process.on('message', () => {
  const { taken, bytes } = relay;
  process.send?.({ mails: taken.length, recipients: new Set(taken).size, bytes });
  Object.assign(relay, { taken: [], bytes: 0 });
});
process.on('disconnect', () => process.exit());
process.send?.(relay.url);
