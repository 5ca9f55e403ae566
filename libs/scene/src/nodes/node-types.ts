import {
  buildingProperties,
  commanderProperties,
  counterProperties,
  doorProperties,
  endingProperties,
  exitProperties,
  LOGIC_LISTS,
  pickupProperties,
  routeProperties,
  spawnerProperties,
  switchProperties,
  timerProperties,
  unitProperties,
  variantProperties,
  type LogicClass,
} from '@isorama/packs/level';
import { zoneProperties } from '@isorama/sim-core/level';
import { z } from 'zod';
import {
  cameraProperties,
  instanceProperties,
  placeProperties,
  sceneFurnitureProperties,
  stairsProperties,
} from './scene-properties';

export type NodeTypeName =
  | 'Unit'
  | 'Spawner'
  | 'Furniture'
  | 'Pickup'
  | 'Label'
  | 'Building'
  | 'Commander'
  | 'Zone'
  | LogicClass
  | 'Stairs'
  | 'Camera'
  | 'Instance';

/** An object class that Isorama understands. */
export interface NodeType {
  readonly name: NodeTypeName;
  readonly help: string;
  readonly color: string;
  /** What a new one is, unless it is given a tile. */
  readonly shape: 'point' | 'rectangle' | 'polyline';
  readonly schema: z.ZodObject;
}

function nodeType(
  name: NodeTypeName,
  color: string,
  schema: z.ZodObject,
  help: string,
  shape: NodeType['shape'] = 'point',
): NodeType {
  return { name, help, color, shape, schema };
}

export const NODE_TYPES: Readonly<Record<NodeTypeName, NodeType>> = {
  Unit: nodeType('Unit', '#5aa9ff', unitProperties, 'One bot, monster, hero or crew member.'),
  Spawner: nodeType('Spawner', '#ff7a6b', spawnerProperties, 'Keeps units in a ring around it.'),
  Furniture: nodeType(
    'Furniture',
    '#e0b25c',
    sceneFurnitureProperties,
    'A seat, console or prop that units can walk into and use.',
  ),
  Pickup: nodeType('Pickup', '#6fd88a', pickupProperties, 'Something to collect.'),
  Label: nodeType('Label', '#c9d1dc', z.object({}), 'A named point that scripts can go to.'),
  Building: nodeType('Building', '#d98fe8', buildingProperties, 'A structure to hold or capture.'),
  Commander: nodeType('Commander', '#ff9f45', commanderProperties, 'Leads one team’s army.'),
  Zone: nodeType(
    'Zone',
    '#4fd1c5',
    zoneProperties.extend({ nav: placeProperties.shape.nav }),
    'An area that affects the units in it.',
    'rectangle',
  ),
  Door: nodeType('Door', '#c98a52', doorProperties, 'Solid until a key or a link opens it.'),
  Switch: nodeType('Switch', '#f2d14e', switchProperties, 'Signals when a player comes to it.'),
  Timer: nodeType('Timer', '#7fc8f8', timerProperties, 'Signals when its time is up.'),
  Counter: nodeType('Counter', '#b0d96b', counterProperties, 'Signals on reaching its count.'),
  Ending: nodeType('Ending', '#ff8fb3', endingProperties, 'Ends the match when a link reaches it.'),
  Route: nodeType('Route', '#f5a3ff', routeProperties, 'A line for units to patrol.', 'polyline'),
  Exit: nodeType('Exit', '#66e0c2', exitProperties, 'Takes the player to another scene.'),
  Variant: nodeType(
    'Variant',
    '#ff9d8a',
    variantProperties,
    'A name and stats of their own, for the units that refer to it.',
  ),
  Stairs: nodeType('Stairs', '#9fd0a8', stairsProperties, 'One end of a way between two floors.'),
  Camera: nodeType(
    'Camera',
    '#a99bff',
    cameraProperties,
    'Where the editor’s view starts when F5 plays the scene.',
  ),
  Instance: nodeType(
    'Instance',
    '#8fb8de',
    instanceProperties,
    'Another scene, placed in this one.',
    'rectangle',
  ),
};

/** Whether a game may define a class of this node type's name, which then takes its place. */
export const isTakeable = (type: string | undefined): boolean =>
  type !== undefined && (type === 'Stairs' || Object.hasOwn(LOGIC_LISTS, type));

const byLowerName = new Map(Object.values(NODE_TYPES).map((one) => [one.name.toLowerCase(), one]));

/** Ignores letter case. Undefined for a class that is not Isorama's. */
export function nodeTypeOf(className: string | undefined): NodeType | undefined {
  return className ? byLowerName.get(className.trim().toLowerCase()) : undefined;
}
