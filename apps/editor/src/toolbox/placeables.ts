import { toolFor, type Placing } from './settings';
import type { Toolbox } from './toolbox';

const unit = (title: string, role: string): Placing => ({
  title,
  class: 'Unit',
  properties: { role },
});

/** What the Place menu offers, in groups. Each is the action `place.<id>`. */
export const PLACEABLES: Record<string, Record<string, Placing>> = {
  units: {
    unit: { title: 'Unit', class: 'Unit' },
    monster: unit('Monster', 'monster'),
    hero: unit('Hero', 'hero'),
    soldier: unit('Soldier', 'soldier'),
    crew: unit('Crew', 'crew'),
    scout: unit('Scout', 'scout'),
  },
  nodes: {
    spawner: { title: 'Spawner', class: 'Spawner' },
    seat: { title: 'Seat', class: 'Furniture' },
    pickup: { title: 'Pickup', class: 'Pickup' },
    label: { title: 'Label', class: 'Label' },
    building: { title: 'Building', class: 'Building' },
    commander: { title: 'Commander', class: 'Commander' },
    zone: { title: 'Zone', class: 'Zone', shape: 'rectangle' },
    camera: { title: 'Camera', class: 'Camera' },
  },
  logic: {
    door: { title: 'Door', class: 'Door' },
    gate: { title: 'Wide Door', name: 'Door', class: 'Door', shape: 'rectangle' },
    switch: { title: 'Switch', class: 'Switch' },
    key: { title: 'Key', class: 'Pickup', properties: { kind: 'item' } },
    route: { title: 'Route', class: 'Route', shape: 'polyline' },
    loop: { title: 'Closed Route', name: 'Route', class: 'Route', shape: 'polygon' },
    timer: { title: 'Timer', class: 'Timer' },
    counter: { title: 'Counter', class: 'Counter' },
    ending: { title: 'Ending', class: 'Ending' },
    exit: { title: 'Exit', class: 'Exit' },
    variant: { title: 'Variant', class: 'Variant' },
  },
  shapes: {
    rectangle: { title: 'Rectangle', shape: 'rectangle' },
    ellipse: { title: 'Ellipse', shape: 'ellipse' },
    polygon: { title: 'Polygon', shape: 'polygon' },
    polyline: { title: 'Polyline', shape: 'polyline' },
    point: { title: 'Point', shape: 'point' },
  },
};

export const titleOfPlacing = ({ shape, title }: Placing) =>
  `${shape && shape !== 'point' ? 'Draw' : 'Place'} ${title}`;

export function startPlacing(box: Toolbox, placing: Placing): void {
  box.choose(toolFor(placing), { placing });
}
