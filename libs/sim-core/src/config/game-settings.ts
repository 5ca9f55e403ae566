import type { z } from 'zod';
import { fieldOf, type GameDescription, type PropertyDescription } from '../level';
import { section } from './fields';
import type { PackSettings } from './settings';

const HELP = new Map([
  ['game', 'The settings of this project’s game.'],
  ['roles', 'The stats of the game’s roles.'],
]);

/** Settings whose names are paths, as sections within sections. */
function shapeOf(settings: readonly PropertyDescription[], above = ''): z.ZodRawShape {
  const headOf = ({ name }: PropertyDescription) => name.slice(above.length).split('.')[0];
  const parts = [...new Set(settings.map(headOf))].map((head) => {
    const own = settings.filter((setting) => headOf(setting) === head);
    const path = above + head;
    const isField = own[0].name === path;
    return [
      head,
      isField ? fieldOf(own[0]) : section(HELP.get(path) ?? '', shapeOf(own, `${path}.`)),
    ];
  });
  return Object.fromEntries(parts);
}

/** What a project's game adds to SimConfig. */
export function settingsOfGame({ settings, defaults, presets }: GameDescription): PackSettings {
  return { sections: shapeOf(settings), defaults, presets };
}
