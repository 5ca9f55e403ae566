import { toTicks, type Signal } from 'isorama/game';
import { Lane } from './creeps';
import type { World } from './setup';

const CREEP_GAP_TICKS = 36;

/** The roles that a wave draws from. Later waves have more kinds. */
const rolesOf = (wave: number) => [
  ...['creep', 'creep', 'creep'],
  ...(wave >= 2 ? ['runner', 'runner'] : []),
  ...(wave >= 4 ? ['brute'] : []),
];

/** Sets a timer for each creep of the next wave, and one for the wave after it. */
export function startWave(world: World): void {
  const wave = ++world.state.wave;
  const size = 5 + wave * 2;
  for (let place = 0; place < size; place++)
    world.after(place * CREEP_GAP_TICKS, 'creepDue', { role: world.pick(rolesOf(wave)), wave });
  world.state.toCome += size;
  if (wave < world.settings.waves) world.after(toTicks(world.settings.waveSeconds), 'waveDue');
}

export function sendCreep(world: World, { role, wave }: Signal & { role: string; wave: number }) {
  world.state.toCome--;
  const lane = world.pick(world.nodes(Lane).filter((one) => one.properties.firstWave <= wave));
  if (!lane) return;
  const creep = world.spawn(role, lane, { properties: { lane } });
  creep.maxHealth *= 1 + world.settings.growth * (wave - 1);
}
