import {
  addClips,
  DIRECTIONS,
  foldAction,
  Look,
  removeClip,
  setProperty,
  titleOfClip,
  USUAL_FRAME_MS,
  usuallyLoops,
  type ClipDraft,
  type Direction,
  type Transaction,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { Button, IconButton, PropertyRow, Section, Select, Switch, TextField } from '@isorama/ui';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { useEdits } from '../../inspector/use-edits';
import { NumberValue } from '../../inspector/value-fields';
import type { TilesetTab } from '../../model/tileset-tab';
import { shared } from '../../nodes/subjects';
import type { ModeProps } from '../mode';
import { previewOf, shownClip } from './preview';

type Label = Pick<ClipDraft, 'action' | 'direction'>;

const DIRECTION_OPTIONS = [
  { value: '' as const, label: 'Any way' },
  ...DIRECTIONS.map((value) => ({ value, label: value.toUpperCase() })),
];

function show(tab: TilesetTab, { action, direction }: Label): void {
  previewOf(tab).setState({
    action: foldAction(action),
    ...(direction && { direction: DIRECTIONS.indexOf(direction) }),
  });
}

/** The animation that is chosen in the table. Its name, its speed and its looping are those of all its directions. */
export function ChosenClip({ tab }: ModeProps) {
  const edit = useEdits(tab.document);
  const chosen = useStore(previewOf(tab));
  const look = Look.of(tab.tileset);
  const { clip, action, direction } = shownClip(look, chosen.action, chosen.direction);
  const drawn = look.actions.get(action ?? '');
  if (!clip || !action || !drawn) return null;
  const clips = [...drawn.values()];
  const timed = clips.filter(({ tile }) => tile.animation.length > 0);
  const setAll = (tx: Transaction, name: string, value: string | boolean | undefined) =>
    clips.forEach(({ tile }) => setProperty(tx, tile.ref, name, value));

  function rename(name: string) {
    edit('Rename an action', (tx) => {
      const other = foldAction(name) === action ? undefined : look.actions.get(foldAction(name));
      const taken = [...(drawn?.keys() ?? [])].find((one) => other?.has(one));
      if (name.trim() === '') throw new InputError('An action needs a name.');
      if (taken !== undefined)
        throw new InputError(
          `There is a ${titleOfClip({ action: name, direction: taken })} already.`,
        );
      setAll(tx, 'action', name.trim());
      show(tab, { action: name, direction: '' });
    });
  }

  /** The clip that had that direction, if any, takes this one's. */
  function turn(to: Direction | '') {
    edit('Set a direction', (tx) => {
      const other = drawn?.get(to);
      if (other) setProperty(tx, other.tile.ref, 'direction', direction || undefined);
      if (clip) setProperty(tx, clip.tile.ref, 'direction', to || undefined);
      show(tab, { action: action ?? '', direction: to });
    });
  }

  const setDuration = (durationMs: number, continues?: boolean) =>
    edit(
      'Set the speed of an action',
      (tx) => {
        for (const { tile } of timed)
          tx.set(tile.ref, {
            animation: tile.animation.map((frame) => ({ ...frame, durationMs })),
          });
      },
      continues,
    );
  const title = titleOfClip({ action, direction });
  const remove = (
    <IconButton
      icon={Trash2}
      label={`Remove ${title}`}
      onClick={() => edit('Remove an animation', (tx) => removeClip(tx, clip.tile))}
    />
  );
  return (
    <Section title="Animation" actions={remove}>
      <PropertyRow label="Action" description="Renames it in all its directions.">
        <TextField label="Action" value={action} onChange={rename} />
      </PropertyRow>
      <PropertyRow label="Direction" description="Changes places with any that has the new one.">
        <Select<Direction | ''>
          label="Direction"
          value={direction}
          options={DIRECTION_OPTIONS}
          onChange={turn}
        />
      </PropertyRow>
      <PropertyRow label="Loops">
        <Switch
          label="Loops"
          value={clip.loop ?? usuallyLoops(action)}
          onChange={(loop) => edit('Set looping', (tx) => setAll(tx, 'loop', loop))}
        />
      </PropertyRow>
      {timed.length > 0 && (
        <PropertyRow label="Each frame" description="Sets every frame, in all its directions.">
          <NumberValue
            label="Each frame"
            unit="ms"
            integer
            min={1}
            max={60_000}
            step={5}
            fallback={USUAL_FRAME_MS}
            value={shared(
              timed.flatMap(({ frames }) => frames),
              (frame) => frame.durationMs,
            )}
            onChange={setDuration}
          />
        </PropertyRow>
      )}
    </Section>
  );
}

/** Makes an animation of the tiles that are selected in the sheet. */
export function NewClip({ tab }: ModeProps) {
  const edit = useEdits(tab.document);
  const [label, setLabel] = useState<Label>({ action: 'walk', direction: '' });
  const tiles = tab.selectedTiles;
  const isTaken = Look.of(tab.tileset).actions.get(foldAction(label.action))?.has(label.direction);

  function add() {
    const frames = tiles.map(({ id }) => ({ tileId: id, durationMs: USUAL_FRAME_MS }));
    edit('Add an animation', (tx) => {
      addClips(tx, tab.tileset, [{ ...label, action: label.action.trim(), frames }]);
      show(tab, label);
    });
  }

  const count = tiles.length === 1 ? '1 frame' : `${tiles.length} frames`;
  return (
    <Section title="From the selected frames">
      {tiles.length === 0 && <p className="muted look-hint">Select some with Pick frames.</p>}
      <PropertyRow label="Label">
        <TextField
          live
          label="New action"
          value={label.action}
          onChange={(action) => setLabel({ ...label, action })}
        />
        <Select<Direction | ''>
          label="New direction"
          value={label.direction}
          options={DIRECTION_OPTIONS}
          onChange={(direction) => setLabel({ ...label, direction })}
        />
      </PropertyRow>
      <Button
        className="look-add"
        disabled={tiles.length === 0 || label.action.trim() === ''}
        onClick={add}
      >
        {isTaken ? 'Replace' : 'Add'} {titleOfClip(label)}
        {tiles.length > 0 && ` with ${count}`}
      </Button>
    </Section>
  );
}
