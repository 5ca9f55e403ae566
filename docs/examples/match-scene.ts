import { Actor, Color, DisplayMode, Engine, Font, Keys, Label, CoordPlane, vec } from 'excalibur';
import { defineView, MatchScene } from 'isorama/excalibur';

const font = new Font({ size: 24, color: Color.White });
const status = new Label({ pos: vec(16, 16), font, coordPlane: CoordPlane.Screen });

const view = defineView({
  start: (scene) => scene.add(status),
  update(scene) {
    const { result, hud } = scene;
    const counts = Object.entries(hud).map(([name, value]) => `${name}: ${value}`);
    status.text = result ? `${result.ending}! Enter plays again.` : counts.join('   ');
    if (result && scene.input.keyboard.wasPressed(Keys.Enter)) scene.restart();
  },
  actors: {
    // A magenta marker floats over the thief, and goes behind walls with them.
    thief(thief) {
      thief.showsFigure = true;
      return new Actor({ radius: 8, color: Color.Magenta, offset: vec(0, -120) });
    },
  },
  on: { alarm: (scene) => scene.camera.shake(8, 8, 400) },
});

const level = new MatchScene('scenes/manor.tmj', { view });
const engine = new Engine({ displayMode: DisplayMode.FillScreen, scenes: { level } });
await engine.start('level');
