import { commitTyping } from '@isorama/ui/keyboard';
import { ServerConnection } from '@isorama/project-files';
import { z } from 'zod';
import { matchFaultsOf } from '../code/match-faults';
import { linkRecovered } from '../files/linked-steps';
import { gamesOf } from '../game';
import { Editor, FLOOR_VIEWS, kindOf, SceneTab, stackOf, type Feature } from '../model';
import { parseJson } from '../model/draft';
import { restoreDrafts } from '../model/left-drafts';
import { SERVER_TOPIC } from '../model/output';
import { mainSceneOf } from '../model/project-file';
import { Recovery } from '../model/recovery';
import { EditorStorage } from '../storage/editor-storage';
import { takeTurnToStart } from '../storage/open-pages';

const LIST_DELAY_MS = 100;
const TOPIC_KEY = 'isorama manual';

const openTabs = z.object({
  paths: z.array(z.string()),
  active: z.string().optional(),
  /** By path, for the scenes that are not on floor 0 as the file shows it. */
  floors: z
    .record(z.string(), z.object({ floor: z.int(), floorView: z.enum(FLOOR_VIEWS) }))
    .optional()
    .catch(undefined),
});

/** An editor joined to its server. */
export interface Session {
  editor: Editor;
  server: ServerConnection;
  storage: EditorStorage;
  /** The docks as the user left them. */
  layout: unknown;
}

export async function startSession(features: readonly Feature[]): Promise<Session> {
  const server = await ServerConnection.open();
  const editor = new Editor(server.files, features);
  const games = gamesOf(editor, { trust: server });
  matchFaultsOf(editor);
  const storage = new EditorStorage(server, editor.output);
  const recovery = new Recovery(editor, server.pageId, storage.drafts);
  const settings = await takeTurnToStart(server.pageId, async () => {
    const [{ settings, ...left }] = await Promise.all([
      storage.load(),
      followFiles(editor, server),
      games.recallTrust(),
    ]);
    await restoreDrafts(editor, recovery, left);
    linkRecovered(editor);
    return settings;
  });

  await openFirstTabs(editor, server.info.open, parseJson(settings.tabs));
  rememberTabs(editor, storage);

  // Trust may have been taken back in another tab. With no server, there is nothing new to run.
  addEventListener('focus', () => void games.recallTrust().catch(() => undefined));
  guardUnsavedWork(editor, server, recovery);
  keepPlaceInManual(editor);
  return { editor, server, storage, layout: parseJson(settings.layout) };
}

/** Keeps which files are open, and the floor in view in each. */
function rememberTabs(editor: Editor, storage: EditorStorage): void {
  const write = () => {
    const { tabs, active } = editor.state.getState();
    const floors = tabs.flatMap((tab) => {
      if (!(tab instanceof SceneTab)) return [];
      const { floor, floorView } = tab.state.getState();
      return floor === 0 && floorView === 'file' ? [] : [[tab.path, { floor, floorView }] as const];
    });
    const stored: z.infer<typeof openTabs> = {
      paths: tabs.map(({ path }) => path),
      active: active?.path,
      floors: floors.length > 0 ? Object.fromEntries(floors) : undefined,
    };
    storage.writeSetting('tabs', JSON.stringify(stored));
  };
  const watchFloor = () =>
    editor.tab?.state.subscribe(({ floor, floorView }, before) => {
      if (floor !== before.floor || floorView !== before.floorView) write();
    });
  let stopWatching = watchFloor();
  editor.state.subscribe(({ tabs, active }, before) => {
    if (tabs === before.tabs && active === before.active) return;
    write();
    stopWatching?.();
    stopWatching = watchFloor();
  });
}

/** A reload in the middle of a tutorial comes back to its page. */
function keepPlaceInManual({ reading }: Editor): void {
  const topic = sessionStorage.getItem(TOPIC_KEY);
  if (topic) reading.state.setState({ visits: [{ topic }] });
  reading.state.subscribe(({ visits, index }) =>
    sessionStorage.setItem(TOPIC_KEY, visits[index].topic),
  );
}

/** Writes all work down when the page may be about to go. */
function guardUnsavedWork(editor: Editor, server: ServerConnection, recovery: Recovery): void {
  const writeDown = () => {
    commitTyping();
    // A page with no server leaves its drafts to whichever page has taken them over.
    if (editor.state.getState().online) recovery.reclaim();
    recovery.flush();
  };
  server.onStatus((online) => online && recovery.reclaim());
  document.addEventListener('visibilitychange', writeDown);
  addEventListener('beforeunload', (event) => {
    writeDown();
    if (editor.disk.state.getState().unsaved.length > 0) event.preventDefault();
  });
}

/** Keeps the list of files fresh, and catches up on what changed while the server was away. */
function followFiles(editor: Editor, server: ServerConnection): Promise<void> {
  const list = () => editor.listFiles();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => void editor.attempt(list), LIST_DELAY_MS);
  };
  server.files.watch(listSoon);
  server.onStatus((online) => {
    if (online === editor.state.getState().online) return;
    editor.state.setState({ online });
    editor.output.log(online ? 'The server is back.' : 'The server has stopped.');
    if (!online) return;
    editor.output.withdraw(SERVER_TOPIC);
    listSoon();
    void editor.disk.compare();
  });
  return list();
}

async function openFirstTabs(editor: Editor, named: string | null, stored: unknown) {
  const { entries, active: recovered } = editor.state.getState();
  const { paths, active, floors } = openTabs.catch({ paths: [] }).parse(stored);
  const present = paths.filter((path) => entries.some((entry) => entry.path === path));
  for (const path of present) {
    const [tab, seen] = [await editor.open(path), floors?.[path]];
    if (seen && tab instanceof SceneTab && stackOf(tab.scene).get(seen.floor))
      tab.setFloor(seen.floor, seen.floorView);
  }
  const scenes = entries.filter(({ path }) => kindOf(path) === 'scene');
  const front =
    named ??
    recovered?.path ??
    present.find((path) => path === active) ??
    (await mainSceneOf(editor).catch((error: unknown) => editor.output.error(error))) ??
    (scenes.length === 1 ? scenes[0].path : undefined);
  if (front) await editor.open(front);
}
