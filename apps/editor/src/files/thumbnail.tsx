import { Snapshots } from '@isorama/render-iso';
import { allLayers, Project, type Scene } from '@isorama/scene';
import { fileSourceOf } from '@isorama/ui/project';
import { File, FileCode, Grid2x2, Image, Map as MapIcon, Orbit, Stamp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { kindOf, type Editor } from '../model';
import { useEditor } from '../workspace/use-editor';

const ICONS = {
  scene: MapIcon,
  tileset: Grid2x2,
  template: Stamp,
  world: Orbit,
  image: Image,
  script: FileCode,
  json: File,
};
const SIZE_PX = { width: 160, height: 104 };
/** Drawing a larger scene only for its thumbnail would hold up the editor. */
const MAX_SCENE_BYTES = 1 << 20;
/** Rows that only scroll past are not drawn. */
const DELAY_MS = 150;

const pictures = new Map<string, Promise<string | undefined>>();
let lastPicture: Promise<unknown> = Promise.resolve();

/** A small picture of a file, or its kind's icon. */
export function Thumbnail({ path }: { path: string }) {
  const editor = useEditor();
  const entry = useStore(editor.state, ({ entries }) => entries.find((one) => one.path === path));
  const key = entry && `${path} ${entry.size} ${entry.modifiedMs}`;
  const small = entry !== undefined && entry.size <= MAX_SCENE_BYTES;
  const [url, setUrl] = useState<string>();

  useEffect(() => {
    if (!key || (!small && kindOf(path) !== 'image')) return;
    let wanted = true;
    const timer = setTimeout(
      () => {
        if (!pictures.has(key)) {
          // One at a time. A file that cannot be drawn keeps its icon, and says why when opened.
          const picture = lastPicture.then(() => draw(editor, path, key)).catch(() => undefined);
          pictures.set(key, picture);
          lastPicture = picture;
        }
        void pictures.get(key)?.then((drawn) => wanted && setUrl(drawn));
      },
      pictures.has(key) ? 0 : DELAY_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [editor, key, path, small]);

  const kind = kindOf(path);
  const Icon = kind ? ICONS[kind] : File;
  return (
    <span className="thumbnail">
      {url ? <img src={url} alt="" draggable={false} /> : <Icon size={15} aria-hidden />}
    </span>
  );
}

async function draw(editor: Editor, path: string, key: string): Promise<string | undefined> {
  const { files } = editor;
  const kind = kindOf(path);
  if (kind === 'image') return `${files.url(path)}&v=${encodeURIComponent(key)}`;
  // A project of its own shows what is saved, and leaves nothing loaded.
  const project = new Project(fileSourceOf(files));
  if (kind === 'scene' || kind === 'json') return drawScene(editor, await project.openScene(path));
  if (kind !== 'tileset') return undefined;
  const { image } = (await project.openTileset(path)).tileset.tiles[0];
  return image && !image.missing ? files.url(image.path) : undefined;
}

async function drawScene(editor: Editor, scene: Scene): Promise<string | undefined> {
  const layers = allLayers(scene.map);
  if (!layers.some((layer) => layer.type === 'tilelayer' && layer.cells.count > 0))
    return undefined;
  const canvas = Object.assign(document.createElement('canvas'), SIZE_PX);
  await new Snapshots(editor.loadImage).map(canvas, scene);
  return canvas.toDataURL();
}
