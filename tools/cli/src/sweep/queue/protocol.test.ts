import { createLevel } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { jobFromJson, jobToJson } from './protocol';

const job = { level: createLevel({ scripts: { 'a.ts': '' } }), config: {}, seed: 1, ticks: 60 };
const sent = JSON.parse(JSON.stringify(jobToJson(job)));

test('a worker takes a job with scripts only if it allows them, whichever queue it came on', () => {
  expect(jobFromJson(sent, true)).toEqual(job);
  expect(() => jobFromJson(sent, false)).toThrow(/--allow-scripts/);
});

test('a worker refuses a job that is damaged, or is for other rules', () => {
  expect(() => jobFromJson({ ...sent, ticks: -1 }, true)).toThrow(/damaged: ticks/);
  expect(() => jobFromJson({ ...sent, version: '0.0' }, true)).toThrow(/job is for 0\.0/);
  expect(() => jobFromJson(null, true)).toThrow(/version/);
});
