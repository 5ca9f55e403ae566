import { cobbles, drawFloor, paving, planks } from '../models/ground';
import * as parts from '../models/heights';
import { COLORS } from '../models/palette';
import { project } from '../render/camera';
import { brighten } from '../render/color';
import type { Model } from '../render/model';
import { drawShade, drawSprite } from '../render/sprite';
import { range, type Sheet } from './sheet';
import { prop, tileset, type Tile } from './tileset';
import { quarterTurn, wallTerrain, wallTiles, wallVariant, type WallStyle } from './walls';

/** After each quarter turn from +x. */
const WAYS = ['+x', '+y', '-x', '-y'];
const NO_SHADOW = { keep: (_: unknown, part?: unknown) => part !== undefined };

/** A floor tile, whose top is at the height of its cell. */
function hanging(name: string, model: Model): Tile {
  const picture = drawSprite(model, NO_SHADOW).base;
  return {
    picture: picture.movedDown(Math.round(-project([0, 0, parts.SLAB])[1])),
    properties: { name },
  };
}

/** Its tiles from the bottom up, for each way that it can climb. Nobody walks through them. */
function flights(name: string, model: (part: number) => Model): Tile[] {
  return WAYS.flatMap((way, quarter) =>
    range(parts.FLIGHT_TILES, (part) =>
      prop(`${name} ${way} ${part + 1}`, 'solid', quarterTurn(model(part), quarter)),
    ),
  );
}

/** What stands on one edge of a cell sorts before or behind anyone in the cell. */
function onEdges(name: string, model: Model): Tile[] {
  return WAYS.map((way, quarter) => ({
    picture: drawSprite(quarterTurn(model, quarter), quarter < 2 ? NO_SHADOW : {}).base,
    properties: { name: `${name} ${way}`, zBias: quarter < 2 ? 0.85 : -0.85 },
  }));
}

export function drawHeights(): Sheet {
  const timber = brighten(COLORS.bark, 1.1);
  const boards = (x: number, y: number) => brighten(planks(x, y), 1.14);
  return tileset('heights', 8, [
    ...flights('stairs', parts.stairs),
    ...flights('ramp', parts.ramp),
    ...onEdges('ladder', parts.ladder()),
    ...onEdges('rail', parts.rail()),
    ...range(2, (seed) => prop('platform side', 'solid', parts.platformSide(seed))),
    ...range(2, (seed) => hanging('platform top', parts.slab(paving(seed), COLORS.stone))),
    hanging('deck y', parts.slab(planks, timber)),
    hanging(
      'deck x',
      parts.slab((x, y) => planks(y, x), timber),
    ),
    hanging('floorboards', parts.slab(boards, timber)),
    prop('pier', 'solid', parts.pier()),
    ...range(3, (variant) => ({
      picture: drawFloor(cobbles(variant)),
      properties: { name: 'road' },
    })),
    { picture: drawShade(), properties: { name: 'shade' } },
  ]);
}

export function drawStoreys(): Sheet {
  const stone: WallStyle = {
    name: 'stone storey',
    run: parts.stoneRun(0),
    junction: parts.stoneCorner,
  };
  const timber: WallStyle = {
    name: 'timber storey',
    run: parts.timberRun(true),
    junction: parts.timberCorner,
  };
  const slopes = [
    [],
    ...range(4, (quarter) => [quarter]),
    ...range(4, (quarter) => [quarter, (quarter + 1) % 4]),
  ];
  const tiles = [
    ...wallTiles(stone),
    ...wallTiles(timber),
    ...wallVariant(stone, 'stone window', parts.windowed(parts.stoneRun(1)), 0.3),
    ...wallVariant(timber, 'timber window', parts.windowed(parts.timberRun(false)), 0.5),
    ...slopes.map((quarters) => {
      const name = [
        'roof',
        ...quarters.map((quarter) => WAYS[quarter]).sort((a, b) => a[1].localeCompare(b[1])),
      ].join(' ');
      return prop(name, 'solid', parts.hipRoof(quarters), NO_SHADOW);
    }),
  ];
  return tileset('storeys', 8, tiles, [stone, timber].map(wallTerrain));
}
