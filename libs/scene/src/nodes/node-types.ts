import {
  buildingProperties,
  commanderProperties,
  pickupProperties,
  spawnerProperties,
  unitProperties,
} from '@isorama/packs/level';
import { zoneProperties } from '@isorama/sim-core/level';
import { z } from 'zod';
import {
  cameraProperties,
  instanceProperties,
  placeProperties,
  sceneFurnitureProperties,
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
  | 'Camera'
  | 'Instance';

/** An object class that Isorama understands. */
export interface NodeType {
  readonly name: NodeTypeName;
  readonly help: string;
  readonly color: string;
  /** What a new one is, unless it is given a tile. */
  readonly shape: 'point' | 'rectangle';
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

const byLowerName = new Map(Object.values(NODE_TYPES).map((one) => [one.name.toLowerCase(), one]));

/** Ignores letter case. Undefined for a class that is not Isorama's. */
export function nodeTypeOf(className: string | undefined): NodeType | undefined {
  return className ? byLowerName.get(className.trim().toLowerCase()) : undefined;
}
