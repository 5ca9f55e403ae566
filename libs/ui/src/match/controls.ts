import { BUTTONS, KEYS } from '@isorama/bot-ai';
import { labelOf } from '../widgets/labels';
import type { MatchView } from './match-state';

/** Keys or a mouse button as a person would name them, and what they do. */
export type KeyHint = [keys: string, does: string];

type Seen = Pick<MatchView, 'player' | 'description'> | undefined;

/** By key or mouse button, the actions that a game gives to the player's role. */
export function bindingsOf(view: Seen): Record<string, string> {
  const role = view?.player?.unit?.role;
  return view?.description?.roles.find(({ name }) => name === role)?.keys ?? {};
}

/** Whether the player has a survivor's or a hero's skills, or a scout's gun. */
function isArmed(view: Seen): boolean {
  const gear = view?.player?.gear;
  return gear !== undefined && (gear.scout !== undefined || gear.abilities.length > 0);
}

/** The keys and mouse buttons that mean something to the player's unit. The page keeps the rest. */
export function controlsOf(view: Seen): string[] {
  const builtIn = isArmed(view) ? [...KEYS, ...BUTTONS] : [...'wasd'];
  return [...new Set([...builtIn, ...Object.keys(bindingsOf(view))])];
}

export const isButton = (control: string) => BUTTONS.some((button) => button === control);

export const controlName = (control: string) =>
  isButton(control) ? `${labelOf(control)} click` : labelOf(control);

export function actionHintsOf(view: Seen): KeyHint[] {
  const bound = Object.entries(bindingsOf(view));
  return [...new Set(bound.map(([, action]) => action))].map((action) => [
    bound.flatMap(([control, own]) => (own === action ? controlName(control) : [])).join(', '),
    labelOf(action).toLowerCase(),
  ]);
}

/** What a person can do with the player's unit. A key that its game binds does only that. */
export function keyHintsOf(view: Seen): KeyHint[] {
  const { unit, gear } = view?.player ?? {};
  const bindings = bindingsOf(view);
  const free = (keys: string) =>
    [...keys]
      .filter((key) => !bindings[key])
      .join('')
      .toUpperCase();
  const mouse = bindings.left && bindings.right ? '' : 'Mouse';
  const hints: KeyHint[] = [['WASD', 'move']];
  if (gear?.scout) hints.push([mouse, 'fire'], [free('r'), 'reload']);
  else if (isArmed(view)) hints.push([[free('qert'), mouse].filter(Boolean).join(', '), 'skills']);
  if (gear && !gear.scout && unit?.baseRole === 'survivor') hints.push([free('12345'), 'flasks']);
  return [...hints.filter(([keys]) => keys), ...actionHintsOf(view)];
}
