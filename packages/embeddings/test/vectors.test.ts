import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { memoryShortfall } from '../src/memory.ts';
import { packVector, similarity, toUnitLength, unpackVector } from '../src/vectors.ts';

test('a vector packs into one signed byte per dimension', () => {
  expect([...packVector(Float32Array.of(0.8, -0.6, 0))]).toEqual([127, 256 - 95, 0]);
});

test('packing keeps the direction and unpacking restores unit length', () => {
  const values = fc.array(fc.integer({ min: -1000, max: 1000 }), {
    minLength: 383,
    maxLength: 383,
  });
  fc.assert(
    fc.property(values, (rest) => {
      const vector = toUnitLength(Float32Array.of(1, ...rest));
      const restored = unpackVector(packVector(vector));
      expect(similarity(restored, restored)).toBeCloseTo(1, 5);
      expect(similarity(restored, vector)).toBeGreaterThan(0.997);
    }),
    { seed: 1 },
  );
});

test('bytes in the middle of a pooled buffer unpack', () => {
  expect(unpackVector(Buffer.from([9, 0, 129, 9]).subarray(1, 3))).toEqual(Float32Array.of(0, -1));
});

test('a vector of zeros survives without NaN', () => {
  expect(unpackVector(packVector(new Float32Array(2)))).toEqual(new Float32Array(2));
});

test('vectors of different models are not compared', () => {
  expect(() => similarity(new Float32Array(2), new Float32Array(3))).toThrow('2 and 3 dimensions');
});

test('a memory shortfall says how much is needed and how much is free', () => {
  expect(memoryShortfall(2 ** 31)).toBeNull();
  expect(memoryShortfall(200 * 2 ** 20)).toMatch(/needs \d+ MB of memory, and 200 MB is free/);
});

test('on macOS, which keeps no memory free, the model is not declined for that', () => {
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(process, 'availableMemory').mockReturnValue(80 * 2 ** 20);
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
  expect(memoryShortfall()).toContain('80 MB is free');
  platform.mockReturnValue('darwin');
  expect(memoryShortfall()).toBeNull();
});
