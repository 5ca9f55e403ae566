import { bindingsOf, isArmed, isButton, type Seen } from '@isorama/excalibur/hosting';
import { labelOf } from '../widgets/labels';

/** Keys or a mouse button as a person would name them, and what they do. */
export type KeyHint = [keys: string, does: string];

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
