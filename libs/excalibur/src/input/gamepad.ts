import { Axes, Buttons, vec, type Gamepad, type Gamepads } from 'excalibur';
import { isButton, keysToward, type Control } from './controls';
import type { Device, DeviceListener } from './device';

const DEAD_ZONE = 0.3;
const PRESSED = 0.4;

const FIXED: [Buttons, string][] = [
  [Buttons.DpadUp, 'w'],
  [Buttons.DpadLeft, 'a'],
  [Buttons.DpadDown, 's'],
  [Buttons.DpadRight, 'd'],
  [Buttons.RightTrigger, 'left'],
  [Buttons.LeftTrigger, 'right'],
  [Buttons.RightStick, 'middle'],
];
/** These take the player's other keys in turn. */
const FREE = [
  Buttons.Face1,
  Buttons.Face2,
  Buttons.Face3,
  Buttons.Face4,
  Buttons.LeftBumper,
  Buttons.RightBumper,
  Buttons.LeftStick,
];

/** One key for each thing that can be done, though each skill has its own. */
function actionKeys(controls: Control[]): string[] {
  return controls
    .filter(({ control, does }) => does !== 'move' && !isButton(control))
    .filter(
      ({ does }, index, all) =>
        does === 'skill' || all.findIndex((other) => other.does === does) === index,
    )
    .map(({ control }) => control);
}

/** By control, the name of its button on an Xbox pad. */
export function padButtonsOf(controls: Control[]): Map<string, string | undefined> {
  const names = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LS'];
  const keys = actionKeys(controls).map((key, index) => [key, names.at(index)] as const);
  return new Map([['left', 'RT'], ['right', 'LT'], ['middle', 'RS'], ...keys]);
}

function stickOf(pad: Gamepad, across: Axes, down: Axes) {
  const lean = vec(pad.getAxes(across), pad.getAxes(down));
  return lean.magnitude > DEAD_ZONE ? lean.normalize() : undefined;
}

/** The left stick walks, and the right one aims. While that rests, the player aims where they walk. */
export function gamepadDevice(
  gamepads: Gamepads,
  listener: DeviceListener,
  controls: () => Control[],
): Device {
  function heldOn(pad: Gamepad): string[] {
    const walk = stickOf(pad, Axes.LeftStickX, Axes.LeftStickY);
    const direction = stickOf(pad, Axes.RightStickX, Axes.RightStickY) ?? walk;
    if (direction) listener.aim({ direction });
    const keys = actionKeys(controls()).slice(0, FREE.length);
    const pressed = [...FIXED, ...keys.map((key, index) => [FREE[index], key] as const)]
      .filter(([button]) => pad.isButtonHeld(button, PRESSED))
      .map(([, control]) => control);
    return [...(walk ? keysToward(walk.x, walk.y) : []), ...pressed];
  }

  let last: string[] = [];
  return {
    subscriptions: [],
    held() {
      const now = gamepads.getValidGamepads().flatMap(heldOn);
      for (const control of now) if (!last.includes(control)) listener.tap(control);
      return (last = now);
    },
  };
}
