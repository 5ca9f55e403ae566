// What the page adds to a match: a HUD, sounds and effects, made with Excalibur. It runs on Play
// and in an exported game, and changes the match only by `scene.send`.
import { defineView } from 'isorama/excalibur';

export default defineView({
  // Runs as each match begins. What it adds to the scene is removed with the match.
  // start(scene) {},

  // By the name of a signal, such as `died`.
  on: {},
});
