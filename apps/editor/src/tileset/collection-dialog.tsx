import { Button, PropertyRow, TextField } from '@isorama/ui';
import { Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Thumbnail } from '../files/thumbnail';
import { useFileDrop, type Dropped } from '../files/use-file-drop';
import type { Editor } from '../model';
import { countOf } from '../model/names';
import type { TilesetTab } from '../model/tileset-tab';
import {
  addImages,
  collectionNameFor,
  createCollection,
  isImage,
  nameOfDropped,
} from '../tiles/loose-images';
import { takeUp } from '../tiles/new-tileset';
import { FormDialog } from '../workspace/form-dialog';
import { useEditor } from '../workspace/use-editor';

export const IMAGE_TYPES = '.png,.jpg,.jpeg,.gif,.webp,.bmp';
/** More than this are reached through the filter. */
const MOST_LISTED = 300;

interface CollectionOptions {
  /** The images that start out chosen. */
  files?: readonly Dropped[];
  /** The collection to add them to. Without it, they become a new one. */
  into?: TilesetTab;
}

export function showCollectionDialog(editor: Editor, options: CollectionOptions = {}): void {
  editor.showDialog(({ onClose }) => <CollectionDialog {...options} onClose={onClose} />);
}

function CollectionDialog({ files = [], into, onClose }: CollectionOptions & { onClose(): void }) {
  const editor = useEditor();
  const entries = useStore(editor.state, (state) => state.entries);
  const chooser = useRef<HTMLInputElement>(null);
  const [first, setFirst] = useState(files);
  const [chosen, setChosen] = useState<ReadonlySet<Dropped>>(new Set(files));
  const [typed, setTyped] = useState<string>();
  const [filter, setFilter] = useState('');
  const name = typed ?? collectionNameFor(editor, [...chosen]);
  const matching = [...new Set([...first, ...entries.map(({ path }) => path)])].filter(
    (file) => isImage(file) && nameOfDropped(file).toLowerCase().includes(filter.toLowerCase()),
  );

  function choose(some: readonly Dropped[], on: boolean) {
    const [changed, all] = [new Set(some), [...chosen, ...some]];
    setChosen(new Set(on ? all : all.filter((file) => !changed.has(file))));
  }
  function bringIn(more: Dropped[]) {
    setFirst([...more, ...first]);
    choose(more.filter(isImage), true);
  }
  const drop = useFileDrop(bringIn);
  async function submit() {
    if (!into) return takeUp(editor, await createCollection(editor, name, [...chosen]));
    into.select((await addImages(editor, () => into.tileset, [...chosen])).map(({ id }) => id));
  }
  const hasAll = matching.length > 0 && matching.every((file) => chosen.has(file));
  return (
    <FormDialog
      title={into ? 'Add Images' : 'New Image Collection'}
      description="Each image is one whole tile, at its own size."
      verb={into ? 'Add' : 'Create'}
      onSubmit={submit}
      onClose={onClose}
    >
      {!into && (
        <PropertyRow label="Name">
          <TextField live label="Name" value={name} onChange={setTyped} />
        </PropertyRow>
      )}
      <div className="property-value">
        <TextField
          live
          label="Filter images"
          placeholder="Filter"
          value={filter}
          onChange={setFilter}
        />
        <Button onClick={() => choose(matching, !hasAll)}>{hasAll ? 'None' : 'All'}</Button>
        <Button icon={Upload} onClick={() => chooser.current?.click()}>
          From This Computer
        </Button>
        <input
          ref={chooser}
          type="file"
          hidden
          multiple
          accept={IMAGE_TYPES}
          onChange={({ target }) => bringIn([...(target.files ?? [])])}
        />
      </div>
      <div role="group" aria-label="Images" className="image-choices" {...drop}>
        {matching.slice(0, MOST_LISTED).map((file, index) => (
          <label key={typeof file === 'string' ? file : index}>
            <input
              type="checkbox"
              checked={chosen.has(file)}
              onChange={({ target }) => choose([file], target.checked)}
            />
            <Thumbnail path={typeof file === 'string' ? file : `/${file.name}`} />
            <span className="row-text">{nameOfDropped(file)}</span>
          </label>
        ))}
      </div>
      <span className="muted">
        {countOf(chosen.size, 'image')} chosen
        {matching.length > MOST_LISTED &&
          `. Filter to see the other ${matching.length - MOST_LISTED}.`}
      </span>
    </FormDialog>
  );
}
