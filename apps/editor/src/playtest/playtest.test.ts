import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness/files';
import { playJob, type Runner } from '@isorama/match/playtest';
import { objectRef, openScene, setProperty } from '@isorama/scene';
import { expect, test } from 'vitest';
import { Playtest } from './playtest';

const inline = (): Runner => ({ ahead: 1, play: async (job) => playJob(job), close() {} });

async function duel() {
  const files = { read: (path: string) => readFile(join(repoRoot, 'examples', path)) };
  const scene = await openScene(files, 'scenes/duel.tmj');
  const playtest = new Playtest(scene);
  playtest.state.setState({ seeds: 10 });
  const setCount = (count: number) =>
    scene.edit('Count', (tx) => setProperty(tx, objectRef(2), 'count', count));
  return { scene, playtest, setCount };
}

test('a run is compared with the last one of another version of the level', async () => {
  const { playtest, setCount } = await duel();
  const headline = async () => (await playtest.start(inline))?.comparison?.headline;
  expect(await headline()).toBeUndefined();
  expect(await headline()).toBeUndefined();
  setCount(3);
  expect(await headline()).toMatch(/more than noise, over 10 matches/);
  playtest.state.setState({ seeds: 2 });
  expect(await headline()).toMatch(/within noise, over 2 matches/);
  playtest.state.setState({ limitSeconds: 1 });
  expect(await headline()).toMatch(/another time limit/);
});

test('cancelling keeps the matches that are done, and closes the workers', async () => {
  const { playtest } = await duel();
  let closed = false;
  const cancelling = (): Runner => ({
    ahead: 1,
    async play(job) {
      if (job.seed === 4) playtest.cancel();
      return playJob(job);
    },
    close: () => void (closed = true),
  });
  expect(await playtest.start(cancelling)).toBeUndefined();
  const { run, progress } = playtest.state.getState();
  expect([run?.summary.matches, progress, closed, playtest.isRunning]).toEqual([
    3,
    undefined,
    true,
    false,
  ]);
});

test('a scene that cannot be played says why, once', async () => {
  const { scene, playtest } = await duel();
  scene.edit('Empty', (tx) => [1, 2].forEach((id) => tx.remove(objectRef(id))));
  await expect(playtest.start(inline)).rejects.toThrow(/No one is in this scene/);
  expect(playtest.isRunning).toBe(false);
});
