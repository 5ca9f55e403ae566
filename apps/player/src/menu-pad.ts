import { noteDevice } from './device';

/** What a gamepad can ask of a menu. */
export type PadRequest = 'previous' | 'next' | 'choose' | 'back' | 'pause';

/** By their numbers in the standard layout: A, B, Start and the cross. */
const BUTTONS: Record<number, PadRequest> = {
  0: 'choose',
  1: 'back',
  9: 'pause',
  12: 'previous',
  13: 'next',
  14: 'previous',
  15: 'next',
};
const TILT = 0.6;

function requestsNow(): Set<PadRequest> {
  const requests = new Set<PadRequest>();
  for (const pad of pads()) {
    pad.buttons.forEach(
      ({ pressed }, index) => pressed && BUTTONS[index] && requests.add(BUTTONS[index]),
    );
    if (Math.abs(pad.axes[1]) > TILT) requests.add(pad.axes[1] < 0 ? 'previous' : 'next');
  }
  return requests;
}

function pads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that frames the game may forbid gamepads.
    return [];
  }
}

/** Calls back once for each press, on any gamepad. */
export function watchPads(listener: (request: PadRequest) => void): void {
  let held = new Set<PadRequest>();
  const poll = () => {
    const now = requestsNow();
    if (now.size > 0 || pads().some(({ buttons }) => buttons.some(({ pressed }) => pressed)))
      noteDevice('pad');
    // A and B count as they are let go, or the game that they return to would find them held.
    const onRelease = (request: PadRequest) => request === 'choose' || request === 'back';
    for (const request of now) if (!held.has(request) && !onRelease(request)) listener(request);
    for (const request of held) if (!now.has(request) && onRelease(request)) listener(request);
    held = now;
    requestAnimationFrame(poll);
  };
  poll();
}
