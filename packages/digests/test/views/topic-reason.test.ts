import { expect, test } from 'vitest';
import { topicReason } from '../../src/views/topic-reason.ts';

const reason = (phrases: string[], score = 0.9) =>
  topicReason({ name: 'Automatic moth counting', score, phrases }, 'Lamp-2: A Camera Trap');

test.each([
  [['light traps', 'wing beats', 'night flight'], ': “light traps”, “wing beats”'],
  [['Moth Counting', 'AMC', 'Graph-AMC'], ''],
  [['Wing Beat Ratio', 'WBR', 'LIDAR'], ': “Wing Beat Ratio”, “LIDAR”'],
  [['WBR', 'wing beat ratio'], ': “WBR”'],
  [['Lamp-2', 'Insects', 'light traps'], ': “light traps”'],
  [['飞蛾'], ': “飞蛾”'],
])('of %j, a reason gives only what is news', (phrases, ending) => {
  expect(reason(phrases)).toBe(`Clear topic match${ending}`);
});

test('a doubtful tag says that it is', () => {
  expect(reason(['light traps'], 0.55)).toBe('Borderline topic match: “light traps”');
});
