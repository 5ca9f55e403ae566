import { createLevel, spawnerProperties } from '@isorama/packs';
import { expect, test } from 'vitest';
import { HangDetector, LOOK_MS } from './hang-detector';
import { timeLimitsOf } from './limits';

/** Seconds until it calls a hang, when each step needs `stepMs` and the match has a share of a core. */
function secondsToHang(stepMs, share) {
  const detector = new HangDetector();
  for (let ms = 0; ms < 3_600_000; ms += LOOK_MS)
    if (detector.isHung(Math.floor((ms * share) / stepMs), ms * share, 10_000))
      return Math.round(ms / 1000);
  return Infinity;
}

test('a long match with slow steps is no hang, however busy the machine', () => {
  for (const share of [1, 0.2, 0.02]) expect(secondsToHang(9000, share)).toBe(Infinity);
});

test('a step that never ends is found by its processor time, or else by its sleep', () => {
  expect([1, 0.1, 0.001].map((share) => secondsToHang(Infinity, share))).toEqual([10, 100, 30]);
});

test('a large match gets more time for a step', () => {
  const grid = { x: 0, y: 0, width: 1000, height: 1000, cells: new Uint8Array(1e6) };
  const spawners = [
    { key: '1', name: '', x: 0, y: 0, ...spawnerProperties.parse({ count: 3000 }) },
  ];
  const config = { scouts: { stepBudget: 1e8 } };
  expect(timeLimitsOf({ level: createLevel() })).toEqual({ turnMs: 10_000, tickMs: 60_000 });
  expect(timeLimitsOf({ level: createLevel({ grid, spawners }), config })).toEqual({
    turnMs: 1_200_000,
    tickMs: 720_000,
  });
});
