import { TiledResource } from '@excaliburjs/plugin-tiled';
import { loadScene, type LoadedScene } from '@isorama/render-iso';
import { LOOKS, type Frame } from '@isorama/packs/frame';
import { POSES } from '@isorama/sim-core/frame';
import { Actor, CollisionType, Color, Engine, ImageSource, vec } from 'excalibur';

// Runs in Chromium. Both sides use the same stock engine, stepped by hand.

export type Side = 'isorama' | 'peer';

const engine = new Engine({
  width: 1280,
  height: 720,
  suppressConsoleBootMessage: true,
  antialiasing: false,
});
const clock = engine.clock.toTestClock();
engine.clock = clock;
const started = engine.start();
const gl = engine.canvas.getContext('webgl2');
const { camera } = engine.currentScene;
let loaded: LoadedScene | undefined;
let move: (frame: number) => void = (frame) =>
  (camera.pos = camera.pos.add(vec(frame % 2 ? 7 : 5, 3)));

let dress: (looks: string[]) => Promise<void>;

let drawCalls = 0;
const drawElements = gl?.drawElements.bind(gl);
if (gl) gl.drawElements = (...given) => void (drawCalls++, drawElements?.(...given));

/** Waits for the software rasteriser, and says whether the middle of the screen was drawn on. */
function drain(): boolean {
  const pixel = new Uint8Array(4);
  gl?.readPixels(640, 360, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return pixel[2] !== Color.ExcaliburBlue.b;
}

/** Milliseconds from the first request to the end of the first frame's script. */
async function load(side: Side, url: string, middleTile: number): Promise<number> {
  await started;
  const start = performance.now();
  if (side === 'isorama') {
    loaded = await loadScene(engine.currentScene, url);
    camera.pos = loaded.tileToWorld({ x: middleTile, y: middleTile });
  } else {
    const resource = new TiledResource(url, { strict: false });
    await resource.load();
    resource.addToScene(engine.currentScene);
    camera.pos = vec(0, middleTile * resource.map.tileheight);
  }
  clock.step(16);
  const elapsed = performance.now() - start;
  if (!drain()) throw new Error(`${side} drew nothing of ${url}`);
  return elapsed;
}

/** The script time of each of some frames. */
function frames(count: number): number[] {
  return Array.from({ length: count }, (_, frame) => {
    const start = performance.now();
    move(frame);
    clock.step(16);
    const elapsed = performance.now() - start;
    drain();
    return elapsed;
  });
}

function zoomTo(zoom: number): void {
  camera.zoom = zoom;
}

/** Units that all stay on screen, walk, and are sorted by depth. */
async function addCrowd(side: Side, count: number, middleTile: number): Promise<void> {
  const spread = (i: number, step: number) => middleTile + ((i * step) % 1) * 18 - 9;
  const homeX = Float64Array.from({ length: count }, (_, i) => spread(i, 0.754877666));
  const homeY = Float64Array.from({ length: count }, (_, i) => spread(i, 0.569840291));
  const stride = (i: number, frame: number) => (((i + frame) % 64) - 32) / 32;

  if (side === 'peer') {
    const image = new ImageSource('/maps/diamonds.png');
    await image.load();
    const sprite = image.toSprite({ sourceView: { x: 16, y: 0, width: 32, height: 32 } });
    const actors = Array.from(homeX, () => {
      const actor = new Actor({ collisionType: CollisionType.PreventCollision });
      actor.graphics.use(sprite);
      engine.add(actor);
      return actor;
    });
    move = (frame) =>
      actors.forEach((actor, i) => {
        const x = homeX[i] + stride(i, frame);
        actor.pos.setTo(camera.x + (x - homeY[i]) * 32, (x + homeY[i]) * 16);
        actor.z = actor.pos.y;
      });
    return;
  }

  const bytes = (value: number) => new Uint8Array(count).fill(value);
  const units: Frame['units'] = {
    ...{ count, x: homeX.slice(), y: homeY, lastX: homeX.slice(), lastY: homeY },
    ...{ look: bytes(LOOKS.indexOf('monster')), pose: bytes(POSES.indexOf('walk')) },
    ...{ role: bytes(1), rarity: bytes(0), team: bytes(1), poseSince: new Int32Array(count) },
    ...{ health: new Float32Array(count).fill(1), mana: new Float32Array(count).fill(-1) },
    animation: new Uint16Array(count),
    id: Int32Array.from(homeX, (_, i) => i + 1),
    facing: Uint8Array.from(homeX, (_, i) => i % 8),
  };
  const rest = {
    projectiles: [],
    effects: [],
    pickups: [],
    buildings: [],
    teams: [],
    roles: [],
    looks: [...LOOKS] as string[],
    animations: [''],
    ending: null,
  };
  move = (tick) => {
    units.lastX.set(units.x);
    for (let i = 0; i < count; i++) units.x[i] = homeX[i] + stride(i, tick);
    const frame = { tick, tileUnits: 100, units, ...rest, player: null, over: false, winner: null };
    loaded?.setFrame(frame, 0.5);
  };
  dress = async (names) => {
    rest.looks = [...new Set([...LOOKS, ...names])];
    units.look.set(units.id.map((id) => rest.looks.indexOf(names[id % names.length])));
    move(0);
    clock.step(16);
    await loaded?.settled();
  };
  await dress(['monster']);
}

/** Shares these looks out among the crowd, and gives the cost of some frames of it. */
async function crowdIn(names: string[], count: number) {
  await dress(names);
  frames(1);
  const start = performance.now();
  const before = drawCalls;
  const scriptMs = frames(count);
  const wholeMs = (performance.now() - start) / count;
  return { scriptMs, wholeMs, drawCalls: (drawCalls - before) / count };
}

const bench = { started, load, frames, zoomTo, addCrowd, crowdIn };
Object.assign(window, { bench });
export type Bench = typeof bench;
