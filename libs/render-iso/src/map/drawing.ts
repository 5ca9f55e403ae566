import { isLookPath } from '@isorama/packs/frame';
import {
  buildingProperties,
  itemOf,
  pickupProperties,
  RARITIES,
  unitProperties,
} from '@isorama/packs/level';
import {
  FRONT_Z_BIAS,
  groundAnchor,
  isFigure,
  isFixture,
  lookOfFixture,
  lookOfRole,
  objectBox,
  placeProperties,
  readProperties,
  resolveFurniture,
  statedLookOf,
  type Furniture,
  type Point,
  type SceneObject,
  type TextData,
} from '@isorama/scene';
import { SOUTH, type ArtClip, type ArtLook } from '../art/art-look';
import { builtInLook } from '../art/looks';
import type { ImageStore } from '../image-store';
import { tintOf } from '../match/colors';
import { ArtPen, FIGURE_LEAD, RARITY_SIZES } from '../match/figures';
import { tintOfItem } from '../match/item-colors';
import type { Projection } from '../projection';
import { WHITE, type Rgba } from '../sprites/color';
import { Style } from '../sprites/sprite-list';
import { setText } from '../sprites/text';
import { drawFixture } from './fixture-drawing';
import { Footprint } from './footprint';
import { stripsOf } from './long-walls';
import { drawingOf, plain, type Drawing, type Part } from './parts';
import { pieceOf, quadIn, stillReel, turned } from './piece';
import type { SceneArt } from './scene-art';
import { fitted, MISSING, reelOf } from './tile-art';

const NOTHING: Drawing = { parts: [], bounds: undefined };

/** A match has its own figures for these, so they are hidden while one is shown. */
export function isMarker(object: SceneObject): boolean {
  return isFigure(object) || (!hasPicture(object) && lookOfClass(object) !== undefined);
}

/** The look that a project's game gives to its nodes of an object's class. */
function lookOfClass({ type, class: className, scene }: SceneObject): string | undefined {
  return type || !className ? undefined : scene.settings.game?.nodeOf(className)?.look;
}

/** These are sorted with the figures, whichever layer holds them. */
export function joinsFigures(object: SceneObject): boolean {
  const { type } = object;
  const isUpright = type === 'Door' ? isFixture(object) : lookOfFixture(object) !== undefined;
  return isMarker(object) || isUpright || type === 'Furniture' || type === 'Instance';
}

export function hasPicture({ shape }: SceneObject): boolean {
  return shape === 'tile' || shape === 'text';
}

/** Turns objects into drawings. Each is empty until its images have come. */
export class DrawingFactory {
  constructor(
    private readonly images: ImageStore,
    readonly projection: Projection,
    readonly art: SceneArt,
  ) {}

  draw(object: SceneObject): Drawing {
    if (object.type === 'Furniture') {
      const furniture = resolveFurniture(object);
      const lost = furniture.pictures.length === 0 && object.shape === 'tile' && !object.tile;
      if (!lost) return this.furniture(furniture, object);
    }
    if (isFixture(object) && !object.text) return drawFixture(this, object);
    if (isMarker(object) && !this.art.markers) return NOTHING;
    if (isMarker(object) && (!hasPicture(object) || statedLookOf(object)))
      return this.marker(object);
    if (object.shape === 'tile') return this.picture(object);
    return object.text ? this.text(object, object.text) : NOTHING;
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
    if (furniture.pictures.length === 0) parts.push(...this.seat(furniture, footprint));
    return drawingOf(parts, footprint.limits());
  }

  depthOf(object: SceneObject): number {
    const { x, y } = groundAnchor(object);
    const { zBias } = readProperties(placeProperties, object.properties).values;
    return this.projection.depthAt(x, y) + zBias;
  }

  /** The first frame of a clip, on a place of the ground. */
  stand(look: ArtLook, clip: ArtClip, at: Point, depthShift: number, tint?: Rgba): Part[] {
    return this.partsOf(look, clip, 0, at, this.projection.depthAt(at.x, at.y) + depthShift, tint);
  }

  picture(object: SceneObject): Drawing {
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

  /** A node in its look, at rest. */
  private marker(object: SceneObject): Drawing {
    const { looks } = this.art;
    const { usual, team, rarity = 0 } = markOf(object);
    const own = statedLookOf(object, looks.scene ?? object.scene);
    const isUnit = object.type === 'Unit';
    const look = looks.get(
      own ?? usual,
      isLookPath(usual) ? (isUnit ? 'soldier' : 'depot') : usual,
    );
    if (!look) return NOTHING;
    const at = groundAnchor(object);
    const depth = this.depthOf(object) + (isUnit ? FIGURE_LEAD : 0);
    const tint = object.type === 'Pickup' ? tintOfPickup(object) : tintOf(team, rarity);
    const parts = this.partsOf(look, look.rest[SOUTH], 0, at, depth, tint, RARITY_SIZES[rarity]);
    return drawingOf(parts, undefined, isUnit ? { x: at.x, y: at.y } : undefined);
  }

  private seat({ facing, pivot }: Furniture, footprint: Footprint): Part[] {
    const look = builtInLook(this.images, 'seat');
    if (typeof look === 'string') return [];
    return Object.entries({ back: 0, front: FRONT_Z_BIAS }).flatMap(([layer, zBias]) => {
      const clip = look.action(layer)?.[SOUTH];
      return clip ? this.partsOf(look, clip, facing, pivot, footprint.depthOf(zBias)) : [];
    });
  }

  private partsOf(
    look: ArtLook,
    clip: ArtClip,
    frame: number,
    at: Point,
    depth: number,
    tint = tintOf(null),
    size = 1,
  ): Part[] {
    const { x, y } = this.projection.ground.toScreen(at);
    const { base, mask } = clip.sprites[frame];
    const pen = new ArtPen(this.projection.artScale);
    pen.take(look, clip, size);
    return [base, mask].flatMap((rect) => {
      if (!rect) return [];
      const piece = pieceOf(stillReel(rect.region), pen.quadOf(rect, x, y), depth);
      return { piece, tint: rect === mask ? tint : WHITE, style: look.style };
    });
  }
}

/** The look that a node has unless it names one, and what tints it. A Unit's role may be its project's game's. */
function markOf(object: SceneObject): { usual: string; team?: number; rarity?: number } {
  const { type, properties, scene } = object;
  if (type === 'Pickup') return { usual: readProperties(pickupProperties, properties).values.kind };
  if (type !== 'Unit') {
    const { kind, team } = readProperties(buildingProperties, properties).values;
    return { usual: lookOfClass(object) ?? kind, team };
  }
  const { team, rarity, role: builtIn } = readProperties(unitProperties, properties).values;
  const game = scene.settings.game?.description;
  const written = String(properties.value('role')).trim().toLowerCase();
  const own = game?.roles.find(({ name }) => name.toLowerCase() === written);
  return {
    usual: lookOfRole(own?.name ?? builtIn, game),
    team: team ?? own?.team ?? Number(builtIn === 'monster'),
    rarity: RARITIES.indexOf(rarity),
  };
}

function tintOfPickup({ name, properties }: SceneObject): Rgba {
  const { kind, item } = readProperties(pickupProperties, properties).values;
  return kind === 'item' ? tintOfItem(itemOf({ item, name })) : WHITE;
}
