import type { KeyboardEvent, PointerEvent } from 'react';

const LEAST_PX = 220;
/** Room that is always left for the header and the match. */
const KEPT_PX = 200;
const KEY_STEP_PX = 24;

/** The top edge of a panel at the bottom of the window, to drag or to move with the arrows. */
export function Splitter({ heightPx, onChange }: { heightPx: number; onChange(px: number): void }) {
  const most = Math.max(LEAST_PX, innerHeight - KEPT_PX);
  const resize = (px: number) => onChange(Math.round(Math.min(most, Math.max(LEAST_PX, px))));

  function drag({ currentTarget, pointerId, clientY }: PointerEvent) {
    if (currentTarget.hasPointerCapture(pointerId)) resize(innerHeight - clientY);
  }

  function onKeyDown({ key }: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[key];
    if (direction) resize(heightPx + direction * KEY_STEP_PX);
  }

  return (
    <div
      className="splitter"
      role="separator"
      tabIndex={0}
      aria-label="Height of the debugger"
      aria-valuenow={heightPx}
      aria-valuemin={LEAST_PX}
      aria-valuemax={most}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={onKeyDown}
    />
  );
}
