import type { Observation, UnitCommand } from '@isorama/packs';
import { scaled, type TilePoint } from '@isorama/sim-core';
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

export interface PersonOptions {
  /** What they held until now. A game's action is done once, as its key goes down. */
  before?: PersonInput;
  /** By key or button, the actions that a game gives to the player of a role. */
  bindingsOf?(role: string): Record<string, string> | undefined;
}

/** Drives the player's unit from a person's input, through the adapter that the bot uses. */
export class PersonController implements Controller {
  private readonly pressed: string[];

  constructor(
    public memory: PersonInput,
    private readonly options: PersonOptions = {},
  ) {
    const { keys, buttons } = options.before ?? memory;
    const held = [...keys, ...buttons];
    this.pressed = [...memory.keys, ...memory.buttons].filter((control) => !held.includes(control));
  }

  think(observation: Observation): UnitCommand[] {
    const unit = observation.unit(observation.player);
    if (!unit) return [];
    const { keys, buttons, aim, orthogonal } = this.memory;
    const camera = { centre: unit, isometric: !orthogonal };
    const at = scaled(aim, observation.terrain.cellUnits);
    const bindings = this.options.bindingsOf?.(unit.role) ?? {};
    const isFree = (control: string) => !Object.hasOwn(bindings, control);
    const input = {
      keys: keys.filter(isFree),
      buttons: buttons.filter(isFree),
      mouse: worldToScreen(camera, at),
    };
    const actions = this.pressed
      .splice(0)
      .flatMap((control) => (isFree(control) ? [] : bindings[control]));
    return [
      ...commandsFor(input, camera, unit, observation.gear(unit.id)),
      ...actions.map((action) => ({ type: 'perform' as const, unit: unit.id, action, ...at })),
    ];
  }

  report(): ControllerReport {
    const { keys, buttons, aim } = this.memory;
    return { title: 'You', fields: {}, shapes: [], input: { keys, buttons, aim } };
  }
}
