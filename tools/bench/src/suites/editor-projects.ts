import { launchBrowser, repoRoot, scratchFolder } from '@isorama/harness';
import { join } from 'node:path';
import { writeLevel, type Load } from '../editor/projects';
import { measureWorkday, type Cost } from '../editor/workday';
import { printTable } from '../measure';

const USUAL: Load = { side: 128, objects: 1000, tileLayers: 4, instances: 30, files: 300 };

/** With no load, it is the examples' arena. */
const PROJECTS: Record<string, Load | undefined> = {
  arena: undefined,
  usual: USUAL,
  '10× cells': { ...USUAL, side: 405 },
  '10× objects': { ...USUAL, objects: 10_000 },
  '10× layers, instances': { ...USUAL, tileLayers: 40, instances: 300 },
  '3 storeys': { ...USUAL, storeys: 3 },
  '30 storeys': { ...USUAL, storeys: 30 },
  '10× files': { ...USUAL, files: 3000 },
};

export async function run(): Promise<void> {
  const browser = await launchBrowser();
  const columns: [string, Record<string, Cost>][] = [];
  try {
    for (const [name, load] of Object.entries(PROJECTS)) {
      // Each takes a minute or more, most of it in waiting for the editor to fall quiet.
      console.error(`Measuring ${columns.length + 1} of ${Object.keys(PROJECTS).length}: ${name}`);
      const project = scratchFolder(join(repoRoot, 'examples'));
      const path = load ? writeLevel(project.path, load) : 'scenes/arena.tmj';
      columns.push([
        name,
        await measureWorkday(browser, project.path, path).finally(project.remove),
      ]);
    }
  } finally {
    await browser.close();
  }

  const print = (title: string, figure: keyof Cost) => {
    const steps = Object.entries(columns[0][1]).filter(([, cost]) => !isNaN(cost[figure]));
    printTable(
      steps.map(([step]) => ({
        [title]: step,
        ...Object.fromEntries(columns.map(([name, costs]) => [name, costs[step][figure]])),
      })),
    );
  };
  const { side, objects, tileLayers, instances, files } = USUAL;
  console.log(
    `The usual project has ${files} more files than the examples, and a level of ${side}×${side} ` +
      `cells, ${tileLayers} tile layers, ${objects} objects and ${instances} instances.\n`,
  );
  print('Main thread, ms of CPU', 'busyMs');
  print('Wait, ms', 'wallMs');
}
