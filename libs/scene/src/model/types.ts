import type { Cells } from './cells';
import type { Point, Rect, Size } from './plane';

// What a Tiled file says, with nothing resolved: paths are as written, relative to the file.
// Documents change these records in place, but replace a field's value and never mutate it.

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

export interface Extensible {
  /** Members that Isorama does not use, in their TMJ form. They are written back as they came. */
  readonly extra?: JsonObject;
}

export type PropertyType =
  'string' | 'int' | 'float' | 'bool' | 'color' | 'file' | 'object' | 'class' | 'list';

export interface Property extends Extensible {
  readonly name: string;
  readonly type: PropertyType;
  /** A class is an object of its members, and a list is an array of `{type, value}`. */
  readonly value: Json;
  /** The name of its custom class or enum. */
  readonly propertyType?: string;
}

/** Gives a class's members by its name. TMJ has no types for them, so only the project knows. */
export type ClassMembers = (className: string) => readonly Property[] | undefined;

export interface HasProperties extends Extensible {
  readonly properties: readonly Property[];
}

export interface ClassSpelling {
  /** The file calls its class `class`, as Tiled 1.9 did, rather than `type`. */
  readonly from19?: boolean;
}

export type Orientation = 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal' | 'oblique';

export interface TiledMap extends HasProperties {
  readonly class: string;
  readonly orientation: Orientation;
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly infinite: boolean;
  readonly hexSideLength?: number;
  readonly staggerAxis?: 'x' | 'y';
  readonly staggerIndex?: 'odd' | 'even';
  readonly skewX: number;
  readonly skewY: number;
  readonly parallaxOriginX: number;
  readonly parallaxOriginY: number;
  /** Colours are `#rrggbb` or `#aarrggbb`. */
  readonly backgroundColor?: string;
  readonly nextLayerId: number;
  readonly nextObjectId: number;
  readonly tilesets: readonly TilesetEntry[];
  /** Bottom first. */
  readonly layers: readonly Layer[];
}

export interface LayerBase extends HasProperties {
  readonly id: number;
  readonly name: string;
  readonly class: string;
  readonly visible: boolean;
  readonly locked: boolean;
  readonly opacity: number;
  readonly tintColor?: string;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
  readonly blendMode: string;
}

export interface TileLayer extends LayerBase, Size {
  readonly type: 'tilelayer';
  readonly cells: Cells;
  /** `xml` is an element for each tile. In a TMJ file, it and `csv` are a plain array. */
  readonly encoding: 'csv' | 'base64' | 'xml';
  readonly compression: '' | 'zlib' | 'gzip' | 'zstd';
  /** How the file of an infinite map divides the cells. */
  readonly fileChunks?: readonly Rect[];
}

export interface ObjectLayer extends LayerBase {
  readonly type: 'objectgroup';
  readonly color?: string;
  readonly drawOrder: 'topdown' | 'index';
  readonly objects: readonly MapObject[];
}

export interface HasImage {
  readonly image?: string;
  /** As the file states them, which may be wrong. */
  readonly imageWidth?: number;
  readonly imageHeight?: number;
  readonly transparentColor?: string;
}

export interface ImageLayer extends LayerBase, HasImage {
  readonly type: 'imagelayer';
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

export interface GroupLayer extends LayerBase {
  readonly type: 'group';
  readonly layers: readonly Layer[];
}

export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

export type Shape = 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text';

export interface TextData extends Extensible {
  readonly text: string;
  readonly fontFamily: string;
  readonly pixelSize: number;
  readonly wrap: boolean;
  readonly color: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly kerning: boolean;
  readonly hAlign: 'left' | 'center' | 'right' | 'justify';
  readonly vAlign: 'top' | 'center' | 'bottom';
}

/** An unset field comes from the template, or else is the default. `Scene.resolve` fills them in. */
export interface MapObject extends HasProperties, ClassSpelling {
  readonly id: number;
  /** In object pixels: see `Grid`. */
  readonly x: number;
  readonly y: number;
  readonly template?: string;
  readonly name?: string;
  readonly class?: string;
  readonly width?: number;
  readonly height?: number;
  /** Degrees clockwise on the screen, about its position. */
  readonly rotation?: number;
  readonly opacity?: number;
  readonly visible?: boolean;
  readonly gid?: number;
  readonly shape?: Shape;
  /** The corners of a polygon or polyline, relative to its position. */
  readonly points?: readonly Point[];
  readonly text?: TextData;
}

export type Alignment =
  | 'topleft'
  | 'top'
  | 'topright'
  | 'left'
  | 'center'
  | 'right'
  | 'bottomleft'
  | 'bottom'
  | 'bottomright';

export interface TilesetData extends HasProperties, HasImage {
  readonly name: string;
  readonly class: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly spacing: number;
  readonly margin: number;
  readonly tileCount?: number;
  readonly columns?: number;
  readonly objectAlignment: Alignment | 'unspecified';
  readonly tileRenderSize: 'tile' | 'grid';
  readonly fillMode: 'stretch' | 'preserve-aspect-fit';
  readonly tileOffset?: Point;
  /** The grid that its tiles' collision shapes are drawn on. */
  readonly grid?: Size & { readonly orientation: string };
  /** Only the tiles that have something to say. */
  readonly tiles: readonly TileData[];
  readonly wangSets: readonly WangSet[];
}

export interface TileData extends HasProperties, ClassSpelling, HasImage, Partial<Rect> {
  readonly id: number;
  readonly class: string;
  readonly probability: number;
  readonly animation: readonly AnimationFrame[];
  readonly collision?: ObjectLayer;
}

export interface AnimationFrame {
  readonly tileId: number;
  readonly durationMs: number;
}

export interface WangSet extends HasProperties {
  readonly name: string;
  readonly class: string;
  readonly type?: 'corner' | 'edge' | 'mixed';
  readonly tile: number;
  readonly colors: readonly WangColor[];
  readonly tiles: readonly WangTile[];
}

export interface WangColor extends HasProperties {
  readonly name: string;
  readonly class: string;
  readonly color: string;
  readonly tile: number;
  readonly probability: number;
}

export interface WangTile extends Extensible {
  readonly tileId: number;
  /** Eight colours clockwise from the top edge, counted from 1; 0 is unset. Odd places are corners. */
  readonly wangId: readonly number[];
}

export interface ExternalTileset extends Extensible {
  readonly firstGid: number;
  readonly source: string;
}

export interface EmbeddedTileset extends TilesetData {
  readonly firstGid: number;
}

export type TilesetEntry = ExternalTileset | EmbeddedTileset;

export interface TemplateData extends Extensible {
  readonly tileset?: ExternalTileset;
  readonly object: MapObject;
}
