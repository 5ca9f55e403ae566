import type { Sight } from '../sight';

export type Seen = Pick<Sight, 'player' | 'description'> | undefined;

/** A key or a mouse button, and what it does for the player's unit. */
export interface Control {
  /** A letter, a digit, `space`, or the mouse's `left`, `middle` or `right`. */
  control: string;
  /** A game's action by its name, or else `move`, `attack`, `skill`, `health`, `mana`, `fire` or `reload`. */
  does: string;
}

const each = (controls: string, does: string) =>
  controls.split(' ').map((control) => ({ control, does }));

const MOVES = each('w a s d', 'move');
const SKILLS = [...each('left right', 'attack'), ...each('q e r t', 'skill')];
const FLASKS = [...each('1 2 3', 'health'), ...each('4 5', 'mana')];
const GUN = [...each('left right', 'fire'), ...each('r', 'reload')];

/** By its place on the keyboard, so that WASD is a cross in every layout. */
export function keyOf(code: string): string | undefined {
  return code === 'Space' ? 'space' : /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
}

/** Each mouse button as a bit of an event's `buttons`. */
export const BUTTON_BITS: Record<string, number> = { left: 1, right: 2, middle: 4 };

export const isButton = (control: string) => Object.hasOwn(BUTTON_BITS, control);

/** By key or mouse button, the actions that a game gives to the player's role. */
export function bindingsOf(seen: Seen): Record<string, string> {
  const role = seen?.player?.unit?.role;
  return seen?.description?.roles.find(({ name }) => name === role)?.keys ?? {};
}

/** Whether the player has a survivor's or a hero's skills, or a scout's gun. */
export function isArmed(seen: Seen): boolean {
  const gear = seen?.player?.gear;
  return gear !== undefined && (gear.scout !== undefined || gear.abilities.length > 0);
}

/** All that a person can do with the player's unit, with a game's own actions first. */
export function controlsOf(seen: Seen): Control[] {
  const { unit, gear } = seen?.player ?? {};
  const bindings = bindingsOf(seen);
  const builtIn = [
    ...MOVES,
    ...(gear?.scout ? GUN : isArmed(seen) ? SKILLS : []),
    ...(gear && !gear.scout && unit?.baseRole === 'survivor' ? FLASKS : []),
  ];
  return [
    ...Object.entries(bindings).map(([control, does]) => ({ control, does })),
    ...builtIn.filter(({ control }) => !Object.hasOwn(bindings, control)),
  ];
}

const STICK_SHARE = Math.sin(Math.PI / 8);

/** The movement keys for the nearest of eight directions on the screen. */
export function keysToward(x: number, y: number): string[] {
  const least = Math.hypot(x, y) * STICK_SHARE;
  return [y < -least && 'w', x < -least && 'a', y > least && 's', x > least && 'd'].filter(
    (key) => key !== false,
  );
}
