import type { Button, PersonInput } from '@isorama/bot-ai';
import type { Composition } from '@isorama/render-iso/in-engine';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import { vec, type Engine } from 'excalibur';
import type { Sight } from '../sight';
import type { MatchSource } from '../source';
import { controlsOf, isButton } from './controls';
import type { Aim, Device, DeviceListener } from './device';
import { gamepadDevice } from './gamepad';
import { keyboardDevice } from './keyboard';
import { mouseDevice, touchDevice } from './pointers';

/** How far from the player's unit a stick aims, in tiles. */
const STICK_REACH = 3;
const AIMLESS = ['move', 'health', 'mana', 'reload'];

/** Gathers what a person holds down on any device, and passes it to the match whenever it changes. */
export class Person implements DeviceListener {
  private readonly devices: Device[];
  /** What a program holds down, such as for a button on the page. */
  private readonly given = new Set<string>();
  /** A press counts until a tick has run on it, however soon it is let go. */
  private readonly unseen = new Map<string, { sentAt?: number }>();
  private aimed: Aim = { direction: vec(1, 0) };
  private sent = '';

  constructor(
    private readonly engine: Engine,
    private readonly source: MatchSource,
  ) {
    const { keyboard, pointers, gamepads } = engine.input;
    this.devices = [
      keyboardDevice(keyboard, this),
      mouseDevice(pointers, this),
      touchDevice(pointers, this),
      gamepadDevice(gamepads, this, () => controlsOf(source.sight)),
    ];
  }

  wants(control: string): boolean {
    const { takesInput, sight } = this.source;
    return takesInput && controlsOf(sight).some((one) => one.control === control);
  }

  tap(control: string): void {
    if (this.wants(control)) this.unseen.set(control, {});
  }

  aim(aim: Aim): void {
    this.aimed = aim;
  }

  hold(control: string, isDown: boolean): void {
    if (!isDown) return void this.given.delete(control);
    if (!this.given.has(control)) this.tap(control);
    this.given.add(control);
  }

  /** To be called once a frame, before its ticks. */
  flush(sight: Sight, composition: Composition): void {
    const { ground } = composition;
    const { source, unseen } = this;
    // Asking a gamepad makes Excalibur poll for one in every frame from then on.
    if (!source.takesInput) return this.forget();
    const held = new Set([...this.given, ...this.devices.flatMap((device) => device.held())]);
    for (const [control, { sentAt = Infinity }] of unseen)
      if (sight.frame.tick > sentAt) unseen.delete(control);

    const down = controlsOf(sight).filter(
      ({ control }) => held.has(control) || unseen.has(control),
    );
    const names = down.map(({ control }) => control);
    const [origin, east] = [0, 1].map((x) => ground.toScreen({ x, y: 0 }));
    // Each input is kept in a replay, so the aim is news only while something is aimed.
    const isAiming = down.some(({ does }) => !AIMLESS.includes(does));
    const input: PersonInput = {
      keys: names.filter((control) => !isButton(control)),
      buttons: names.filter(isButton) as Button[],
      aim: this.aimOn(composition, sight, isAiming),
      orthogonal: origin.y === east.y,
    };
    const news = JSON.stringify([names, isAiming && input.aim, source.revision]);
    const taps = [...unseen.values()].filter(({ sentAt }) => sentAt === undefined);
    if (news === this.sent && taps.length === 0) return;
    // The frame in hand may be some ticks old, so only the match can say when it got them.
    const isTaken = source.drive(input, (tick) => taps.forEach((tap) => (tap.sentAt = tick)));
    if (!isTaken) return;
    this.sent = news;
    for (const tap of taps) tap.sentAt ??= Infinity;
  }

  /** For another match, whose ticks count from 0 again. */
  forget(): void {
    this.unseen.clear();
    this.sent = '';
  }

  close(): void {
    for (const { subscriptions } of this.devices) subscriptions.forEach((one) => one.close());
  }

  private aimOn(composition: Composition, { player, frame }: Sight, isAiming: boolean): TilePoint {
    const { aimed } = this;
    const { ground } = composition;
    if ('screenPos' in aimed) {
      const { x, y } = this.engine.screen.screenToWorldCoordinates(aimed.screenPos);
      return isAiming ? composition.aimAt({ x, y }) : composition.placeAt({ x, y });
    }
    const [from, to] = [{ x: 0, y: 0 }, aimed.direction].map(ground.fromScreen);
    const step = vec(to.x - from.x, to.y - from.y)
      .normalize()
      .scale(STICK_REACH);
    const { x = 0, y = 0 } = player?.unit ?? {};
    const { units, tileUnits } = frame;
    const floor = units.floor?.[units.id.indexOf(frame.player ?? -1)];
    return pointOn(x / tileUnits + step.x, y / tileUnits + step.y, floor);
  }
}
