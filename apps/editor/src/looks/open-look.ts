import type { Editor } from '../model';
import { TilesetTab } from '../model/tileset-tab';

export const LOOK_MODE = 'look';

/** Brings a look's tileset to the front, in the mode for looks. */
export async function openLook(editor: Editor, path: string): Promise<void> {
  const tab = await editor.open(path);
  if (tab instanceof TilesetTab) tab.state.setState({ mode: LOOK_MODE });
}
