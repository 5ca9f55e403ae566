import { Actor, Color, CoordPlane, DisplayMode, Engine, Font, Keys, Label, vec } from 'excalibur';
import { defineView, MatchScene } from 'isorama/excalibur';

const font = new Font({ size: 24, color: Color.White });
const status = new Label({ pos: vec(16, 16), font, coordPlane: CoordPlane.Screen });

const view = defineView({
  actors: {
    // A marker floats over the thief, and goes behind walls with them.
    thief(thief) {
      thief.showsFigure = true;
      return new Actor({ radius: 10, color: Color.Magenta, offset: vec(0, -120) });
    },
  },
  start: (scene) => scene.add(status),
  update(scene) {
    const { hud, result } = scene;
    status.text = result ? `Ending: ${result.ending}. Enter plays again.` : `Loot: ${hud.Loot}`;
    if (result && scene.input.keyboard.wasPressed(Keys.Enter)) scene.restart();
  },
  on: { alarm: (scene) => scene.camera.shake(8, 8, 400) },
});

const level = new MatchScene('heist/scenes/manor.tmj', { view, project: 'heist/isorama.json' });
const engine = new Engine({ displayMode: DisplayMode.FillScreen, scenes: { level } });
await engine.start('level');
