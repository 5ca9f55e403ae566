import { NODE_TYPES, type Layer, type NodeTypeName, type SceneObject } from '@isorama/scene';
import {
  Armchair,
  Boxes,
  Castle,
  Circle,
  Clapperboard,
  Crown,
  Dna,
  DoorClosed,
  Flag,
  Folder,
  Gem,
  Grid3x3,
  Image,
  LogOut,
  MapPin,
  Pentagon,
  PersonStanding,
  Radar,
  Route,
  Spline,
  Square,
  SquareDashed,
  StairsArrowUpRight,
  Tally5,
  Timer,
  ToggleRight,
  Trophy,
  Type,
  Video,
  type LucideIcon,
} from 'lucide-react';

/** What a node is: a type of layer, a node type, or the shape of a plain object. */
export type NodeKind = Layer['type'] | NodeTypeName | SceneObject['shape'];

export const ICONS: Record<NodeKind, LucideIcon> = {
  tilelayer: Grid3x3,
  objectgroup: Boxes,
  imagelayer: Image,
  group: Folder,
  Unit: PersonStanding,
  Spawner: Radar,
  Furniture: Armchair,
  Pickup: Gem,
  Label: Flag,
  Building: Castle,
  Commander: Crown,
  Zone: SquareDashed,
  Door: DoorClosed,
  Switch: ToggleRight,
  Timer,
  Counter: Tally5,
  Ending: Trophy,
  Route,
  Exit: LogOut,
  Variant: Dna,
  Stairs: StairsArrowUpRight,
  Camera: Video,
  Instance: Clapperboard,
  rectangle: Square,
  ellipse: Circle,
  capsule: Circle,
  point: MapPin,
  polygon: Pentagon,
  polyline: Spline,
  text: Type,
  tile: Image,
};

export const kindOfObject = (object: SceneObject): NodeKind => object.type ?? object.shape;

export function NodeIcon({
  kind,
  color,
  size = 14,
}: {
  kind: NodeKind;
  color?: string;
  size?: number;
}) {
  const Icon = ICONS[kind];
  const usual = kind in NODE_TYPES ? NODE_TYPES[kind as NodeTypeName].color : 'var(--text-muted)';
  return <Icon size={size} color={color ?? usual} aria-hidden />;
}
