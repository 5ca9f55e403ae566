import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness/files';
import { playJob, type Job, type Runner } from '@isorama/playtest';
import { matchFigure } from '@isorama/playtest/tuning';
import { objectRef, openScene, setProperty } from '@isorama/scene';
import { expect, test } from 'vitest';
import { Search } from './search';
import { usualRange } from './tunable';

/** Its matches stop as they begin, and last a second for each unit of the red squad. */
const counting = (onJob?: (job: Job) => void) => (): Runner => ({
  ahead: 2,
  close() {},
  async play(job) {
    onJob?.(job);
    return { ...playJob(job), ticks: 60 * job.level.spawners[1].count! };
  },
});

async function gate(name = 'count') {
  const files = { read: (path: string) => readFile(join(repoRoot, 'examples', path)) };
  const scene = await openScene(files, 'scenes/gate-fair.tmj');
  const write = (tx, value: number) => setProperty(tx, objectRef(2), name, value);
  const tunable = { label: 'Count', isWhole: true, write };
  const limits = { low: 1, high: 12, mostMatches: 500, ticks: 0 };
  const request = { tunable, figure: matchFigure('seconds')!, target: 8, ...limits };
  return { scene, request, search: new Search(scene) };
}

test('a search leaves the scene as it is, and its answer is one undo step', async () => {
  const { scene, request, search } = await gate();
  const before = scene.serialize();
  await search.start(request, counting());
  const { result, curve, isRunning } = search.state.getState();
  expect([result?.outcome, result?.best?.values, isRunning]).toEqual(['reached', [8], false]);
  expect(curve.map(({ figure }) => figure.value)).toEqual(curve.map(({ at }) => at));
  expect([scene.serialize(), scene.dirty]).toEqual([before, false]);

  search.apply();
  expect(scene.history.steps.map(({ name }) => name)).toEqual(['Tune count']);
  expect(scene.resolve(scene.object(2)!).properties.value('count')).toBe(8);
  scene.history.undo();
  expect(scene.serialize()).toBe(before);
});

test('a cancel, or a change to the scene, ends it with nothing to apply', async () => {
  const { scene, request, search } = await gate();
  await search.start(
    request,
    counting(({ seed }) => seed === 5 && search.cancel()),
  );
  search.apply();
  expect([search.state.getState().result, scene.dirty]).toEqual([undefined, false]);

  const edit = () => scene.edit('Team', (tx) => setProperty(tx, objectRef(1), 'team', 2));
  await search.start(
    request,
    counting(({ seed }) => seed === 5 && edit()),
  );
  expect(search.state.getState()).toMatchObject({
    isRunning: false,
    fault: expect.stringContaining('has changed'),
  });
});

test.each([
  ['note', {}, 'has no part in a match'],
  ['count', { low: 12 }, 'from a lower value to a higher one'],
  ['count', { low: -3 }, 'count must be a whole number from 0'],
])('%s with %j is refused', async (name, changes, message) => {
  const { request, search } = await gate(name);
  await search.start({ ...request, ...changes }, counting());
  expect(search.state.getState().fault).toContain(message);
});

test.each([
  [{ value: 5, isWhole: true, min: 0 }, [2, 15]],
  [{ value: 0.3, min: 0, max: 1 }, [0, 1]],
  [{ value: -8 }, [-24, -2]],
  [{ min: 0, max: 7, isWhole: true }, [0, 7]],
])('the range that is offered for %j is %j', (number, range) => {
  expect(usualRange({ label: '', write() {}, ...number })).toEqual(range);
});
