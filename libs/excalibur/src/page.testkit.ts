import * as ex from 'excalibur';
import { MatchScene } from '../../../dist/lib/excalibur.js';

// The page that match-scene.e2e.ts drives. It has the built package, and a clock that only `run` moves.

let seen = [];

async function start(url, options = {}) {
  kit.engine?.dispose();
  seen = [];
  const scene = new MatchScene(url, { zoom: 1, ...options });
  for (const name of ['signal', 'ended', 'exit', 'problem'])
    scene.on(name, (event) => seen.push([name, event]));
  const loader = new ex.DefaultLoader();
  const engine = new ex.Engine({
    ...{ width: 400, height: 400, antialiasing: false, suppressConsoleBootMessage: true },
    scenes: { level: { scene, loader }, menu: new ex.Scene() },
  });
  const clock = (engine.clock = engine.clock.toTestClock());
  Object.assign(kit, { engine, scene, loader });
  await engine.start('level');
  // Excalibur's loader lingers for half a second of its clock.
  while (!seen.isPlaying) {
    scene.once('frame', () => (seen.isPlaying = true));
    clock.step(100);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

function run(frames, ms = 1000 / 60) {
  kit.engine.clock.run(frames, ms);
  return kit.scene.frame.tick;
}

/** Where the player is, in tiles. */
function player() {
  const { units, player } = kit.scene.frame;
  const index = units.id.indexOf(player);
  return { x: units.x[index], y: units.y[index] };
}

const told = (wanted) => seen.filter(([name]) => name === wanted).map(([, event]) => event);

const kit = { ex, start, run, player, told };
Object.assign(window, { kit });
