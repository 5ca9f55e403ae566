import { CommanderController, type CommanderJob, type Thinker } from '@isorama/bot-ai';
import { Match } from '@isorama/match';
import { spawnerProperties, type Level } from '@isorama/packs';

/** A skirmish that cannot end, where each team starts with `size` soldiers and soon replaces any. */
export function armiesOf(level: Level, size: number): Match {
  const spawners = level.buildings.flatMap(({ key, name, x, y, team }) => {
    const army = { role: 'soldier', team, count: size, maxRadius: 7, respawn: false };
    return team === undefined ? [] : { key, name, x, y, ...spawnerProperties.parse(army) };
  });
  return new Match({
    level: { ...level, spawners },
    config: {
      soldiers: { limit: size },
      buildings: { health: 1e9, trainSeconds: 0 },
      commanders: { soldierSeconds: 15 / size, attackOdds: 0, wantedBuildings: 0 },
    },
  });
}

/** The same level with open ground added, to `side` cells a side. */
export function widened(level: Level, side: number): Level {
  if (!level.grid) return level;
  const { width, height, cells: old } = level.grid;
  const cells = new Uint8Array(side * side);
  for (let row = 0; row < height; row++)
    cells.set(old.subarray(row * width, (row + 1) * width), row * side);
  return { ...level, grid: { ...level.grid, width: side, height: side, cells } };
}

/** A commander for team 0 that only watches a match, and the jobs that it has been given. */
export function onlooker(): { commander: CommanderController; jobs: CommanderJob[] } {
  const jobs: CommanderJob[] = [];
  const thinker: Thinker = {
    offer: (job) => jobs.push(job) > 0,
    busy: undefined,
    failure: undefined,
  };
  return { commander: new CommanderController(0, { thinker }), jobs };
}
