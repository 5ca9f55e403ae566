import { MAX_SPAWNED, toTicks, usualQuota, type Spawner } from '@isorama/sim-core';
import type { LogicSpawner } from './level';
import { emit } from './signals';
import type { LogicWorld, Waves } from './world';

const settingsOf = ({ node }: Spawner) => node as Spawner['node'] & LogicSpawner;

/** Takes charge of each spawner that has waves, waits to be started, or is wired. */
export function adoptSpawners(world: LogicWorld): void {
  const { state, board } = world;
  const before = state.waves;
  state.waves = new Map();
  for (const spawner of state.spawners) {
    const node = settingsOf(spawner);
    const { key } = node;
    const isOn = board.startsAtOnce(node);
    const kept = spawner.plan && before.get(key);
    spawner.plan = undefined;
    if (isOn && !node.waves && !board.hasLinksFrom(key) && !board.hasLinksTo(key)) continue;
    // One that was spawning already, as when it is wired during play, has sent its first wave.
    const quota = spawner.accounted;
    const waves = kept ?? { sent: Number(quota > 0), quota, isFighting: quota > 0, nextAt: 0 };
    const wasTold = kept?.wasTold ?? false;
    const adopted = { ...waves, wasTold, isOn: wasTold && kept ? kept.isOn : isOn };
    state.waves.set(key, adopted);
    plan(world, spawner, adopted);
  }
}

/** Sends the next wave if that is due, and tells the spawner how many to make. */
function plan(world: LogicWorld, spawner: Spawner, waves: Waves): void {
  const node = settingsOf(spawner);
  const usual = usualQuota(world, spawner);
  if (!node.waves) {
    spawner.plan = { quota: waves.isOn ? usual : 0, respawn: node.respawn };
    return;
  }
  const isDue = waves.isOn && !waves.isFighting && world.state.tick >= waves.nextAt;
  if (isDue && hasWavesLeft(spawner, waves)) {
    waves.quota += Math.min(MAX_SPAWNED, usual + waves.sent++ * (node.waveGrowth ?? 0));
    waves.isFighting = true;
  }
  spawner.plan = { quota: waves.isOn ? waves.quota : 0, respawn: false };
}

const hasWavesLeft = (spawner: Spawner, { sent }: Waves) => sent < (settingsOf(spawner).waves ?? 0);

export function actOnSpawner({ state }: LogicWorld, key: string, action: string): boolean {
  const waves = action === 'start' || action === 'stop' ? state.waves.get(key) : undefined;
  if (waves) Object.assign(waves, { isOn: action === 'start', wasTold: true });
  return waves !== undefined;
}

const inCharge = ({ state }: LogicWorld, visit: (spawner: Spawner, waves: Waves) => void) => {
  for (const spawner of state.waves.size > 0 ? state.spawners : []) {
    const waves = state.waves.get(spawner.node.key);
    if (waves) visit(spawner, waves);
  }
};

/** Signals for each spawner whose units have all died. */
export function watchSpawners(world: LogicWorld): void {
  inCharge(world, (spawner, waves) => {
    const node = settingsOf(spawner);
    if (!node.waves && spawner.alive > 0) waves.isFighting = true;
    const isAllOut = !node.waves || spawner.accounted >= waves.quota;
    if (!waves.isFighting || spawner.alive > 0 || !isAllOut) return;
    waves.isFighting = false;
    waves.nextAt = world.state.tick + toTicks(node.waveSeconds ?? 0);
    if (node.waves) emit(world, node, 'waveCleared');
    if (!hasWavesLeft(spawner, waves)) emit(world, node, 'cleared');
  });
}

export const planSpawners = (world: LogicWorld): void =>
  inCharge(world, (spawner, waves) => plan(world, spawner, waves));

/** Whether a team has a wave to come, or a spawner that has yet to be started. */
export function awaitsWave(world: LogicWorld, team: number): boolean {
  let awaits = false;
  inCharge(world, (spawner, waves) => {
    const isDormant = !spawner.hasSpawned && !waves.isOn;
    awaits ||= spawner.team === team && (isDormant || (waves.isOn && hasWavesLeft(spawner, waves)));
  });
  return awaits;
}
