import { allLayers, keyOfTile, type Query, type Scope, type Tile } from '@isorama/scene';
import { currentTile } from '../model/tile-names';
import type { Toolbox } from '../toolbox/toolbox';
import { chosenLayers, objectsIn } from '../tools/areas/chosen';

export type Kind = Query['kind'];

/** What the user has put in the Find panel. Each kind keeps its own, so that switching loses nothing. */
export interface Form {
  kind: Kind;
  where: 'selection' | 'scene' | 'project';
  wanted: Terms;
  replacement: Terms;
  /** For a value: the name of the property that must have it, if any. */
  property: string;
}

/** For each kind, a tile, a project path or a text. */
export type Terms = { tile?: Tile } & Partial<Record<Exclude<Kind, 'tile'>, string>>;

export const BLANK_FORM: Form = {
  kind: 'tile',
  where: 'project',
  wanted: {},
  replacement: {},
  property: '',
};

/** Undefined while there is nothing to look for. */
export function queryOf({ kind, wanted, property }: Form): Query | undefined {
  if (kind === 'tile') return wanted.tile && { kind, tile: keyOfTile(currentTile(wanted.tile)) };
  const text = wanted[kind];
  if (!text?.trim()) return undefined;
  if (kind === 'template' || kind === 'scene') return { kind, path: text };
  return kind === 'value' ? { kind, text, property } : { kind, text };
}

/** The selected cells with the objects in them, or else the selected nodes with all that they hold. */
export function selectionScope(box: Toolbox): Scope {
  const { area } = box.settings;
  const { selection } = box.tab;
  const selected = [...selection.layers].flatMap((id) => box.scene.layer(id) ?? []);
  const layers = area ? chosenLayers(box) : allLayers({ layers: selected });
  const held = layers.flatMap((layer) => ('objects' in layer ? layer.objects : []));
  const objects = area
    ? objectsIn(box, layers, area)
    : [...selection.objects, ...held.map(({ id }) => id)];
  return { region: area, layers: new Set(layers.map(({ id }) => id)), objects: new Set(objects) };
}
