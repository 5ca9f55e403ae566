import { createLevel } from '@isorama/packs';
import { expect, test, vi } from 'vitest';
import { LevelCache } from './level-cache';
import { jobFromJson, jobToJson, LEVEL_MISSING, levelToText } from './protocol';

const level = createLevel({ scripts: { 'a.ts': '' } });
const job = { config: {}, seed: 1, ticks: 60 };
const sent = JSON.parse(JSON.stringify(jobToJson({ ...job, level }, 'one')));
const holding = (text) => ({ get: vi.fn(async () => text) });

test('a worker takes a level with scripts only if it allows them, whichever queue it came on', async () => {
  const redis = holding(levelToText(level));
  expect(jobFromJson(sent)).toEqual({ ...job, levelId: 'one' });
  expect(await new LevelCache(redis, true).levelOf('one')).toEqual(level);
  await expect(new LevelCache(redis, false).levelOf('one')).rejects.toThrow(/--allow-scripts/);
});

test('a worker refuses a job that is damaged, or is for other rules', async () => {
  expect(() => jobFromJson({ ...sent, ticks: -1 })).toThrow(/damaged: ticks/);
  expect(() => jobFromJson({ ...sent, version: '0.0' })).toThrow(/job is for 0\.0/);
  expect(() => jobFromJson(null)).toThrow(/version/);
  await expect(new LevelCache(holding('{}'), true).levelOf('one')).rejects.toThrow(/damaged: name/);
});

test('a worker fetches a level once, unless it was missing or many others have come since', async () => {
  const redis = holding(levelToText(level));
  const levels = new LevelCache(redis, true);
  redis.get.mockResolvedValueOnce(null);
  await expect(levels.levelOf('one')).rejects.toThrow(LEVEL_MISSING);
  const first = await levels.levelOf('one');
  expect(await levels.levelOf('one')).toBe(first);
  for (let other = 0; other < 20; other++) await levels.levelOf(`${other}`);
  expect(await levels.levelOf('one')).not.toBe(first);
});
