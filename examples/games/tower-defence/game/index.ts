// Tower defence: hold the gate against every wave.
// A bot plays the builder. Take over, and W, A, S and D move. Point at a plot within reach: a click
// or Q builds arrows, and E a cannon. The same on a tower raises its level.
import { toTicks } from 'isorama/game';
import { builder } from './builder';
import { brute, creep, Lane, runner } from './creeps';
import { CREEPS, DEFENDERS, defineGame } from './setup';
import { ArrowTower, Cannon, Plot } from './towers';
import { sendCreep, startWave } from './waves';

const FIRST_WAVE_SECONDS = 4;

export default defineGame({
  nodes: { Lane, Plot, ArrowTower, Cannon },
  roles: { builder, creep, runner, brute },
  // None of the built-in games is needed, and only this one's endings end a match.
  packs: [],
  config: { 'match.endsOnWin': false },
  presets: {
    gentle: { 'game.lives': 20, 'game.growth': 0.2 },
    siege: { 'game.waves': 12, 'game.gold': 300 },
  },

  // Timers give these signals.
  signals: ['waveDue', 'creepDue'],
  on: { waveDue: startWave, creepDue: sendCreep },
  start: (world) => void world.after(toTicks(FIRST_WAVE_SECONDS), 'waveDue'),

  tick(world) {
    const { lives, wave, toCome } = world.state;
    const isClear = toCome === 0 && world.units(creep).length === 0;
    if (lives <= 0) world.end({ ending: 'overrun', winner: CREEPS });
    else if (wave >= world.settings.waves && isClear)
      world.end({ ending: 'held', winner: DEFENDERS });
  },

  hud: ({ state, settings }) => ({
    Lives: state.lives,
    Gold: state.gold,
    Wave: `${state.wave} of ${settings.waves}`,
  }),
});
