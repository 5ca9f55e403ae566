import { PointerType, type PointerEvent, type PointerEventReceiver, type Vector } from 'excalibur';
import { BUTTON_BITS, keysToward } from './controls';
import type { Device, DeviceListener } from './device';

/** In CSS pixels. A finger that has gone this far steers, and one that has not is a click. */
const STEER_PX = 14;
/** The middle of the stick trails a finger at no more than this, so that turning round is quick. */
export const STICK_PX = 48;

export function mouseDevice(pointers: PointerEventReceiver, listener: DeviceListener): Device {
  let held: string[] = [];
  let lastMs = 0;
  // Excalibur does not see a button come up outside its canvas.
  const release = () => (held = []);
  addEventListener('pointerup', release);

  function onEvent({ type, pointerType, button, screenPos, nativeEvent }: PointerEvent) {
    // A frame's events come sorted by kind, and not by time.
    if (pointerType === PointerType.Touch || (type !== 'down' && nativeEvent.timeStamp < lastMs))
      return;
    lastMs = nativeEvent.timeStamp;
    listener.aim({ screenPos });
    // A drag that began elsewhere, or on an actor that cancelled it, presses nothing.
    if (type !== 'down' && held.length === 0) return;
    const { buttons } = nativeEvent as MouseEvent;
    const down = Object.entries(BUTTON_BITS)
      .filter(([name, bit]) => buttons & bit || (type === 'down' && name === button.toLowerCase()))
      .map(([name]) => name);
    for (const name of down) if (!held.includes(name)) listener.tap(name);
    held = down;
  }

  return {
    subscriptions: [
      ...['down', 'move', 'up', 'cancel'].map((type) =>
        pointers.on(type, (event) => onEvent(event as PointerEvent)),
      ),
      { close: () => removeEventListener('pointerup', release) },
    ],
    held: () => held,
  };
}

/** The first finger is a stick once it is dragged, and else a click. Any other holds the left button. */
export function touchDevice(pointers: PointerEventReceiver, listener: DeviceListener): Device {
  let stick: { id: number; middle: Vector; keys?: string[] } | undefined;
  const aiming = new Set<number>();
  // Excalibur 0.32 numbers a finger anew when another is lifted.
  const idOf = ({ nativeEvent }: PointerEvent) =>
    (nativeEvent as globalThis.PointerEvent).pointerId;

  function click({ screenPos }: PointerEvent) {
    listener.aim({ screenPos });
    listener.tap('left');
  }

  function onDown(event: PointerEvent) {
    if (!stick) return void (stick = { id: idOf(event), middle: event.pagePos });
    aiming.add(idOf(event));
    click(event);
  }

  function onMove(event: PointerEvent) {
    if (aiming.has(idOf(event))) listener.aim({ screenPos: event.screenPos });
    if (stick?.id !== idOf(event)) return;
    const pull = event.pagePos.sub(stick.middle);
    if (pull.magnitude < STEER_PX) return void (stick.keys &&= []);
    stick.keys = keysToward(pull.x, pull.y);
    if (aiming.size === 0) listener.aim({ direction: pull.normalize() });
    if (pull.magnitude > STICK_PX)
      stick.middle = event.pagePos.sub(pull.normalize().scale(STICK_PX));
  }

  function onEnd(event: PointerEvent) {
    aiming.delete(idOf(event));
    if (stick?.id !== idOf(event)) return;
    if (!stick.keys && event.type === 'up') click(event);
    stick = undefined;
  }

  const handlers = { down: onDown, move: onMove, up: onEnd, cancel: onEnd };
  return {
    subscriptions: Object.entries(handlers).map(([type, handle]) =>
      pointers.on(type, (given) => {
        const event = given as PointerEvent;
        if (event.pointerType === PointerType.Touch) handle(event);
      }),
    ),
    held: () => [...(stick?.keys ?? []), ...(aiming.size > 0 ? ['left'] : [])],
  };
}
