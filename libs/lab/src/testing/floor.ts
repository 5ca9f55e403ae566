import type { Level, Role } from '@isorama/packs';
import { LEVEL_LISTS, NODE_TYPES, nodeTypeOf } from '@isorama/scene';
import {
  findName,
  InputError,
  pickName,
  readProperties,
  type GameDescription,
  type LevelArea,
  type PropertyDescription,
  type TilePoint,
  type WrittenValue,
} from '@isorama/sim-core';

type Values = Record<string, string | number | boolean>;
type Written = Record<string, WrittenValue>;

/** An object on a bare floor. Positions are tiles. */
export interface Piece {
  at: TilePoint;
  name?: string;
  /** One of Isorama's classes, such as `Unit`, or one of the game's. */
  class?: string;
  /** A reference to another piece is that piece's name. */
  properties?: Values;
  /** The corners of a line, for a class whose shape is one. */
  points?: TilePoint[];
}

/** Who and what stands on a bare floor. Positions are tiles. */
export interface FloorPlan {
  /** The body that the mind drives. For `commander` it leads team 0. */
  role: Role | 'commander';
  /** Properties of its node, such as a hero's kit. */
  properties?: Values;
  /** Tiles along each side of the floor. Default: 10. */
  size?: number;
  at?: TilePoint;
  /** The foe never moves by itself and never dies. Only a monster strikes back. Null for none. */
  foe?: { at?: TilePoint; role?: Role; properties?: Values } | null;
  pieces?: Piece[];
}

export const FLOOR_SIZE = 10;
export const SUBJECT = 'Subject';
export const FOE = 'Foe';
export const FOE_HEALTH = 1e9;

/** Puts a plan's pieces into a level, and one more for each node that some piece must refer to. */
export function furnish(level: Level, plan: FloorPlan, game?: GameDescription): Level {
  const size = plan.size ?? FLOOR_SIZE;
  const pieces = castOf(plan, size, game);
  const lists = structuredClone(level) as unknown as Record<string, object[] | undefined>;
  const keys = new Set<string>();

  /** The name of a piece that a property can refer to. */
  function referent({ classes = [] }: PropertyDescription, holder: Piece): string {
    const fits = (piece: Piece) =>
      piece !== holder && piece.name && (!classes[0] || findName(piece.class ?? '', classes));
    const found = pieces.find((piece) => fits(piece) && (classes[0] || piece.class === 'Label'));
    if (found?.name) return found.name;
    const className = classes[0] ?? 'Label';
    const at = { x: size / 2 + 0.5, y: ((2 * pieces.length) % (size - 2)) + 1.5 };
    // A Unit or a Spawner needs some role, and the game may have switched the usual ones off.
    const { role } = plan;
    const properties = { Unit: { role }, Spawner: { role, count: 0 } }[className] as Values;
    const name = `${className} ${pieces.length}`;
    pieces.push({ class: className, name, at, properties });
    return name;
  }

  // The list grows as pieces are found to need others.
  for (const [index, piece] of pieces.entries()) {
    const { at, name = '' } = piece;
    const className = classOf(piece, game);
    const written: Written = { ...piece.properties };
    for (const property of ownPropertiesOf(className, written.role, game)) {
      const given = written[property.name];
      if (given === undefined && !property.isRequired) continue;
      written[property.name] = property.classes
        ? { node: String(given ?? referent(property, piece)) }
        : (given ?? anyValueOf(property));
    }
    // Nodes refer to each other by key.
    const key = name && !keys.has(name) ? name : `piece ${index}`;
    keys.add(key);
    const [list, fields] = fieldsOf(className, piece, written, size, game);
    (lists[list] ??= []).push({ key, name, ...at, ...fields });
  }
  return lists as unknown as Level;
}

