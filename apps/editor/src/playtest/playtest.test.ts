import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness/files';
import { playJob, type Runner } from '@isorama/playtest';
import { compile, objectRef, openScene, setProperty } from '@isorama/scene';
import { expect, test } from 'vitest';
import { isStale, Playtest } from './playtest';

const inline = (): Runner => ({ ahead: 1, play: async (job) => playJob(job), close() {} });

/** Has `act` happen as the match with this seed starts. */
const interrupted = (seed: number, act: () => void) => (): Runner => ({
  ...inline(),
  async play(job) {
    if (job.seed === seed) act();
    return playJob(job);
  },
});

async function duel() {
  const files = { read: (path: string) => readFile(join(repoRoot, 'examples', path)) };
  const scene = await openScene(files, 'scenes/duel.tmj');
  const playtest = new Playtest(scene);
  playtest.state.setState({ seeds: 10 });
  const setCount = (count: number, id = 2) =>
    scene.edit('Count', (tx) => setProperty(tx, objectRef(id), 'count', count));
  const cancelAt = (seed: number) => playtest.start(interrupted(seed, () => playtest.cancel()));
  return { scene, playtest, setCount, cancelAt };
}

test('a run is compared with the last one of another version of the level', async () => {
  const { playtest, setCount } = await duel();
  const headline = async () => (await playtest.start(inline))?.comparison?.headline;
  setCount(3, 1);
  expect(await headline()).toBeUndefined();
  expect(await headline()).toBeUndefined();
  setCount(8);
  expect(await headline()).toMatch(/more than noise, over 10 matches/);
  playtest.state.setState({ seeds: 2 });
  expect(await headline()).toMatch(/too soon to tell, over 2 matches/);
  playtest.state.setState({ limitSeconds: 1 });
  expect(await headline()).toMatch(/another time limit/);
});

test('a cancelled, shorter or otherwise limited run does not replace the baseline', async () => {
  const { playtest, setCount, cancelAt } = await duel();
  const run = async (seeds: number, limitSeconds = 600) => {
    playtest.state.setState({ seeds, limitSeconds });
    return (await playtest.start(inline))!;
  };
  setCount(3, 1);
  const first = await run(12);
  await run(2);
  await cancelAt(2);
  setCount(2);
  await run(3);
  await run(12, 1);
  playtest.state.setState({ seeds: 20, limitSeconds: 600 });
  setCount(1);
  await cancelAt(14);
  setCount(8);
  const { comparison, summary } = await run(12);
  expect(comparison?.headline).toMatch(/more than noise, over 12 matches/);
  expect(comparison?.changes[0]).toMatchObject({
    title: 'Blue corner wins',
    before: first.summary.endings[0].rate.value,
    after: summary.endings[0].rate.value,
    kind: 'real',
  });
});

test('a cancelled run is the baseline for want of another, over the seeds that it has', async () => {
  const { playtest, setCount, cancelAt } = await duel();
  await cancelAt(4);
  setCount(2);
  expect((await playtest.start(inline))?.comparison?.headline).toMatch(/too soon to tell, over 3/);
});

test('results are stale just while the scene plays otherwise, and keep the scene as it was', async () => {
  const { scene, playtest, setCount } = await duel();
  const stale = async () => (await playtest.review(), isStale(playtest.state.getState()));
  playtest.state.setState({ seeds: 2 });
  const played = await compile(scene);
  await playtest.start(interrupted(2, () => setCount(2)));
  expect(await stale()).toBe(true);
  await playtest.showEarlier();
  expect(await compile(playtest.state.getState().earlier!)).toEqual(played);

  scene.history.undo();
  expect(await stale()).toBe(false);
  expect(playtest.state.getState().earlier).toBeUndefined();
  scene.edit('Note', (tx) => setProperty(tx, objectRef(2), 'note', 'Not for the sim'));
  expect(await stale()).toBe(false);
  setCount(-1);
  expect(await stale()).toBe(true);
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

test('it stops once the verdict is settled, however many matches are played at once', async () => {
  const { playtest, setCount } = await duel();
  setCount(4, 1);
  playtest.state.setState({ seeds: 500, untilSettled: true });
  for (const ahead of [1, 7]) {
    const { stoppedEarly, tally, summary } = (await playtest.start(() => ({
      ...inline(),
      ahead,
    })))!;
    expect([stoppedEarly, tally.endings.length, summary.verdict.kind]).toEqual([
      true,
      20,
      'biased',
    ]);
  }
});
