import type { MatchScene } from '@isorama/excalibur';
import type { MatchResult } from '@isorama/match';
import { labelOf } from '@isorama/ui/labels';
import { clockOf } from '@isorama/ui/names';
import { AudioContextFactory } from 'excalibur';
import { controlsIn, hintsOf } from './controls';
import { element } from './dom';
import { figuresOf, Hud } from './hud';
import { Menu, type Choice } from './menu';
import { watchPads } from './menu-pad';
import type { Address, OpenedScene } from './open-scene';
import type { SaveSlot } from './save-slot';

/** The last moment stays in view for this long, and a key that was being mashed chooses nothing. */
const ENDING_DELAY_MS = 700;

type Phase = 'title' | 'playing' | 'paused' | 'ended';

/** Leads from the title through play and pauses to an ending, and round again. */
export class Flow {
  private phase: Phase = 'title';
  private readonly scene: MatchScene;
  private readonly menu = new Menu();
  private readonly hud: Hud;
  /** The player's. Their unit may have left the frame by the end. */
  private team?: number;
  private hasLeftFirstScene = false;
  /** An Exit has been taken, and the next scene has not been drawn yet. */
  private isTravelling = false;

  constructor(
    private readonly title: string,
    private readonly opened: OpenedScene,
    private readonly address: Address,
    private readonly slot: SaveSlot,
  ) {
    const { scene } = opened;
    this.scene = scene;
    this.hud = new Hud(scene, !address.isBot, () => this.pause());
    for (const text of opened.problems) this.hud.showProblem(text);
    scene.on('problem', (text) => this.hud.showProblem(text));
    scene.on('frame', () => this.onFrame());
    scene.on('exit', () => this.setTravelling(true));
    scene.on('ended', (result) => this.end(result));
    addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && !event.repeat) this.togglePause();
    });
    document.addEventListener('visibilitychange', () => document.hidden && this.onHidden());
    watchPads((request) => {
      if (request === 'pause' && this.phase !== 'title') this.togglePause();
      else if (request === 'back' && this.phase === 'paused') this.play();
      else this.menu.obey(request === 'pause' ? 'choose' : request);
    });
  }

  begin(): void {
    const { isResumed, path } = this.opened;
    this.hasLeftFirstScene = this.scene.map.document.path !== path;
    if (this.address.isBot) return this.play();
    this.menu.show({
      heading: this.title,
      body: [hintsOf(controlsIn(this.scene))],
      choices: isResumed
        ? [['Continue', () => this.play()], this.newGameChoice('New game')]
        : [['Play', () => this.play()]],
      isTitle: true,
    });
  }

  private play(): void {
    this.phase = 'playing';
    this.scene.paused = false;
    this.menu.close();
    this.hud.shown = true;
    // A browser lets a page make sound only once someone has used it.
    if (navigator.userActivation?.hasBeenActive !== false)
      void AudioContextFactory.create().resume();
  }

  private togglePause(): void {
    if (this.phase === 'paused') this.play();
    else this.pause();
  }

  private onHidden(): void {
    if (!this.address.isBot) this.pause();
  }

  private pause(): void {
    if (this.phase !== 'playing') return;
    this.phase = 'paused';
    this.scene.paused = true;
    this.hud.shown = false;
    void AudioContextFactory.create().suspend();
    const note = this.save()
      ? 'Saved. You can close this page, and continue later.'
      : 'This game could not be saved here.';
    this.menu.show({
      heading: 'Paused',
      body: this.address.isBot ? [] : [element('p', {}, note), hintsOf(controlsIn(this.scene))],
      choices: [
        ['Resume', () => this.play()],
        ...this.restartChoices('Restart'),
        ...screenChoices(),
      ],
    });
  }

  /** False if it could not be done. A match that is over is not worth coming back to. */
  private save(): boolean {
    return (
      !this.address.isBot && !this.scene.frame.over && this.slot.write(() => this.scene.save())
    );
  }

  private newGameChoice(label: string): Choice {
    const run = () => {
      if (!this.address.isBot) this.slot.clear();
      this.hasLeftFirstScene = false;
      this.again(this.opened.newGame);
    };
    return [label, run];
  }

  private restartChoices(label: string): Choice[] {
    if (!this.hasLeftFirstScene) return [this.newGameChoice(label)];
    const restart = () => this.again(() => this.scene.restart());
    return [['Restart this level', restart], this.newGameChoice('New game')];
  }

  private again(restart: () => void): void {
    this.setTravelling(false);
    this.hud.showProblem(undefined);
    restart();
    this.play();
  }

  private setTravelling(isTravelling: boolean): void {
    this.isTravelling = isTravelling;
    document.body.classList.toggle('travelling', isTravelling);
  }

  private onFrame(): void {
    const { units, player, over } = this.scene.frame;
    const index = player === null ? -1 : units.id.subarray(0, units.count).indexOf(player);
    if (index >= 0) this.team = units.team[index];
    this.hud.update(index);
    if (!this.isTravelling || over) return;
    this.setTravelling(false);
    this.hasLeftFirstScene = true;
    this.save();
  }

  private end({ ending, winner, ticks, hash }: MatchResult): void {
    const { team, address } = this;
    const isWon = winner === team;
    this.phase = 'ended';
    this.hud.shown = false;
    this.setTravelling(false);
    if (isWon && !address.isBot) this.slot.clear();

    const side = team === undefined ? `Team ${winner} wins` : isWon ? 'Victory' : 'Defeat';
    const outcome = winner === null ? undefined : side;
    const time = { [this.hasLeftFirstScene ? 'Time in this level' : 'Time']: clockOf(ticks) };
    const proof = `Seed ${address.seed}, ${ticks} ticks, hash ${hash}`;
    const screen = {
      above: ending ? outcome : undefined,
      heading: ending ? labelOf(ending) : (outcome ?? 'Game over'),
      tone: outcome && team !== undefined ? (isWon ? 'won' : 'lost') : undefined,
      body: [
        element('dl', { className: 'figures' }, ...figuresOf({ ...time, ...this.scene.hud })),
        address.isBot && element('p', { className: 'proof' }, proof),
      ],
      choices: isWon ? [this.newGameChoice('Play again')] : this.restartChoices('Play again'),
    };
    setTimeout(() => this.menu.show(screen), ENDING_DELAY_MS);
  }
}

function screenChoices(): Choice[] {
  const toggle = () =>
    void (
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen()
    )
      // A browser allows it for a click or a key, but not for a gamepad's button.
      .catch(() => undefined);
  return document.fullscreenEnabled ? [['Full screen', toggle]] : [];
}
