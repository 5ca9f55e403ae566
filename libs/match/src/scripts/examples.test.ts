import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness';
import { compile, openScene } from '@isorama/scene';
import { expect, test } from 'vitest';
import { Timeline } from '../history/timeline';
import { Match } from '../match';
import { readReplay, writeReplay } from '../replay/file';
import { matchOf, playReplay } from '../replay/play';

const files = { read: (path) => readFile(join(repoRoot, 'examples', path)) };
const levelOf = async (name) => compile(await openScene(files, `scenes/${name}.tmj`));

/** What each scout did, by its name. */
function deeds(level, ticks) {
  const byName = {};
  const note = (name, deed) => (byName[name] ??= []).push(deed);
  const match = new Match(
    { level },
    { onScriptLog: (line) => note(line.name, `${line.level} ${line.text}`) },
  );
  const { observation } = match.sim;
  const names = new Map(
    observation
      .units()
      .flatMap(({ id, role, node }) => (role === 'scout' ? [[id, node.name]] : [])),
  );
  while (match.tick < ticks && !match.over) {
    for (const { unit, action } of match.step()) if (action) note(names.get(unit), action);
    for (const { type, unit, by, kind } of observation.events) {
      if (type === 'death' && names.has(by)) note(names.get(by), 'kill');
      if (type === 'death' && names.has(unit)) note(names.get(unit), 'death');
      if (type === 'pickup' && names.has(unit)) note(names.get(unit), kind);
    }
  }
  expect(
    Object.values(byName)
      .flat()
      .filter((deed) => deed.startsWith('error')),
  ).toEqual([]);
  return byName;
}

test('the three bots of scout do as their names say', async () => {
  const { Patrol, Scavenger, Ambusher } = deeds(await levelOf('scout'), 4 * 3600);
  expect([...Patrol, ...Scavenger, ...Ambusher]).not.toContain('death');
  expect(Patrol).toEqual(expect.arrayContaining(['walk', 'turn', 'fire', 'kill']));
  expect(Scavenger).toEqual(expect.arrayContaining(['weapon', 'draw', 'ammo', 'armour', 'kill']));
  expect(Ambusher).toEqual(expect.arrayContaining(['crouch', 'jump', 'reload', 'kill']));
});

test('the sentry of outpost fights', async () => {
  expect(deeds(await levelOf('outpost'), 2 * 3600).Scout).toContain('fire');
});

test.each(['scout', 'outpost'])('%s can be scrubbed, branched and replayed', async (name) => {
  const timeline = new Timeline(new Match({ level: await levelOf(name) }));
  const { match } = timeline;
  const hashAt = (tick) => {
    timeline.seek(tick);
    while (match.tick < tick) timeline.step();
    return match.sim.hash();
  };
  const ticks = [333, 900, 1200];
  const hashes = ticks.map(hashAt);
  expect(ticks.map(hashAt)).toEqual(hashes);

  // Playing on from the end takes up the same scripts, and a branch runs them again.
  const later = hashAt(1500);
  timeline.seek(500);
  timeline.branch();
  expect(hashAt(1500)).toBe(later);

  const replay = readReplay(new TextEncoder().encode(writeReplay(timeline.toReplay())), name);
  expect(playReplay(replay, { verify: true }).result().hash).toBe(later);
  expect(matchOf(replay, true).run(1500).hash).toBe(later);
});

const manual = readFileSync(join(repoRoot, 'docs/scripts.md'), 'utf8');
const lessons = [...manual.matchAll(/```ts\r?\n(.*?)```/gs)].map(([, code]) => code);

test.each([
  [0, ['info Reached Gate', 'info Reached Yard']],
  [1, ['info Fired', 'kill']],
  [2, ['info Falling back', 'crouch', 'stand']],
])('step %i of the tutorial plays', async (index, expected) => {
  const scout = await levelOf('scout');
  const level = {
    ...scout,
    config: { 'enemies.damage': 0 },
    units: [{ ...scout.units[0], name: 'Guard', script: 'guard.ts' }],
    scripts: { 'guard.ts': lessons[index] },
  };
  expect(lessons).toHaveLength(3);
  expect(deeds(level, 1800).Guard).toEqual(expect.arrayContaining(expected));
});
