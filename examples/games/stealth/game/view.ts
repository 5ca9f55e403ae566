// What the page adds to a match: sounds and effects. It changes nothing in the match itself.
import { Color, Font, FontUnit, Label, ScreenElement, TextAlign, vec } from 'excalibur';
import { defineView, type MatchScene } from 'isorama/excalibur';
import { chime } from './sounds';

const RED = Color.fromHex('#ff5a4f');
const OVER_ALL = 1e6;

/** Washes the screen in red for as long as the bell rings. */
function alarmLight(scene: MatchScene): ScreenElement {
  const light = new ScreenElement({ z: OVER_ALL });
  light.graphics.forceOnScreen = true;
  light.graphics.onPostDraw = (context) => {
    if (scene.hud.Alarm !== 'ringing') return;
    const { width, height } = scene.engine.screen.resolution;
    const alpha = 0.1 + 0.06 * Math.sin(scene.frame.tick / 10);
    context.drawRectangle(vec(0, 0), width, height, new Color(255, 40, 30, alpha));
  };
  return light;
}

export default defineView({
  start(scene) {
    scene.add(alarmLight(scene));

    let loot = scene.hud.Loot;
    const watching = scene.on('frame', () => {
      if (scene.hud.Loot !== loot) chime(988, 1319);
      loot = scene.hud.Loot;
    });
    return () => watching.close();
  },

  // By the names of the game's signals.
  on: {
    alarm: () => chime(880, 660, 880, 660, 880, 660),

    shouted(scene, { pos }) {
      chime(233, 311);
      if (!pos) return;
      const font = new Font({
        size: 40,
        unit: FontUnit.Px,
        bold: true,
        color: RED,
        textAlign: TextAlign.Center,
      });
      const cry = new Label({ text: 'Thief!', pos: pos.add(vec(0, -150)), font, z: OVER_ALL });
      cry.vel = vec(0, -30);
      cry.actions.delay(600).fade(0, 400).die();
      scene.add(cry);
    },
  },

  ended: (_, { ending }) =>
    ending === 'escaped' ? chime(523, 659, 784, 1047) : chime(392, 311, 233),
});
