// A project's game and view, as their files have them.

export const GAME = `
import { defineGame, defineRole } from 'isorama/game';

const walker = defineRole({
  extends: 'survivor',
  keys: { q: 'shout', left: 'point' },
  actions: {
    shout: (self, world) => world.emit('shout'),
    point: (self, world, { at }) => world.emit('point', { at }),
  },
});

export default defineGame({
  roles: { walker },
  signals: ['shout', 'point', 'count', 'farewell', 'fault'],
  state: () => ({ counted: 0 }),
  on: { count: (world) => void world.state.counted++ },
  commands: {
    count(world, { to }) {
      for (let n = 0; n < to; n++) world.after(n, 'count', { n });
    },
    fault: (world, data) => world.emit('fault', data),
    resign: (world) => void (world.state.resigns = true),
  },
  tick(world) {
    if (!world.state.resigns) return;
    world.emit('farewell');
    world.end({ ending: 'resigned' });
  },
});`;

export const VIEW = `
import { Actor, Color, ImageSource, vec } from 'excalibur';
import { defineView } from 'isorama/excalibur';
import blocks from './blocks.png';

const sheet = new ImageSource(blocks);
const title = document.createElement('h1');
const feet = vec(0.5, 1);

export default defineView({
  resources: [sheet],
  actors: {
    walker: () => new Actor({ width: 12, height: 100, anchor: feet, color: Color.Magenta }),
    Sign() {
      const sign = new Actor({ anchor: feet });
      sign.graphics.use(sheet.toSprite({ sourceView: { x: 192, y: 0, width: 64, height: 96 } }));
      return sign;
    },
  },
  start(scene) {
    title.textContent = '';
    title.style.cssText = 'position:fixed;top:0;margin:0';
    document.body.append(title);
    scene.add(new Actor());
    return () => title.remove();
  },
  on: {
    farewell: () => title.append('farewell '),
    fault(scene, { data: { fault } }) {
      if (fault === 'throw') throw new Error('Out of tune');
      while (fault === 'loop');
      scene.actorOf('Sign').on('preupdate', () => { throw new Error('Tripped'); });
    },
  },
  ended: (scene, { ending }) => title.append(ending),
});`;
