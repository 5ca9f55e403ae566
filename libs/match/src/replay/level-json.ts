import {
  buildingProperties,
  commanderProperties,
  counterProperties,
  doorProperties,
  endingProperties,
  exitProperties,
  furnitureProperties,
  pickupProperties,
  ROUTE_MODES,
  routeProperties,
  spawnerProperties,
  switchProperties,
  timerProperties,
  unitProperties,
  variantProperties,
  type Carried,
  type Level,
} from '@isorama/packs';
import {
  CELL_KINDS,
  FLOORS,
  hashData,
  isPlayableFlight,
  MAX_STAIRS,
  zoneProperties,
  type LevelGrid,
} from '@isorama/sim-core';
import { parse, stringify } from 'devalue';
import { z } from 'zod';

export const MAX_CELLS = 64 * 1024 * 1024;

const coordinate = z.number().min(-1e7).max(1e7);
const floor = z.int().min(FLOORS.least).max(FLOORS.most);
const point = z.object({ x: coordinate, y: coordinate, floor: floor.optional() });
const node = point.extend({ key: z.string(), name: z.string() });
const nodes = <Shape extends z.ZodRawShape>({ shape }: z.ZodObject<Shape>) =>
  z.array(node.extend(shape));

const written = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.object({ node: z.string() })]),
);
/** A project's game may have any roles. */
const withRole = {
  role: z.string(),
  properties: written.optional(),
  variant: z.string().optional(),
  route: z.string().optional(),
};
const area = {
  width: coordinate,
  height: coordinate,
  outline: z.array(z.object({ x: coordinate, y: coordinate })).optional(),
  line: z.boolean().optional(),
};
const logicNodes = <Shape extends z.ZodRawShape>(schema: z.ZodObject<Shape>) =>
  nodes(schema.extend({ fault: z.string().optional() })).optional();
const shaped = { area: point.extend(area).optional() };
const text = z.string();

function keptIn(json: unknown): unknown {
  try {
    return typeof json === 'string' ? parse(json) : json;
  } catch {
    return undefined;
  }
}

/** What a player brings through an Exit. Reads what `carriedToJson` gives. */
export const carriedFromJson = z.object({
  role: text,
  health: z.number().positive().max(1),
  items: z.record(text, z.int().positive()),
  kept: z.preprocess(keptIn, z.record(text, z.unknown())),
});

/** A game's state may hold what JSON would lose, such as a Map. Only then is it packed as text. */
export function carriedToJson(carried: Carried): unknown {
  const { kept } = carried;
  const survives = hashData(JSON.parse(JSON.stringify(kept))) === hashData(kept);
  return survives ? carried : { ...carried, kept: stringify(kept) };
}

const logic = {
  doors: logicNodes(
    doorProperties.omit({ key: true }).extend({ lock: text.optional(), cells: z.array(point) }),
  ),
  switches: logicNodes(switchProperties.extend(shaped)),
  timers: logicNodes(timerProperties),
  counters: logicNodes(counterProperties),
  endings: logicNodes(endingProperties),
  routes: logicNodes(
    routeProperties.extend({ mode: z.enum(ROUTE_MODES), points: z.array(point).min(1) }),
  ),
  exits: logicNodes(exitProperties.extend(shaped)),
  variants: logicNodes(variantProperties),
  links: z.array(z.object({ from: text, signal: text, to: text, action: text })).optional(),
  arrival: carriedFromJson.optional(),
};
const object = z.object({
  class: z.string(),
  properties: written,
  ...shaped,
});
const sources = z.record(z.string(), z.string());
const imports = z.record(z.string(), sources);

const pixels = z.number();
const system = z.object({ name: z.string(), x: pixels, y: pixels, width: pixels, height: pixels });

const grid = z
  .object({
    x: coordinate.int(),
    y: coordinate.int(),
    width: z.int().min(0),
    height: z.int().min(0),
    /** Pairs of a value and how many cells in a row have it. */
    runs: z.array(
      z.tuple([
        z
          .int()
          .min(0)
          .max(CELL_KINDS.length - 1),
        z.int().positive(),
      ]),
    ),
  })
  .refine(({ width, height }) => width * height <= MAX_CELLS, `more than ${MAX_CELLS} cells`)
  .refine(
    ({ width, height, runs }) =>
      runs.reduce((sum, [, length]) => sum + length, 0) === width * height,
    'the cells do not fill the grid',
  )
  .transform(({ runs, ...bounds }) => {
    const cells = new Uint8Array(bounds.width * bounds.height);
    let at = 0;
    for (const [value, length] of runs) cells.fill(value, at, (at += length));
    return { ...bounds, cells };
  });

const stairs = z
  .object({
    key: text,
    name: text,
    from: point,
    to: point,
    cost: z.number().min(1).max(255),
    isLadder: z.boolean().optional(),
  })
  .refine(isPlayableFlight, 'too long, or too far off');

/** Reads what `levelToJson` gives, and checks every part of it. */
export const levelFromJson: z.ZodType<Level> = z.object({
  name: z.string(),
  tileUnits: z.number().positive().max(1e6),
  grid: grid.optional(),
  floors: z.array(z.object({ floor, grid })).optional(),
  stairs: z.array(stairs).max(MAX_STAIRS).optional(),
  preset: z.string().optional(),
  config: z.record(z.string(), z.unknown()),
  units: nodes(unitProperties.extend(withRole)),
  spawners: nodes(spawnerProperties.extend(withRole)),
  furniture: nodes(furnitureProperties),
  pickups: nodes(pickupProperties),
  labels: z.array(node),
  buildings: nodes(buildingProperties),
  commanders: nodes(commanderProperties),
  zones: nodes(zoneProperties.extend(area)),
  ...logic,
  objects: nodes(object).optional(),
  scripts: sources,
  scriptImports: imports.optional(),
  game: z.object({ entry: z.string(), sources, imports }).optional(),
  systems: z.array(system).optional(),
});

function gridToJson({ cells, ...bounds }: LevelGrid) {
  const runs: [number, number][] = [];
  for (const value of cells) {
    const last = runs.at(-1);
    if (last?.[0] === value) last[1]++;
    else runs.push([value, 1]);
  }
  return { ...bounds, runs };
}

/** A level as data that JSON can hold. */
export function levelToJson({ grid, floors, arrival, ...rest }: Level): unknown {
  return {
    ...rest,
    ...(arrival && { arrival: carriedToJson(arrival) }),
    ...(grid && { grid: gridToJson(grid) }),
    ...(floors && { floors: floors.map((each) => ({ ...each, grid: gridToJson(each.grid) })) }),
  };
}
