import type { Control, MatchScene } from '@isorama/excalibur';
import { STICK_PX } from '@isorama/excalibur/hosting';
import { labelOf } from '@isorama/ui/labels';
import { vec, type Vector } from 'excalibur';
import { element } from './dom';

/** These go on for as long as their button is held. A game's action is done once. */
const HELD = ['attack', 'fire', 'skill'];

const pageOf = ({ pageX, pageY }: PointerEvent) => vec(pageX, pageY);

function place(shown: HTMLElement, { x, y }: Vector): void {
  shown.style.translate = `${x}px ${y}px`;
}

/** It acts where the player last aimed, or if it is dragged off, at the finger. */
function buttonFor(scene: MatchScene, { control, does }: Control): HTMLElement {
  const label = does === 'skill' ? `Skill ${control.toUpperCase()}` : labelOf(does);
  const button = element('button', { tabIndex: -1 }, label);
  const marker = element('div', { className: 'marker' });
  const isHeld = HELD.includes(does);

  button.onpointerdown = (event) => {
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    button.classList.add('down');
    if (isHeld) scene.hold(control, true);
  };
  button.onpointermove = (event) => {
    if (!button.hasPointerCapture(event.pointerId)) return;
    if (document.elementFromPoint(event.clientX, event.clientY) === button) return marker.remove();
    document.body.append(marker);
    place(marker, pageOf(event));
    scene.aimAt(scene.engine.screen.pageToScreenCoordinates(pageOf(event)));
  };
  button.onpointerup = () => !isHeld && scene.hold(control, true);
  button.onlostpointercapture = () => {
    scene.hold(control, false);
    button.classList.remove('down');
    marker.remove();
  };
  return button;
}

/** A button for each thing that neither a drag nor a tap does. Each skill has its own. */
export function touchButtons(scene: MatchScene, controls: Control[]): HTMLElement[] {
  const keys = controls.filter(({ control, does }) => does !== 'move' && control !== 'left');
  return keys
    .filter(
      ({ does }, index) => does === 'skill' || keys.findIndex((key) => key.does === does) === index,
    )
    .map((control) => buttonFor(scene, control));
}

/** A picture of the stick that the first finger on the scene makes. */
export function stickOn(canvas: HTMLElement): HTMLElement {
  const knob = element('div', { className: 'knob' });
  const ring = element('div', { className: 'stick', hidden: true }, knob);
  let finger: { id: number; middle: Vector } | undefined;

  canvas.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'touch') finger ??= { id: event.pointerId, middle: pageOf(event) };
  });
  canvas.addEventListener('pointermove', (event) => {
    if (finger?.id !== event.pointerId) return;
    const pull = pageOf(event).sub(finger.middle).clampMagnitude(STICK_PX);
    finger.middle = pageOf(event).sub(pull);
    place(ring, finger.middle);
    place(knob, pull);
    ring.hidden = false;
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      if (finger?.id !== pointerId) return;
      finger = undefined;
      ring.hidden = true;
    });
  }
  return ring;
}
