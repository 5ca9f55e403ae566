import { scaled, type Observation, type TilePoint, type UnitCommand } from '@isorama/sim-core';
import type { Controller, ControllerReport } from '../controller';
import { commandsFor } from './adapter';
import { worldToScreen } from './camera';
import type { Button, Key } from './virtual-input';

/** What a person holds down, and the tile that their mouse is over. */
export interface PersonInput {
  keys: Key[];
  buttons: Button[];
  aim: TilePoint;
  /** True on a map that is seen square-on, where W means −y. */
  orthogonal?: boolean;
}

/** Drives the player's unit from a person's input, through the adapter that the bot uses. */
export class PersonController implements Controller {
  constructor(public memory: PersonInput) {}

  think(observation: Observation): UnitCommand[] {
    const unit = observation.unit(observation.player);
    const gear = observation.gear(observation.player);
    if (!unit || !gear) return [];
    const { keys, buttons, aim, orthogonal } = this.memory;
    const camera = { centre: unit, isometric: !orthogonal };
    const mouse = worldToScreen(camera, scaled(aim, observation.terrain.cellUnits));
    return commandsFor({ keys, buttons, mouse }, camera, unit, gear);
  }

  report(): ControllerReport {
    const { keys, buttons, aim } = this.memory;
    return { title: 'You', fields: {}, shapes: [], input: { keys, buttons, aim } };
  }
}