function castOf(plan: FloorPlan, size: number, game?: GameDescription): Piece[] {
  const { role, at = { x: 2.5, y: size - 2.5 }, foe = {} } = plan;
  const teamOf = (name: string) => game?.roles.find((own) => own.name === name)?.team;
  const properties = { team: teamOf(role) ?? 0, ...plan.properties };
  const subject: Piece =
    role === 'commander'
      ? { class: 'Commander', at, properties }
      : { class: 'Unit', name: SUBJECT, at, properties: { role, ...properties } };
  const pieces = [subject, ...(plan.pieces ?? [])];
  if (!foe) return pieces;

  const rival = game?.roles.find(({ team }) => team !== properties.team)?.name;
  const hasSurvivor = game?.builtInRoles.includes('survivor') ?? true;
  const foeRole = foe.role ?? rival ?? (hasSurvivor ? 'survivor' : undefined);
  if (!foeRole) return pieces;
  const team = [teamOf(foeRole), 1, 0].find((one) => one !== undefined && one !== properties.team);
  return pieces.toSpliced(1, 0, {
    class: 'Unit',
    name: FOE,
    at: foe.at ?? { x: size - 1.5, y: 1.5 },
    properties: { role: foeRole, team: team ?? 1, speed: 0, health: FOE_HEALTH, ...foe.properties },
  });
}

function classOf(piece: Piece, game?: GameDescription): string {
  const known = [...(game?.nodes ?? []).map(({ name }) => name), ...Object.keys(LEVEL_LISTS)];
  const given = piece.class ?? 'Label';
  // A property may refer to a class that only scenes have.
  const referred = [...(game?.nodes ?? []), ...(game?.roles ?? [])]
    .flatMap(({ properties }) => properties)
    .flatMap(({ classes = [] }) => classes);
  return pickName('The class of a piece', given, [...new Set([...known, ...referred])]);
}

function ownPropertiesOf(className: string, role: unknown, game?: GameDescription) {
  const hasRole = className === 'Unit' || className === 'Spawner';
  const owner = hasRole
    ? game?.roles.find(({ name }) => name === role)
    : game?.nodes.find(({ name }) => name === className);
  return owner?.properties ?? [];
}

function anyValueOf({ kind, choices, min, max, aboveMin }: PropertyDescription) {
  if (kind === 'bool') return false;
  if (kind !== 'int' && kind !== 'float') return choices?.[0] ?? 'text';
  return Math.min(max ?? Infinity, Math.max(1, (min ?? 0) + Number(aboveMin ?? false)));
}

/** The list of a level that a piece belongs in, and what it has there besides its name and place. */
function fieldsOf(
  className: string,
  piece: Piece,
  written: Written,
  size: number,
  game?: GameDescription,
): [list: string, fields: object] {
  const { at, points = roundOf(size) } = piece;
  const own = game?.nodes.find(({ name }) => name === className);
  const type = own ? undefined : nodeTypeOf(className);
  const list = type && LEVEL_LISTS[type.name];
  const box = { x: at.x - 1, y: at.y - 1, width: 2, height: 2 };
  if (!type || !list) {
    const isLine = own?.shape === 'polyline' || piece.points;
    const area = isLine ? lineThrough(points) : own?.shape === 'rectangle' ? box : undefined;
    return ['objects', { class: className, properties: written, area, ...(isLine && points[0]) }];
  }

  const { role, ...rest } = written;
  const { schema } = NODE_TYPES[type.name];
  const { values, faults } = readProperties(schema, {
    value: (name) => rest[name],
  });
  if (faults.length > 0) throw new InputError(`${piece.name ?? className}: ${faults[0].message}`);
  const { nav: _, key: lock, ...plain } = values as Record<string, unknown>;
  const troop = { ...(role !== undefined && { role }), ...(game && { properties: written }) };
  const more: Record<string, object> = {
    Unit: troop,
    Spawner: troop,
    Zone: box,
    Door: { lock, cells: [{ x: Math.floor(at.x), y: Math.floor(at.y) }] },
    Route: { ...points[0], points, mode: plain.mode ?? 'loop' },
  };
  return [list, { ...plain, ...more[type.name] }];
}

/** A way round the floor. */
function roundOf(size: number): TilePoint[] {
  const [near, far] = [2.5, size - 2.5];
  return [
    { x: near, y: far },
    { x: near, y: near },
    { x: size / 2, y: size / 2 },
    { x: far, y: far },
  ];
}

function lineThrough(points: TilePoint[]): LevelArea {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const outline = points.map((point) => ({ x: point.x - x, y: point.y - y }));
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y, outline, line: true };
}
