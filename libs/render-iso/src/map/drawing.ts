import {
  FRONT_Z_BIAS,
  groundAnchor,
  objectBox,
  placeProperties,
  readProperties,
  resolveFurniture,
  unionOf,
  type Furniture,
  type Point,
  type Rect,
  type SceneObject,
  type TextData,
} from '@isorama/scene';
import { LOOKS, type Look } from '@isorama/packs/frame';
import {
  buildingProperties,
  pickupProperties,
  RARITIES,
  unitProperties,
} from '@isorama/packs/level';
import { ART, type ArtSprite } from '../art';
import type { ImageStore } from '../image-store';
import { tintOf } from '../match/colors';
import { FIGURE_LEAD, RARITY_SIZES, stillOf } from '../match/figures';
import type { Projection } from '../projection';
import { WHITE, type Rgba } from '../sprites/color';
import { Style } from '../sprites/sprite-list';
import { setText } from '../sprites/text';
import { Footprint } from './footprint';
import { stripsOf } from './long-walls';
import type { DepthLimit } from './neighbours';
import { pieceOf, quadIn, stillReel, turned, type Piece } from './piece';
import { fitted, MISSING, reelOf } from './tile-art';

export interface Part {
  readonly piece: Piece;
  readonly tint: Rgba;
  readonly style: number;
}

/** All that one object shows. */
export interface Drawing {
  readonly parts: readonly Part[];
  readonly bounds: Rect | undefined;
  readonly limits?: readonly DepthLimit[];
  /** Where it stands, if it is a figure that furniture beside it has a say about. */
  readonly standsAt?: Point;
}

const NOTHING: Drawing = { parts: [], bounds: undefined };

/** A match has its own figures for these, so they are hidden while one is shown. */
export function isMarker({ type }: SceneObject): boolean {
  return type === 'Unit' || type === 'Pickup' || type === 'Building';
}

/** These are sorted with the figures, whichever layer holds them. */
export function joinsFigures(object: SceneObject): boolean {
  return isMarker(object) || object.type === 'Furniture' || object.type === 'Instance';
}

export function hasPicture({ shape }: SceneObject): boolean {
  return shape === 'tile' || shape === 'text';
}

/** Turns objects into drawings. Each is empty until its images have come. */
export class Draughtsman {
  constructor(
    private readonly images: ImageStore,
    private readonly projection: Projection,
  ) {}

  draw(object: SceneObject): Drawing {
    if (object.type === 'Furniture') {
      const furniture = resolveFurniture(object);
      const lost = furniture.pictures.length === 0 && object.shape === 'tile' && !object.tile;
      if (!lost) return this.furniture(furniture, object);
    }
    if (object.shape === 'tile') return this.picture(object);
    if (object.text) return this.text(object, object.text);
    return isMarker(object) ? this.marker(object) : NOTHING;
  }

  furniture(furniture: Furniture, object?: SceneObject): Drawing {
    const { projection } = this;
    const footprint = new Footprint(projection, furniture.footprint, furniture.pivot);
    const about = object ? projection.grid.objectToScreen(object) : { x: 0, y: 0 };
    const parts = furniture.pictures.flatMap(({ tile, flags, zBias, clip, box }) => {
      const reel = reelOf(this.images, tile, clip);
      const quad = turned(quadIn(fitted(box, tile), flags), object?.rotation ?? 0, about);
      return reel ? footprint.cut(reel, quad, zBias).map(plain) : [];
    });
    if (furniture.pictures.length === 0) {
      const { back, front } = ART.seats[furniture.facing];
      parts.push(...this.art(back, furniture.pivot, footprint.depthOf(0)));
      parts.push(...this.art(front, furniture.pivot, footprint.depthOf(FRONT_Z_BIAS)));
    }
    return drawingOf(parts, footprint.limits());
  }

  depthOf(object: SceneObject): number {
    const { x, y } = groundAnchor(object);
    const { zBias } = readProperties(placeProperties, object.properties).values;
    return this.projection.depthAt(x, y) + zBias;
  }

