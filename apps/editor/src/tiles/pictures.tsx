import { Snapshots } from '@isorama/render-iso';
import type { Picture } from '@isorama/scene';
import { useEffect, useRef } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { kindOf, type Editor } from '../model';
import { useEditor } from '../workspace/use-editor';

type Studio = StoreApi<{ snapshots: Snapshots }>;

const studios = new WeakMap<Editor, Studio>();

function studioOf(editor: Editor): Studio {
  const known = studios.get(editor);
  if (known) return known;
  const snapshots = new Snapshots(editor.loadImage);
  const studio = createStore(() => ({ snapshots }));
  editor.files.watch(({ path }) => {
    if (kindOf(path) !== 'image') return;
    snapshots.reloadImage(path);
    studio.setState({ snapshots });
  });
  studios.set(editor, studio);
  return studio;
}

/** Draws still pictures. The object that it gives is replaced whenever an image file changes. */
export function useStudio(): { snapshots: Snapshots } {
  return useStore(studioOf(useEditor()));
}

/** Keeps a canvas off the graphics card, where many small ones cost more than they save. */
export const plainContext = (canvas: HTMLCanvasElement) =>
  canvas.getContext('2d', { willReadFrequently: true });

export interface TilePictureProps {
  picture: Picture | undefined;
  widthPx: number;
  heightPx: number;
  mirrored?: boolean;
}

/** A picture fitted into a box. */
export function TilePicture({ picture, widthPx, heightPx, mirrored }: TilePictureProps) {
  const studio = useStudio();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [widthPx, heightPx].map((side) => Math.ceil(side * devicePixelRatio));

  useEffect(() => {
    let wanted = true;
    void studio.snapshots.image(picture).then((image) => {
      const context = canvas.current && plainContext(canvas.current);
      if (!wanted || !context || image.width * image.height === 0) return;
      const scale = Math.min(width / image.width, height / image.height);
      const [across, down] = [image.width * scale, image.height * scale];
      context.clearRect(0, 0, width, height);
      Object.assign(context, { imageSmoothingEnabled: scale < 1, imageSmoothingQuality: 'high' });
      context.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
    });
    return () => void (wanted = false);
  }, [studio, picture, width, height]);

  const style = { width: widthPx, height: heightPx, scale: mirrored ? '-1 1' : undefined };
  return <canvas ref={canvas} aria-hidden {...{ width, height, style }} />;
}
