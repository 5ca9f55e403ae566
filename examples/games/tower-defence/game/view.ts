// What the page adds to a match: sounds and effects. It changes nothing in the match itself.
import {
  Actor,
  AudioContextFactory,
  clamp,
  Color,
  CoordPlane,
  Font,
  FontUnit,
  Label,
  TextAlign,
  vec,
  Vector,
} from 'excalibur';
import { defineView, type MatchScene } from 'isorama/excalibur';

const GOLD = Color.fromHex('#ffcf5c');
const OVER_ALL = 1e6;
const SPARKS = 6;
const BANNER_TICKS = 120;

let waveCameAt = -Infinity;

/** A tone that slides from one pitch to another, in hertz. */
function slide(from: number, to: number, seconds: number): void {
  const audio = AudioContextFactory.create();
  if (audio.state !== 'running') return;
  const [now, end] = [audio.currentTime, audio.currentTime + seconds];
  const tone = new OscillatorNode(audio, { type: 'sawtooth' });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(from, now).exponentialRampToValueAtTime(to, end);
  volume.gain.setValueAtTime(0.05, now).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}

/** Names each wave for a moment as it comes. */
function waveBanner(scene: MatchScene): Label {
  const font = new Font({
    size: 44,
    unit: FontUnit.Px,
    bold: true,
    color: GOLD,
    textAlign: TextAlign.Center,
    strokeColor: Color.Black,
  });
  const banner = new Label({ font, coordPlane: CoordPlane.Screen, z: OVER_ALL });
  banner.on('preupdate', () => {
    const { width, height } = scene.engine.screen.resolution;
    const { tick, over } = scene.frame;
    banner.pos = vec(width / 2, height / 4);
    banner.text = `Wave ${scene.hud.Wave}`;
    banner.graphics.opacity = over ? 0 : clamp((waveCameAt + BANNER_TICKS - tick) / 30, 0, 1);
  });
  return banner;
}

export default defineView({
  start(scene) {
    waveCameAt = -Infinity;
    scene.add(waveBanner(scene));

    let lives = scene.hud.Lives;
    const watching = scene.on('frame', () => {
      if (scene.hud.Lives === lives) return;
      lives = scene.hud.Lives;
      scene.camera.shake(6, 6, 200);
      slide(160, 50, 0.4);
    });
    return () => watching.close();
  },

  // By the names of signals. Every unit has `died`.
  on: {
    waveDue(_, { tick }) {
      waveCameAt = tick;
      slide(147, 220, 1.2);
    },

    died(scene, { pos }) {
      slide(900, 1500, 0.08);
      for (let i = 0; pos && i < SPARKS; i++) {
        const vel = Vector.fromAngle((i / SPARKS) * 2 * Math.PI).scale(90);
        const spark = new Actor({
          pos: pos.add(vec(0, -30)),
          vel,
          radius: 4,
          color: GOLD,
          z: OVER_ALL,
        });
        spark.actions.fade(0, 450).die();
        scene.add(spark);
      }
    },
  },

  ended: (_, { ending }) => (ending === 'held' ? slide(330, 880, 1) : slide(220, 55, 1.5)),
});
