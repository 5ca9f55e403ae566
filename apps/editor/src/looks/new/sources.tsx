import { titleOfClip, type GridLayout, type LookCut } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { NumberField, PropertyRow } from '@isorama/ui';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { lookOfAseprite, lookOfBuiltIn, lookOfGrid, type NewLook, type ReadFile } from './create';
import { GridForm, GridPreview } from './grid-form';
import { GridSheet } from './grid-sheet';
import { pixelsOfImage } from './sheet-pixels';
import { useAsync } from './use-async';

// What a new look can be made from. Each reads its source, and hands the dialog what it has found.

export interface Reading {
  rows?: ReactNode;
  preview?: ReactNode;
  fault?: string;
  /** Undefined until a look can be made. */
  make?(path: string): Promise<Pick<NewLook, 'data'> & Partial<NewLook>>;
}

export interface SourceProps {
  source: string;
  read: ReadFile;
  children(reading: Reading): ReactNode;
}

/** An image's pixels, and an address to show it by. */
export function useSheetImage(path: string, read: ReadFile) {
  const { value, fault } = useAsync(
    useCallback(async () => {
      const file = await read(path);
      const pixels = await pixelsOfImage(file).catch(() => {
        throw new InputError(`${path} is not an image, or it is damaged.`);
      });
      return { file, pixels };
    }, [path, read]),
  );
  return { pixels: value?.pixels, url: useUrl(value?.file), fault };
}

function useUrl(file: Blob | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = file && URL.createObjectURL(file);
    setUrl(made);
    return () => (made ? URL.revokeObjectURL(made) : undefined);
  }, [file]);
  return url;
}

export function FromSheet({ source, read, children }: SourceProps) {
  const { pixels, url, fault } = useSheetImage(source, read);
  const [chosenCut, setCut] = useState<LookCut>();
  const [chosenLayout, setLayout] = useState<GridLayout>();
  const sheet = useMemo(
    () => pixels && new GridSheet(pixels, chosenCut ?? pixels.guessCut()),
    [pixels, chosenCut],
  );
  // The guess follows the cut, until the user has said otherwise.
  const layout = useMemo(() => chosenLayout ?? sheet?.guess(), [sheet, chosenLayout]);
  if (!sheet || !layout || !url) return children({ fault });
  const { clips, fault: misfit } = sheet.read(layout);
  const field = (label: string, key: keyof LookCut, min: number, prefix?: string) => {
    const set = (value: number) => setCut({ ...sheet.cut, [key]: value });
    return (
      <NumberField
        integer
        unit="px"
        {...{ label, min, prefix }}
        value={sheet.cut[key]}
        onChange={set}
        onPreview={set}
      />
    );
  };
  return children({
    fault: misfit,
    make: misfit ? undefined : async (path) => ({ data: lookOfGrid(path, source, sheet, clips) }),
    preview: <GridPreview {...{ sheet, url, clips }} />,
    rows: (
      <>
        <PropertyRow label="Frame size">
          {field('Frame width', 'tileWidth', 1, 'w')}
          {field('Frame height', 'tileHeight', 1, 'h')}
        </PropertyRow>
        <PropertyRow
          label="Margin, spacing"
          description="Pixels around all the frames, and between them."
        >
          {field('Margin', 'margin', 0)}
          {field('Spacing', 'spacing', 0)}
        </PropertyRow>
        <GridForm {...{ sheet, layout }} onChange={setLayout} />
      </>
    ),
  });
}

function WholeImage({ file, caption }: { file: Blob | undefined; caption: string }) {
  const url = useUrl(file);
  return (
    <figure className="look-sheet">
      {url && <img src={url} alt="The sheet" />}
      <figcaption className="muted">{caption}</figcaption>
    </figure>
  );
}

export function FromAseprite({ source, read, children }: SourceProps) {
  const { value, fault } = useAsync(
    useCallback(async () => {
      const { look, image } = await lookOfAseprite(`${source}.tsj`, source, read);
      return { look, image, file: await read(image.path) };
    }, [source, read]),
  );
  if (!value) return children({ fault });
  const actions = [...value.look.actions].map(([action, drawn]) => (
    <PropertyRow key={action} label={titleOfClip({ action, direction: '' })}>
      {[...drawn.keys()].map((direction) => direction || 'any way').join(', ')}
    </PropertyRow>
  ));
  return children({
    make: (path) => lookOfAseprite(path, source, read),
    preview: <WholeImage file={value.file} caption={value.image.path} />,
    rows: (
      <div role="group" aria-label="Actions" className="look-found">
        {actions}
      </div>
    ),
  });
}

export function FromBuiltIn({ source, children }: SourceProps) {
  const { value, fault } = useAsync(useCallback(() => lookOfBuiltIn('look.tsj', source), [source]));
  return children({
    fault,
    make: (path) => lookOfBuiltIn(path, source),
    preview: (
      <WholeImage
        file={value?.files.get('look.png')}
        caption="Its images are copied beside the look, to be painted over."
      />
    ),
  });
}
