import {
  addWangColor,
  changeWangColor,
  changeWangSet,
  removeWangColor,
  removeWangSet,
  type WangColor,
  type WangSet,
  type WangType,
} from '@isorama/scene';
import { IconButton, NumberField, PropertyRow, Section, Select, TextField } from '@isorama/ui';
import { Mountain, Plus, Trash2 } from 'lucide-react';
import { useStore } from 'zustand';
import { Heading } from '../../inspector/heading';
import { useEdits } from '../../inspector/use-edits';
import { ColorValue } from '../../inspector/value-fields';
import { countOf, freeName } from '../../model/names';
import { ActionMenu } from '../../workspace/action-controls';
import type { ModeProps } from '../mode';
import { GridRows } from '../tiles/grid-rows';
import { currentTerrain, terrainStateOf } from './brush';
import { startSet } from './layouts';
import { cssColorOf } from './slots';
import { nameOfColor } from './terrain-shelf';
import { TransformRows } from './transform-rows';

const TYPES: readonly { value: WangType; label: string; use: string }[] = [
  { value: 'corner', label: 'Corner', use: 'ground' },
  { value: 'edge', label: 'Edge', use: 'walls and roads' },
  { value: 'mixed', label: 'Mixed', use: 'blobs' },
];

export function TerrainInspector({ tab }: ModeProps) {
  const store = terrainStateOf(tab);
  useStore(store);
  const edit = useEdits(tab.document);
  const { tileset } = tab;
  const { set, wangSet } = currentTerrain(tab);
  const change = (name: string, parts: Partial<WangSet>) =>
    edit(name, (tx) => changeWangSet(tx, tileset, set, parts));

  const adders = TYPES.map(({ value, label, use }) => ({
    id: value,
    title: `${label} Set, for ${use}`,
    run: () =>
      edit('Add terrain set', (tx) =>
        store.setState({ ...startSet(tx, tab.tileset, value), tool: 'paint', pattern: undefined }),
      ),
  }));
  const actions = (
    <>
      <ActionMenu label="Add a terrain set" icon={Plus} groups={[adders]} />
      <IconButton
        icon={Trash2}
        label="Remove the set"
        disabled={!wangSet}
        onClick={() => edit('Remove terrain set', (tx) => removeWangSet(tx, tileset, set))}
      />
    </>
  );
  return (
    <>
      <Heading icon={<Mountain size={16} aria-hidden />} title={tileset.data.name} note="Terrain" />
      <Section title="Sets" actions={actions}>
        {tileset.wangSets.map(({ name, type = 'mixed', tiles }, index) => (
          <button
            key={index}
            type="button"
            className="tileset-row"
            aria-pressed={index === set}
            onClick={() => store.setState({ set: index, color: 1, outside: 0, pattern: undefined })}
          >
            <span className="row-text">{name || `Set ${index + 1}`}</span>
            <span className="row-note">
              {type}, {countOf(tiles.length, 'tile')}
            </span>
          </button>
        ))}
        {wangSet ? (
          <>
            <PropertyRow label="Name">
              <TextField
                label="Set name"
                value={wangSet.name}
                onChange={(name) => change('Rename terrain set', { name })}
              />
            </PropertyRow>
            <PropertyRow
              label="Type"
              description="Which parts of a tile must match its neighbours."
            >
              <Select<WangType>
                label="Set type"
                value={wangSet.type ?? 'mixed'}
                options={TYPES}
                onChange={(type) => change('Set terrain type', { type })}
              />
            </PropertyRow>
          </>
        ) : (
          <p className="inspector-note">
            A set says which tiles join: ground by its corners, walls and roads by their edges.
          </p>
        )}
      </Section>
      {wangSet && <Terrains tab={tab} wangSet={wangSet} />}
      <Section title="All sets">
        <GridRows tab={tab} />
        <TransformRows tab={tab} />
      </Section>
    </>
  );
}

function Terrains({ tab, wangSet }: ModeProps & { wangSet: WangSet }) {
  const store = terrainStateOf(tab);
  const edit = useEdits(tab.document);
  const { tileset } = tab;
  const { set, color, outside, pattern, tool } = currentTerrain(tab);
  const { colors } = wangSet;
  const current = colors.at(color - 1);
  function choose(chosen: number) {
    // Whoever has selected tiles is about to lay them out.
    const paints = tool === 'erase' || tab.state.getState().selected.length === 0;
    store.setState({ color: chosen, pattern: undefined, tool: paints ? 'paint' : tool });
  }
  const change = (name: string, parts: Partial<WangColor>, continues?: boolean) =>
    edit(name, (tx) => changeWangColor(tx, tab.tileset, set, color, parts), continues);
  const setProbability = (probability: number, continues?: boolean) =>
    change('Set probability', { probability }, continues);

  const actions = (
    <>
      <IconButton
        icon={Plus}
        label="Add a terrain"
        onClick={() =>
          edit('Add terrain', (tx) =>
            choose(addWangColor(tx, tileset, set, freeName('Terrain', colors))),
          )
        }
      />
      <IconButton
        icon={Trash2}
        label="Remove the terrain"
        disabled={!current}
        onClick={() => edit('Remove terrain', (tx) => removeWangColor(tx, tileset, set, color))}
      />
    </>
  );
  const others = [0, ...colors.map((_, index) => index + 1)].filter((one) => one !== color);
  return (
    <Section title="Terrains" actions={actions}>
      {colors.map((_, index) => (
        <button
          key={index}
          type="button"
          className="tileset-row"
          aria-pressed={index + 1 === color && !pattern}
          onClick={() => choose(index + 1)}
        >
          <span className="terrain-color" style={{ background: cssColorOf(wangSet, index + 1) }} />
          <span className="row-text">{nameOfColor(wangSet, index + 1)}</span>
        </button>
      ))}
      {current && (
        <>
          <PropertyRow label="Name">
            <TextField
              label="Terrain name"
              value={current.name}
              onChange={(name) => change('Rename terrain', { name })}
            />
          </PropertyRow>
          <PropertyRow label="Colour" description="What marks it on the sheet.">
            <ColorValue
              label="Terrain colour"
              value={current.color}
              onChange={(text, continues) =>
                text && change('Set terrain colour', { color: text }, continues)
              }
            />
          </PropertyRow>
          <PropertyRow
            label="Probability"
            description="How often a brush that has a choice takes it."
          >
            <NumberField
              label="Terrain probability"
              value={current.probability}
              min={0}
              step={0.05}
              onPreview={(value) => setProbability(value, true)}
              onChange={setProbability}
            />
          </PropertyRow>
          <PropertyRow label="Around it" description="What a layout puts on the rest of each tile.">
            <Select
              label="Around it"
              value={`${outside}`}
              options={others.map((one) => ({
                value: `${one}`,
                label: one ? nameOfColor(wangSet, one) : 'Nothing',
              }))}
              onChange={(one) => store.setState({ outside: Number(one) })}
            />
          </PropertyRow>
        </>
      )}
    </Section>
  );
}
