import { expect, test } from 'vitest';
import { withFieldsAsSubjects } from '../src/field-names.ts';

test('a field becomes its subject only where the two mean the same', () => {
  expect(withFieldsAsSubjects('Robotics, graphics and electronics')).toBe(
    'Robot, graphics and electronics',
  );
});
