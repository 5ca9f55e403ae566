// Stealth: take all the loot from the manor, and reach the exit before dawn.
// A bot plays the thief. Take over, and W, A, S and D move, space runs or creeps, and Q throws a coin.
import { TICKS_PER_SECOND } from 'isorama/game';
import { Bell, isAlarmOn } from './bell';
import { guard, Patrol } from './guard';
import { Coin, Exit, Loot } from './loot';
import { defineGame, GUARDS, type World } from './setup';
import { thief } from './thief';

const secondsToDawn = (world: World) => world.settings.nightSeconds - world.tick / TICKS_PER_SECOND;

export default defineGame({
  nodes: { Patrol, Bell, Loot, Exit, Coin },
  roles: { guard, thief },
  // None of the built-in games is needed, and only this one's endings end a match.
  packs: [],
  config: { 'match.endsOnWin': false },
  presets: {
    sleepy: { 'game.sightRange': 380, 'game.noticeSeconds': 1.2 },
    watchful: { 'game.sightDegrees': 110, 'game.noticeSeconds': 0.3 },
  },

  // The other endings are a guard's `caught`, and the exit's `escaped`.
  tick(world) {
    if (secondsToDawn(world) <= 0) world.end({ ending: 'dawn', winner: GUARDS });
  },

  hud: (world) => ({
    Loot: `${world.state.stolen} of ${world.state.stolen + world.nodes(Loot).length}`,
    Coins: world.state.coins,
    Alarm: isAlarmOn(world) ? 'ringing' : 'quiet',
    Dawn: `${Math.ceil(Math.max(0, secondsToDawn(world)))} s`,
  }),
});
