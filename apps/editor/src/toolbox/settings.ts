import type { Figure } from '@isorama/render-iso';
import type { Json, Pose, Region, SceneObject, ScreenPoint, Tile } from '@isorama/scene';
import { stairsFields, type TilePoint } from '@isorama/sim-core/level';
import type { Selection } from '../model';
import type { Pair } from '../model/wire';
import type { Held } from './held';
import type { Ink } from './ink';
import type { Toolbox } from './toolbox';

/** Those that select tiles. */
export const AREA_TOOLS = ['area', 'wand', 'same'] as const;

export const TILE_TOOLS = [
  'brush',
  'line',
  'rectangle',
  'fill',
  'eraser',
  'picker',
  'stamp',
  ...AREA_TOOLS,
] as const;

export type ToolName =
  | (typeof TILE_TOOLS)[number]
  | 'select'
  | 'move'
  | 'rotate'
  | 'scale'
  | 'place'
  | 'box'
  | 'polygon'
  | 'connect'
  | 'pick'
  | 'platform'
  | 'stairs'
  | 'walls'
  | 'probe'
  | 'dummy';

export const STAIRS_KINDS = stairsFields.kind.unwrap().options;
export type StairsKind = (typeof STAIRS_KINDS)[number];

/** What the next click or drag adds. */
export interface Placing extends Partial<Pose> {
  /** What the user knows it as. */
  title: string;
  /** What the node is called, if not that. */
  name?: string;
  class?: string;
  shape?: 'rectangle' | 'ellipse' | 'point' | 'polygon' | 'polyline';
  /** Of a tile object. Its tileset joins the scene only when one is placed. */
  tile?: Tile;
  properties?: Readonly<Record<string, Json>>;
}

/** A node that the next click is to choose. */
export interface Picking {
  /** What follows "Click", such as `the Route for this unit`. */
  what: string;
  accepts(object: SceneObject): boolean;
  pick(object: SceneObject, at: ScreenPoint): void;
}

/** The tools' state in one scene. None of it is saved or undone. */
export interface Settings {
  tool: ToolName;
  ink?: Ink;
  /** The selection when tiles were last chosen in the palette. While it lasts, they are inspected. */
  inkInspectedOver?: Selection;
  /** What the terrain key goes back to. */
  lastTerrain?: Ink;
  placing?: Placing;
  /** What the stairs tool places. */
  stairs?: StairsKind;
  picking?: Picking;
  /** The ways to join two nodes that the user is to choose among, and where. */
  offer?: { pairs: readonly Pair[]; at: ScreenPoint };
  /** The selected cells, of which there are some. Painting stays inside them. */
  area?: Region;
  /** What the stamp tool lays. */
  held?: Held;
  /** The corners of a polygon that is not finished. */
  corners: readonly ScreenPoint[];
  /** The tile whose cell the Walls dock is about. */
  wallCell?: TilePoint;
  probe?: { from: TilePoint; to?: TilePoint };
  dummy?: Figure;
}

export const MAX_BRUSH_SIZE = 15;

/** What all scenes share, and the browser remembers. */
export interface Preferences {
  snap: boolean;
  /** Snapping steps along a tile's edge. */
  snapSteps: number;
  /** In cells across. */
  brushSize: number;
  scatter: boolean;
  /** The share of cells that scattering paints. */
  density: number;
  /** Whether selected cells are those of every layer in view, or only of the current one. */
  allLayers: boolean;
  /** Whether the automapping rules run on what is painted. */
  automap: boolean;
  /** Whether all but the current layer are faint. */
  dimOthers: boolean;
  /** By id, the overlays that the user has switched on or off. */
  overlays: Readonly<Record<string, boolean>>;
}

export const DEFAULT_PREFERENCES: Preferences = {
  snap: true,
  snapSteps: 1,
  brushSize: 1,
  scatter: false,
  density: 1,
  allLayers: true,
  automap: false,
  dimOthers: false,
  overlays: {},
};

export function toolFor({ shape }: Placing): ToolName {
  if (shape === 'rectangle' || shape === 'ellipse') return 'box';
  return shape === 'polygon' || shape === 'polyline' ? 'polygon' : 'place';
}

/** What the current tool would add, if it is one that adds. */
export function nowPlacing({ settings: { tool, placing } }: Toolbox): Placing | undefined {
  return placing && tool === toolFor(placing) ? placing : undefined;
}
