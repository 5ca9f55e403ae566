import { toggleFlags } from '../model/gid';
import type { Region } from '../model/region';
import { AUTOMAP_TILES } from '../project/automap-tiles';
import type { Scene } from '../scene/scene';
import type { InputLayer } from './rule-layers';

/** What one cell of one layer must hold. Its gids are the rule map's, and 0 is an empty cell. */
export interface Condition {
  readonly target: string;
  /** From the top left corner of the rule's input. */
  readonly dx: number;
  readonly dy: number;
  /** With none, any gid will do that is not one of `noneOf`. */
  readonly anyOf: readonly number[];
  readonly noneOf: readonly number[];
}

/** What a gid means in a rule map. Undefined for an empty cell. */
export function matchTypeOf(scene: Scene, gid: number) {
  const tile = scene.tile(gid);
  return (
    tile && (AUTOMAP_TILES.find((type) => type === tile.properties.value('MatchType')) ?? 'Tile')
  );
}

/** For each input index that says anything in a rule's region, its conditions. */
export function conditionsOf(
  scene: Scene,
  inputs: readonly InputLayer[],
  region: Region,
  isLegacy: boolean,
): Condition[][] {
  const cells = region.cells();
  const distinct = (all: readonly InputLayer[], field: 'index' | 'target') =>
    [...new Set(all.map((one) => one[field]))].map((one) => all.filter((by) => by[field] === one));

  return distinct(inputs, 'index').flatMap((ofIndex) => {
    // An index that is blank matches nowhere, and one with just an Ignore tile matches everywhere.
    let hasIgnore = false;
    const conditions = distinct(ofIndex, 'target').flatMap((layers) => {
      const wanting = layers.filter(({ forbids }) => !forbids);
      let used: number[] | undefined;
      const allUsed = () =>
        (used ??= [
          ...new Set(
            wanting.flatMap((one) => cells.flatMap(({ x, y }) => gidsAt(scene, one, x, y))),
          ),
        ]);

      return cells.flatMap(({ x, y }): Condition[] => {
        const [wanted, unwanted]: number[][] = [[], []];
        let isNegated = false;
        for (const input of layers) {
          const [yes, no] = input.forbids ? [unwanted, wanted] : [wanted, unwanted];
          const type = matchTypeOf(scene, input.layer.cells.get(x, y));
          yes.push(...gidsAt(scene, input, x, y));
          if (!type && input.autoEmpty) yes.push(0);
          if (type === 'NonEmpty') no.push(0);
          if (type === 'Other') for (const gid of allUsed()) no.push(gid);
          isNegated ||= type === 'Negate';
          hasIgnore ||= type === 'Ignore';
        }
        // Before Tiled 1.9, a blank cell asked for some tile that the rule does not use.
        if (isLegacy && wanted.length === 0 && wanting.length === layers.length)
          for (const gid of [...allUsed(), 0]) unwanted.push(gid);

        if (wanted.length + unwanted.length === 0) return [];
        const [anyOf, noneOf] = isNegated ? [unwanted, wanted] : [wanted, unwanted];
        const [dx, dy] = [x - region.bounds.x, y - region.bounds.y];
        return [{ target: layers[0].target, dx, dy, anyOf, noneOf }];
      });
    });
    return conditions.length > 0 || hasIgnore ? [conditions] : [];
  });
}

/** The gids that a plain tile, or the Empty tile, stands for. */
function gidsAt(scene: Scene, { layer, ignoredFlags }: InputLayer, x: number, y: number): number[] {
  const gid = layer.cells.get(x, y);
  const type = matchTypeOf(scene, gid);
  if (type !== 'Tile') return type === 'Empty' ? [0] : [];
  return ignoredFlags.reduce(
    (all, flag) => all.flatMap((one) => [one, toggleFlags(one, flag)]),
    [gid],
  );
}
