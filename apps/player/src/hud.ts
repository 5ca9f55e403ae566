import type { Control, MatchScene } from '@isorama/excalibur';
import { hudText, labelOf } from '@isorama/ui/labels';
import { controlsIn, hintsOf } from './controls';
import { element, find, redrawn } from './dom';
import { stickOn, touchButtons } from './touch';

type Figures = MatchScene['hud'];

/** The rows of a `dl`. */
export const figuresOf = (figures: Figures) =>
  Object.entries(figures).map(([name, value]) =>
    element('div', {}, element('dt', {}, labelOf(name)), element('dd', {}, hudText(value))),
  );

const itemsOf = (items: Record<string, number>) =>
  Object.entries(items).map(([name, count]) =>
    element('li', {}, labelOf(name), count > 1 && element('b', {}, `×${count}`)),
  );

const barOf = (name: string) =>
  element('progress', { className: name.toLowerCase(), ariaLabel: name });

/** All that lies over a match as it is played. */
export class Hud {
  private readonly root = find('#hud');
  private readonly health = barOf('Health');
  private readonly mana = barOf('Mana');
  private readonly vitals = element('div', { className: 'vitals' }, this.health, this.mana);
  private readonly problem = element('p', { className: 'problem', role: 'alert', hidden: true });
  /** In a game where nothing hurts the player, a bar of health would mean nothing. */
  private hasVitals = false;
  private readonly drawFigures: (figures: Figures) => void;
  private readonly drawItems: (items: Record<string, number>) => void;
  private readonly drawControls: (controls: Control[]) => void;

  constructor(
    private readonly scene: MatchScene,
    private readonly isPlayed: boolean,
    onPause: () => void,
  ) {
    const figures = element('dl', { className: 'figures' });
    const items = element('ul', { className: 'items', ariaLabel: 'Items' });
    const controls = element('div', { className: 'controls' });
    this.drawFigures = redrawn(figures, figuresOf);
    this.drawItems = redrawn(items, itemsOf);
    this.drawControls = redrawn(controls, (all: Control[]) => [
      hintsOf(all),
      element('div', { className: 'buttons for-touch' }, ...touchButtons(scene, all)),
    ]);
    this.root.append(
      element('div', { className: 'status' }, figures, this.vitals, items),
      element('button', { className: 'pause', ariaLabel: 'Pause', onclick: onPause }),
      controls,
    );
    if (isPlayed) this.root.append(stickOn(scene.engine.canvas));
    document.body.append(this.problem);
  }

  set shown(shown: boolean) {
    this.root.hidden = !shown;
  }

  /** `index` is that of the player's unit in the frame, or −1. */
  update(index: number): void {
    const { frame, hud } = this.scene;
    this.drawFigures(hud);
    this.drawItems(frame.items ?? {});
    this.drawControls(this.isPlayed ? controlsIn(this.scene) : []);
    const { health, mana } = frame.units;
    this.hasVitals ||= index >= 0 && (health[index] < 1 || mana[index] >= 0);
    this.vitals.hidden = index < 0 || !this.hasVitals;
    if (index < 0) return;
    this.health.value = health[index];
    this.mana.hidden = mana[index] < 0;
    this.mana.value = Math.max(0, mana[index]);
  }

  showProblem(text: string | undefined): void {
    this.problem.hidden = text === undefined;
    this.problem.textContent = text ?? '';
  }
}
