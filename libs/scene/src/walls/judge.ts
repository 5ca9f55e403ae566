import { allLayers } from '../model/tree';
import type { Layer } from '../model/types';
import type { Scene } from '../scene/scene';
import type { Tile, Tileset } from '../scene/tileset';
import type { Verdict } from '../settings/project-file';
import { namesCollision, namesFloor, namesUnseen, namesWall } from './conventions';
import {
  flagStatement,
  layerVerdict,
  navStatement,
  type LayerVerdict,
  type Statement,
} from './layer-rules';
import { describeRule, isAbout, layerNamedBy } from './project-rules';
import { isPutAway, type Thing } from './thing';
import { blockingShapes } from './tile-shapes';

/** What the rules make of a thing. */
export interface Ruling {
  readonly verdict: Verdict;
  /** Which rule decided. `none` is plain ground, of which no rule speaks. */
  readonly by: 'project' | 'nav' | 'layer' | 'flag' | 'class' | 'shapes' | 'guess' | 'none';
  /** What follows the thing's name in a sentence, such as `has collides = true`. */
  readonly reason: string;
  /** The index of the project's rule, if one decided. */
  readonly rule?: number;
  /** Its tile's collision shapes block too. */
  readonly shapes?: boolean;
  /** It holds though the thing is hidden. */
  readonly evenHidden?: boolean;
  /** It only marks a wall, and is not ground. */
  readonly marker?: boolean;
  /** The value that should have decided is bad, and `reason` says how. */
  readonly bad?: boolean;
}

interface Context {
  readonly layer: LayerVerdict | undefined;
  /** Whether the scene has a collision layer, so that its author has marked its walls there. */
  readonly marksWalls: boolean;
}

type Rule = (thing: Thing, context: Context) => Ruling | false | undefined;

const isShape = ({ object }: Thing) => !!object && object.shape !== 'tile';

/** These nodes stand on the ground, and are no part of it. Flags on them are about their bodies. */
const STANDS = new Set(['Unit', 'Spawner', 'Pickup', 'Label', 'Commander', 'Camera']);
const stands = ({ object }: Thing) => STANDS.has(object?.type ?? '');

function stated(by: Ruling['by'], statement: Statement | undefined): Ruling | undefined {
  if (!statement) return undefined;
  const { says, reason } = statement;
  const verdict = says === undefined || says === 'passable' ? 'floor' : says;
  return { verdict, by, reason, bad: says === undefined };
}

const byProject: Rule = (thing) => {
  const { rules } = thing.scene.settings;
  const index = stands(thing) ? -1 : rules.findIndex((rule) => isAbout(rule, thing));
  if (index < 0) return undefined;
  const rule = rules[index];
  const named = layerNamedBy(rule, thing);
  return {
    verdict: rule.is,
    by: 'project',
    rule: index,
    reason: `is ${rule.is} by the project’s rule ${index + 1} (${describeRule(rule)})`,
    evenHidden: rule.hidden || (named >= 0 && !isPutAway(thing, named)),
  };
};

const byNav: Rule = (thing) => !stands(thing) && stated('nav', navStatement(thing.properties));

function ofLayer({ layer, reason, says }: LayerVerdict, { layers }: Thing): string {
  const does = says === 'solid' ? 'blocks' : says === 'passable' ? 'does not block' : `is ${says}`;
  return `${does}, as ${layer === layers[0] ? 'that layer' : `the group "${layer.name}"`} ${reason}`;
}

const byCollisionLayer: Rule = (thing, { layer }) => {
  const onASpot = stands(thing) && /^(point|tile)$/.test(`${thing.object?.shape}`);
  if (layer?.says !== 'solid' || onASpot) return undefined;
  // Under plugin-tiled, an isometric floor is made solid so that its tiles' shapes will collide.
  const isometric = thing.scene.map.orientation === 'isometric';
  if (isometric && !layer.named && !thing.object && namesFloor(layer.layer.name)) return undefined;
  return {
    verdict: 'solid',
    by: 'layer',
    reason: ofLayer(layer, thing),
    shapes: true,
    marker: layer.named,
  };
};

const byFlag: Rule = (thing) => {
  const ruling = !stands(thing) && stated('flag', flagStatement(thing.properties, true));
  return ruling && { ...ruling, shapes: ruling.verdict === 'solid' };
};

const isWallName = (name: string) => namesCollision(name) ?? namesWall(name);