  private picture(object: SceneObject): Drawing {
    const { tile } = object;
    const box = objectBox(object);
    const reel = tile ? reelOf(this.images, tile) : MISSING;
    if (!reel) return NOTHING;
    const hexagonal = object.scene.map.orientation === 'hexagonal';
    const upright = quadIn(tile ? fitted(box, tile) : box, object.flags, hexagonal);
    const quad = turned(upright, object.rotation, this.projection.grid.objectToScreen(object));
    const whole = pieceOf(reel, quad, this.depthOf(object));
    const ground = this.projection.ground.toScreen(groundAnchor(object));
    const strips = !isMarker(object) && stripsOf(whole, ground.y, object.scene.map);
    return drawingOf((strips || [whole]).map(plain));
  }

  private text(object: SceneObject, text: TextData): Drawing {
    const { region, box } = setText(this.images.imaging, text, objectBox(object));
    const quad = turned(quadIn(box), object.rotation, this.projection.grid.objectToScreen(object));
    const piece = pieceOf(stillReel(region), quad, this.depthOf(object));
    return drawingOf([{ piece, tint: WHITE, style: Style.plain }]);
  }

  private marker(object: SceneObject): Drawing {
    const at = groundAnchor(object);
    const depth = this.depthOf(object);
    if (object.type === 'Pickup') {
      const { kind } = readProperties(pickupProperties, object.properties).values;
      return drawingOf(this.art(ART.pickups[kind], at, depth, WHITE));
    }
    if (object.type === 'Building') {
      const { kind, team } = readProperties(buildingProperties, object.properties).values;
      return drawingOf(this.art(ART.buildings[kind], at, depth, tintOf(team)));
    }
    const unit = readProperties(unitProperties, object.properties).values;
    const role = roleOf(object, unit.role);
    const rarity = RARITIES.indexOf(unit.rarity);
    const tint = tintOf(unit.team ?? role.team, rarity);
    const sprite = stillOf(this.projection, role.look, 'idle', this.projection.isometric ? 1 : 2);
    const parts = this.art(sprite, at, depth + FIGURE_LEAD, tint, RARITY_SIZES[rarity]);
    return drawingOf(parts, undefined, { x: at.x, y: at.y });
  }

  private art(sprite: ArtSprite, at: Point, depth: number, tint = tintOf(null), size = 1): Part[] {
    const texture = this.images.atlas();
    const { x, y } = this.projection.ground.toScreen(at);
    const scale = this.projection.artScale * size;
    return [sprite.base, sprite.mask].flatMap((rect) => {
      if (!rect || !texture) return [];
      const { offsetX, offsetY, ...source } = rect;
      const [width, height] = [rect.width * scale, rect.height * scale];
      const quad = quadIn({ x: x + offsetX * scale, y: y + offsetY * scale, width, height });
      const piece = pieceOf(stillReel({ texture, ...source }), quad, depth);
      return { piece, tint: rect === sprite.mask ? tint : WHITE, style: Style.smooth };
    });
  }
}

/** The figure and the usual team of a Unit's role, which may be one of its project's game. */
function roleOf({ scene, properties }: SceneObject, builtIn: string): { look: Look; team: number } {
  const roles = scene.settings.game?.description?.roles ?? [];
  const written = String(properties.value('role')).trim().toLowerCase();
  const own = roles.find(({ name }) => name.toLowerCase() === written);
  const base = own?.base ?? builtIn;
  const known = (name?: string) => LOOKS.find((look) => look === name);
  return {
    look: known(own?.look) ?? known(base === 'hero' ? 'human' : base) ?? 'soldier',
    team: own?.team ?? Number(base === 'monster'),
  };
}

function plain(piece: Piece): Part {
  return { piece, tint: WHITE, style: Style.layerTint };
}

function drawingOf(parts: readonly Part[], limits?: DepthLimit[], standsAt?: Point): Drawing {
  const bounds = parts.reduce<Rect | undefined>(
    (all, { piece }) => unionOf(all, piece.bounds),
    undefined,
  );
  return { parts, bounds, limits, standsAt };
}
