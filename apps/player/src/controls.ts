import type { Control, MatchScene } from '@isorama/excalibur';
import { isButton, padButtonsOf } from '@isorama/excalibur/hosting';
import { labelOf } from '@isorama/ui/labels';
import type { Device } from './device';
import { element } from './dom';

/** The keys or gestures, and what they do. */
type Hint = [keys: string[], does: string];

const keyName = (control: string) => labelOf(isButton(control) ? `${control} click` : control);

/** One hint for each thing that can be done. `nameOf` leaves out what a device lacks. */
function hintsFor(controls: Control[], nameOf: (control: string) => string | undefined): Hint[] {
  const hints = new Map<string, string[]>();
  for (const { control, does } of controls) {
    const name = does !== 'move' && nameOf(control);
    if (name) hints.set(does, [...(hints.get(does) ?? []), name]);
  }
  return [...hints].map(([does, names]) => [names, labelOf(does)]);
}

function hintsByDevice(controls: Control[]): Record<Device, Hint[]> {
  const padButtons = padButtonsOf(controls);
  const ifPlayed = (...hints: Hint[]) => (controls.length > 0 ? hints : []);
  const hasButtons = controls.some(({ control, does }) => does !== 'move' && control !== 'left');
  return {
    keys: [...ifPlayed([[...'WASD'], 'Move']), ...hintsFor(controls, keyName), [['Esc'], 'Pause']],
    touch: [
      ...ifPlayed([['Drag'], 'Move']),
      ...hintsFor(controls, (control) => (control === 'left' ? 'Tap' : undefined)),
      ...(hasButtons ? ifPlayed([['Drag a button'], 'Aim it']) : []),
    ],
    pad: [
      ...ifPlayed([['Left stick'], 'Move'], [['Right stick'], 'Aim']),
      ...hintsFor(controls, (control) => padButtons.get(control)),
      [['Start'], 'Pause'],
    ],
  };
}

/** What a person can do, if anyone is theirs to play. */
export const controlsIn = (scene: MatchScene) =>
  scene.frame.player === null ? [] : scene.controls;

/** A list of the controls for each device. */
export function hintsOf(controls: Control[]): HTMLElement {
  const lists = Object.entries(hintsByDevice(controls)).map(([device, hints]) =>
    element(
      'dl',
      { className: `hints for-${device}` },
      ...hints.map(([keys, does]) =>
        element(
          'div',
          {},
          element('dt', {}, ...keys.map((key) => element('kbd', {}, key))),
          element('dd', {}, does),
        ),
      ),
    ),
  );
  return element('div', {}, ...lists);
}