const byClass: Rule = (thing) => {
  // Before Tiled had classes, people told their objects apart by name.
  const name = thing.className || (thing.object?.name ?? '');
  if (thing.object?.type || !isWallName(name)) return undefined;
  const reason = thing.className ? `has the class ${name}` : 'is named as a wall';
  const evenHidden = namesUnseen(name) && !isPutAway(thing);
  return { verdict: 'solid', by: 'class', reason, shapes: true, evenHidden };
};

const byShapes: Rule = ({ tile, object }) =>
  !!tile &&
  !object?.type &&
  blockingShapes(tile).length > 0 && {
    verdict: 'floor',
    by: 'shapes',
    reason: 'has a collision shape here',
    shapes: true,
  };

const byOtherLayer: Rule = (thing, { layer }) =>
  (layer?.says === 'slow' || layer?.says === 'open') &&
  !stands(thing) && { verdict: layer.says, by: 'layer', reason: ofLayer(layer, thing) };

/** A layer called Walls is often only their picture, so its tiles block only if nothing else could. */
const byWallsLayer: Rule = (thing, { marksWalls }) => {
  if (thing.object?.type || !namesWall(thing.layers[0].name)) return undefined;
  const reason = 'blocks, as that layer is named for walls';
  if (isShape(thing)) return { verdict: 'solid', by: 'layer', reason };
  const isSilent = thing.source && !speaksOfWalls(thing.source.tileset);
  return !marksWalls && isSilent && { verdict: 'solid', by: 'guess', reason };
};

/** The one list that decides what blocks. The first rule that speaks of a thing decides. */
const RULES: readonly Rule[] = [
  byProject,
  byNav,
  byCollisionLayer,
  byFlag,
  byClass,
  byShapes,
  byOtherLayer,
  byWallsLayer,
];

const PLAIN: Ruling = { verdict: 'floor', by: 'none', reason: 'is plain ground' };

/** What a tile does to those who walk, by its own properties, class and shapes, wherever it is put. */
export function ownVerdictOf(tile: Tile): 'solid' | 'slow' | 'shapes' | undefined {
  const statement = navStatement(tile.properties) ?? flagStatement(tile.properties, true);
  if (statement)
    return statement.says === 'solid' || statement.says === 'slow' ? statement.says : undefined;
  if (isWallName(tile.class)) return 'solid';
  return blockingShapes(tile).length > 0 ? 'shapes' : undefined;
}

const speaking = new WeakMap<Tileset, boolean>();

function speaksOfWalls(tileset: Tileset): boolean {
  const speaks =
    speaking.get(tileset) ??
    tileset.data.tiles.some(({ id }) => {
      const tile = tileset.tile(id);
      const statement =
        tile && (navStatement(tile.properties) ?? flagStatement(tile.properties, true));
      return tile && (statement || isWallName(tile.class) || tile.shapes.length > 0);
    });
  speaking.set(tileset, speaks);
  return speaks;
}

/** Applies the rules to the things of one scene, as it now stands. */
export class Judge {
  readonly #layers = new Map<Layer, LayerVerdict | undefined>();
  readonly #marksWalls: boolean;

  constructor(private readonly scene: Scene) {
    this.#marksWalls = allLayers(scene.map).some(
      (one) => layerVerdict(scene, [one])?.says === 'solid',
    );
  }

  /** `layers` is a layer, then each group around it. */
  layerVerdict(layers: readonly Layer[]): LayerVerdict | undefined {
    if (!this.#layers.has(layers[0])) this.#layers.set(layers[0], layerVerdict(this.scene, layers));
    return this.#layers.get(layers[0]);
  }

  rule(thing: Thing): Ruling {
    // Their cell is where a unit steps off, whatever their picture or their layer says.
    if (thing.object?.type === 'Stairs') return PLAIN;
    const layer = this.layerVerdict(thing.layers);
    const context = { layer, marksWalls: this.#marksWalls };
    let ruling = PLAIN;
    for (const rule of RULES) if ((ruling = rule(thing, context) || PLAIN) !== PLAIN) break;

    // Only a project's rule that names the layer can overrule a layer that is not solid.
    const overruled = ruling.by === 'project' && ruling.evenHidden;
    if (layer?.says === 'passable' && !overruled && (ruling.verdict === 'solid' || ruling.shapes))
      return { verdict: 'floor', by: 'layer', reason: ofLayer(layer, thing) };

    // A collision layer is nearly always hidden, and a shape has no picture to hide.
    const unseen = ruling.by !== 'project' && layer?.says === 'solid';
    const holds = unseen || (isShape(thing) && !isPutAway(thing));
    return holds && thing.hidden ? { ...ruling, evenHidden: true } : ruling;
  }
}
