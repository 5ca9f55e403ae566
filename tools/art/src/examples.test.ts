import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness';
import { Match } from '@isorama/match';
import { checkScene, compile, openScene, tiledClasses } from '@isorama/scene';
import type { Level } from '@isorama/packs/level';
import { NAV_KINDS, type TilePoint } from '@isorama/sim-core/level';
import { expect, test } from 'vitest';

const examples = join(repoRoot, 'examples');
const open = (path: string) => openScene({ read: (file) => readFile(join(examples, file)) }, path);
const levelOf = async (name: string) => compile(await open(`scenes/${name}.tmj`));

function isOpen({ grid }: Level, { x, y }: TilePoint): boolean {
  return NAV_KINDS[grid!.cells[Math.floor(y) * grid!.width + Math.floor(x)]] === 'open';
}

test.each([
  'arena',
  'bridge',
  'crypt',
  'duel',
  'dungeon',
  'outpost',
  'scout',
  'skirmish',
  'tollhouse',
])('%s passes the level check', async (name) => {
  expect(await checkScene(await open(`scenes/${name}.tmj`))).toEqual([]);
});

test.each(['duel', 'skirmish'])('%s is the same after half a turn', async (name) => {
  const level = await levelOf(name);
  const { cells, width, height } = level.grid!;
  expect(cells.toReversed()).toEqual(cells);
  const nodes = [...level.spawners, ...level.buildings, ...level.commanders];
  const places = nodes.map(({ x, y, team }) => [x, y, team].join());
  const turned = nodes.map(({ x, y, team }) =>
    [width - x, height - y, team === undefined ? team : 1 - team].join(),
  );
  expect(places.length).toBeGreaterThan(1);
  expect(turned.sort()).toEqual(places.sort());
});

test.each(['bridge', 'outpost'])('each station in %s can be entered from a side', async (name) => {
  const level = await levelOf(name);
  const stations = level.furniture.filter(({ job }) => job !== 'none');
  const shutIn = stations.filter(({ x, y }) =>
    [-1, 1].every(
      (step) => !isOpen(level, { x: x + step, y }) && !isOpen(level, { x, y: y + step }),
    ),
  );
  expect(stations.length).toBeGreaterThan(3);
  expect(shutIn).toEqual([]);
});

test('bridge has more crew than stations', async () => {
  const { units, furniture } = await levelOf('bridge');
  const crew = units.filter(({ role }) => role === 'crew');
  expect(crew.length).toBeGreaterThan(furniture.filter(({ job }) => job !== 'none').length);
});

test('in tollhouse the bot goes upstairs, over the bridge and up the ladder, and a patrol passes under', async () => {
  const match = new Match({ level: await levelOf('tollhouse'), seed: 1 });
  const places = { house: [1, 1, 8, 8], bridge: [13, 8, 15, 10], lookout: [21, 13, 25, 17] };
  const visits = new Set<string>();
  while (!match.over && match.tick < 6000) {
    match.run(match.tick + 10);
    const { units, player } = match.sim.frame();
    for (let index = 0; index < units.count; index++) {
      const [x, y] = [units.x[index], units.y[index]];
      const who = units.id[index] === player ? 'bot' : 'monster';
      for (const [place, [left, top, right, bottom]] of Object.entries(places)) {
        if (x > left && x < right && y > top && y < bottom)
          visits.add(`${who} ${place} ${units.floor?.[index]}`);
      }
    }
  }
  const upstairs = [...visits].filter((visit) => /^bot .* 1$/.test(visit));
  expect(upstairs).toEqual(['bot house 1', 'bot bridge 1', 'bot lookout 1']);
  expect([visits.has('monster bridge 0'), match.result().winner]).toEqual([true, 0]);
});

test('the Tiled project has the current node classes (`vitest -u` renews them)', async () => {
  const project = { folders: ['.'], propertyTypes: tiledClasses() };
  await expect(`${JSON.stringify(project, null, 2)}\n`).toMatchFileSnapshot(
    join(examples, 'examples.tiled-project'),
  );
});
