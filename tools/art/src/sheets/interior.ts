import { barrel } from '../models/buildings';
import * as furniture from '../models/furniture';
import { deck } from '../models/ground';
import { around, soil } from '../models/nature';
import { COLORS, glossy } from '../models/palette';
import * as ship from '../models/starship';
import { project, TILE_HEIGHT, TILE_WIDTH } from '../render/camera';
import { mix, ramp } from '../render/color';
import { group, move, turn, type Model } from '../render/model';
import { Picture } from '../render/picture';
import { drawSprite } from '../render/sprite';
import { floor } from './outdoors';
import { range, type Sheet } from './sheet';
import { animated, prop, tileset, type Tile } from './tileset';
import { quarterTurn, wallTerrain, wallTiles, wallVariant, type WallStyle } from './walls';

export function drawDecks(): Sheet {
  const plate = mix(COLORS.slate, COLORS.steel, 0.45);
  return tileset('decks', 5, [
    floor('deck', deck(plate)),
    floor('deck light', deck(plate, 'light')),
    floor('grate', deck(plate, 'grate')),
    floor('hazard', deck(plate, 'hazard')),
    floor('dark deck', deck(COLORS.slate)),
    floor('dark deck light', deck(COLORS.slate, 'light')),
    floor('pale deck', deck(mix(COLORS.steel, COLORS.white, 0.3), 'quartered')),
    floor('blue deck', deck(mix(COLORS.slate, COLORS.water, 0.5), 'quartered')),
    floor('red deck', deck(mix(COLORS.navy, COLORS.clay, 0.62), 'quartered')),
    floor('warm deck', deck(mix(COLORS.stone, COLORS.wood, 0.45), 'quartered')),
  ]);
}

export function drawBulkheads(): Sheet {
  const style = (name: string, height: number): WallStyle => ({
    name,
    run: ship.bulkheadRun(height),
    junction: (quarters) => ship.bulkheadPost(height, quarters),
  });
  const low = style('low bulkhead', ship.LOW_WALL);
  const tall = style('tall bulkhead', ship.TALL_WALL);
  const doors = ['x', 'y'].flatMap((axis, quarters) => [
    prop(`door ${axis}`, 'open', quarterTurn(ship.doorway([-1, 1]), quarters)),
    prop(`wide door ${axis}, far half`, 'open', quarterTurn(ship.doorway([-1]), quarters)),
    prop(`wide door ${axis}, near half`, 'open', quarterTurn(ship.doorway([1]), quarters)),
    prop(`closed door ${axis}`, 'solid', quarterTurn(ship.doorway([-1, 1], true), quarters)),
  ]);
  const fittings = (['window', 'screen'] as const).flatMap((name) =>
    wallVariant(tall, name, ship.bulkheadRun(ship.TALL_WALL, name), 0.5),
  );
  const tiles = [...wallTiles(low), ...wallTiles(tall), ...doors, ...fittings];
  return tileset('bulkheads', 8, tiles, [wallTerrain(low), wallTerrain(tall)]);
}

export function drawMachines(): Sheet {
  const stacked = move(turn(ship.container('steel', 0.48), 0.4), [0, 0, 0.62]);
  return tileset('machines', 7, [
    animated((frame) => prop('reactor', 'solid', ship.reactor(frame)), 140),
    animated((frame) => prop('star chart', 'solid', ship.starChart(frame)), 200),
    animated(
      (frame) => prop('thruster', 'solid', ship.thruster(frame), { keep: (_, part) => !!part }),
      90,
    ),
    prop('container', 'solid', ship.container('water', 0.78)),
    prop('container', 'solid', group(ship.container('orange', 0.78), stacked)),
    prop(
      'drums',
      'solid',
      group(...range(3, (index) => move(barrel(glossy('gold')), around(index, 0.23)))),
    ),
    prop('lockers', 'solid', ship.lockers()),
    prop('planter', 'solid', ship.planter()),
    ...(['slate', 'steel'] as const).map((color) =>
      prop(`${color} plating`, 'solid', ship.plating(color, false), { keep: (_, part) => !!part }),
    ),
    ...range(2, (side) =>
      prop('plating corner', 'solid', quarterTurn(ship.plating('orange', true), -side), {
        keep: (_, part) => !!part,
      }),
    ),
  ]);
}

/** Blocks that hang under the rim of a map, to give it thickness. */
export function drawEdges(): Sheet {
  const depth = 0.6;
  const hanging = (name: string, model: Model): Tile => {
    const { base } = drawSprite(model, { keep: (_, part) => !!part });
    const picture = new Picture(
      base.width,
      base.height,
      base.left,
      base.top - Math.round(project([0, 0, depth])[1]),
    );
    picture.data.set(base.data);
    return { picture, properties: { name } };
  };
  return tileset('edges', 2, [hanging('soil', soil(depth)), hanging('hull', ship.hullSide(depth))]);
}

/**
 * Fades a shadow out within its tile. Tiled centres an object but left-aligns a painted tile, so
 * only a picture one tile wide stands in the same place both ways, flipped or not.
 */
function withinTile(source: Picture): Picture {
  const picture = new Picture(
    TILE_WIDTH,
    TILE_HEIGHT / 2 - source.top,
    -TILE_WIDTH / 2,
    source.top,
  );
  for (let y = 0; y < Math.min(picture.height, source.height); y++) {
    for (let x = 0; x < source.width; x++) {
      const column = x + source.left - picture.left;
      if (column < 0 || column >= TILE_WIDTH) continue;
      const [from, to] = [(y * source.width + x) * 4, (y * TILE_WIDTH + column) * 4];
      picture.data.set(source.data.subarray(from, from + 4), to);
      picture.data[to + 3] *= ramp(TILE_WIDTH, TILE_WIDTH - 8, column);
    }
  }
  return picture;
}

export function drawFurniture(): Sheet {
  const tiles: Tile[] = [];
  /** Adds a tile for each angle, and gives their ids. */
  const addAngles = (draw: (angle: number) => Tile) =>
    range(4, (angle) => tiles.push(draw(angle)) - 1).join();
  /** The first of a piece's tiles holds its definition. */
  const define = (ids: string, properties: Tile['properties']) =>
    Object.assign(tiles[parseInt(ids)], {
      class: 'Furniture',
      properties: { ...properties, tiles: ids },
    });
  const whole = (model: Model, angle: number) => ({
    picture: withinTile(drawSprite(furniture.atAngle(model, angle)).base),
  });

  const seats = {
    'captain’s chair': furniture.captainsChair(),
    'crew chair': furniture.crewChair('water'),
    'wooden chair': furniture.woodenChair(),
  };
  for (const [name, model] of Object.entries(seats)) {
    const layers = range(4, (angle) => furniture.drawSeat(model, angle));
    const back = addAngles((angle) => ({ picture: withinTile(layers[angle].back.base) }));
    const front = addAngles((angle) => ({ picture: withinTile(layers[angle].front.base) }));
    define(back, { name, nav: 'slow', job: 'sit', picture1: back, picture2: front });
  }
  for (const light of ['cyan', 'orange'] as const) {
    const ids = addAngles((angle) =>
      animated((frame) => whole(furniture.consoleDesk(light, frame), angle), 280),
    );
    define(ids, { name: `${light} console`, nav: 'slow', job: 'stand' });
  }
  for (const name of ['table', 'bed'] as const) {
    const ids = addAngles((angle) => whole(furniture[name](), angle));
    define(ids, { name, nav: 'solid', job: 'none', picture1: ids, 'picture1.zBias': 0 });
  }
  return tileset('furniture', 8, tiles);
}
