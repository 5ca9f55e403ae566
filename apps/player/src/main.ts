import type { ExportedGame } from '@isorama/project-files';
import { messageOf } from '@isorama/sim-core/error';
import { watchDevices } from './device';
import { find } from './dom';
import { download } from './download';
import { Flow } from './flow';
import { openScene, readAddress } from './open-scene';
import { SaveSlot } from './save-slot';
import './player.css';
import './hud.css';
import './screens.css';

/** The part of the loading bar that is the game's own files. Its rules and art are the rest. */
const FILES_SHARE = 0.7;

const game: ExportedGame = JSON.parse(find('#game').textContent ?? '');
const loading = find('#loading');
const bar = find<HTMLProgressElement>('#loading progress');

function showFailure(error: unknown): void {
  console.error(error);
  document.querySelector('dialog')?.close();
  find('#loading p').textContent = `The game cannot be played. ${messageOf(error)}`;
  bar.hidden = true;
  loading.hidden = false;
}

watchDevices();
try {
  const address = readAddress(location.search);
  const slot = new SaveSlot(game);
  const files = await download(game, (share) => (bar.value = share * FILES_SHARE));
  const opened = await openScene({
    path: game.scene,
    files,
    address,
    saved: address.isBot ? undefined : slot.read(),
    onProgress: (share) => (bar.value = FILES_SHARE + share * (1 - FILES_SHARE)),
    onFailure: showFailure,
  });
  loading.hidden = true;
  new Flow(game.title, opened, address, slot).begin();
  // For a test, or the console.
  Object.assign(window, { isorama: opened.scene });
} catch (error) {
  showFailure(error);
}
