import type { AnimationFrame } from '@isorama/scene';
import { Button, NumberField, PropertyRow, Section } from '@isorama/ui';
import { Film } from 'lucide-react';
import { useStore } from 'zustand';
import { Heading } from '../../inspector/heading';
import { useEdits } from '../../inspector/use-edits';
import { countOf } from '../../model/names';
import { shared } from '../../nodes/subjects';
import type { ModeProps, TilesetMode } from '../mode';
import { paintFilm } from '../sheet/marks';
import { Sheet, type SheetProps } from '../sheet/sheet';
import { animate, animationStateOf, changeFrames, linesOf, stridesOf } from './animating';
import { FramesShelf, MAX_DURATION_MS } from './frames-shelf';
import './animation.css';

function AnimationView({ tab }: ModeProps) {
  const { adding, durationMs } = useStore(animationStateOf(tab));
  const edit = useEdits(tab.document);
  const tile = tab.tileset.tile(tab.state.getState().selected.at(0) ?? -1);
  if (!adding || !tile) return <Sheet tab={tab} paintTile={paintFilm} />;
  const addFrame: SheetProps['onPress'] = (pointer, layout) => {
    const tileId = layout.idAt(pointer);
    if (tileId === undefined || pointer.secondary) return undefined;
    edit('Add frame', (tx) =>
      changeFrames(tx, [tile], (frames) => [...frames, { tileId, durationMs }]),
    );
    return {};
  };
  const hint = `Click tiles to add them to tile ${tile.id}, then Add Frames again to stop`;
  return <Sheet tab={tab} paintTile={paintFilm} onPress={addFrame} hint={hint} />;
}

function AnimationInspector({ tab }: ModeProps) {
  const store = animationStateOf(tab);
  const { durationMs, count, step } = useStore(store);
  const edit = useEdits(tab.document);
  const { tileset, selectedTiles } = tab;
  const ids = selectedTiles.map(({ id }) => id);
  const animated = selectedTiles.filter(({ animation }) => animation.length > 0);
  const frames = animated.flatMap(({ animation }) => animation);

  const animateButton = (title: string, least: number, lists: () => number[][]) => (
    <Button
      disabled={ids.length < least}
      onClick={() => edit('Animate', (tx) => tab.select(animate(tx, tileset, lists(), durationMs)))}
    >
      {title}
    </Button>
  );
  function setDuration(value: number, continues?: boolean) {
    store.setState({ durationMs: value });
    const timed = (all: readonly AnimationFrame[]) =>
      all.map((frame) => ({ ...frame, durationMs: value }));
    edit('Set duration', (tx) => changeFrames(tx, animated, timed), continues);
  }
  return (
    <>
      <Heading icon={<Film size={16} aria-hidden />} title={tileset.data.name} note="Animation" />
      <Section title={ids.length > 0 ? countOf(ids.length, 'tile') : 'No tile selected'}>
        <PropertyRow
          label="Duration"
          description="Of every frame of these tiles, and of new frames."
        >
          <NumberField
            label="Duration"
            unit="ms"
            placeholder="Mixed"
            integer
            min={1}
            max={MAX_DURATION_MS}
            step={10}
            value={
              frames.length > 0
                ? (shared(frames, (one) => one.durationMs) ?? undefined)
                : durationMs
            }
            onPreview={(value) => setDuration(value, true)}
            onChange={setDuration}
          />
        </PropertyRow>
        <div className="inspector-buttons">
          <Button
            disabled={animated.length === 0}
            onClick={() => edit('Remove animation', (tx) => changeFrames(tx, animated, () => []))}
          >
            Remove Animation
          </Button>
        </div>
      </Section>
      <Section title="Animate the selection">
        <p className="inspector-note">
          Select the frames. The first gets the animation, and is the tile to paint with.
        </p>
        <div className="inspector-buttons">
          {animateButton('As One', 2, () => [ids])}
          {animateButton('Each Row', 2, () => linesOf(tileset, ids, 'row'))}
          {animateButton('Each Column', 2, () => linesOf(tileset, ids, 'column'))}
        </div>
      </Section>
      <Section title="Animate by steps">
        <p className="inspector-note">
          For a block that is repeated for each frame: select the first block.
        </p>
        <PropertyRow label="Frames">
          <NumberField
            label="Frames"
            integer
            min={2}
            max={256}
            value={count}
            onChange={(value) => store.setState({ count: value })}
          />
        </PropertyRow>
        <PropertyRow label="Step" description="How many tile ids lie from one frame to the next.">
          <NumberField
            label="Step"
            unit="tiles"
            integer
            min={1}
            value={step}
            onChange={(value) => store.setState({ step: value })}
          />
        </PropertyRow>
        <div className="inspector-buttons">
          {animateButton('Animate Each Tile', 1, () => stridesOf(tileset, ids, count, step))}
        </div>
      </Section>
    </>
  );
}

export const animationMode: TilesetMode = {
  id: 'animation',
  title: 'Animation',
  icon: Film,
  View: AnimationView,
  Inspector: AnimationInspector,
  Shelf: FramesShelf,
};
