import { InputError } from '../input-error';
import { memoOf, type MindMemo, type StepListener } from '../machines/memo';
import type { MindMemory } from '../machines/memory';
import type { Mind, MindEvent } from '../machines/mind';
import type { MindChange } from '../machines/runner';
import type { Step } from '../machines/step-tree';
import type { MindHost } from '../machines/turn';
import { vetNames } from '../machines/vet';
import type { Action, ActionArgs, Behaviour, RoleEntry } from '../packs/role';
import type { Signal } from '../state/state';
import type { Units } from '../state/units';
import type { World } from '../world';
import { animationsOf, noteChosenAnimation } from './animations';
import { UNSTARTED } from './lifecycle';
import { takeDueSignals } from './signals';

/** A table of quiet ticks has two to the power of this many entries for each state, at most. */
const MOST_TABLED_SENSORS = 12;

export interface MindOptions {
  /** By role, machines to run in place of the usual ones, using the same sensors and actions. */
  machines?: Partial<Record<string, Mind['machine']>>;
  /** False sends every tick to every machine. The match is the same, and slower. */
  sleep?: boolean;
}

interface Binding {
  behaviour: Behaviour;
  /** Two of its parts, which are read for every unit and so have a place that is always there. */
  readings: Behaviour['readings'];
  stopsAtDeath: boolean;
  memo: MindMemo;
  actions: ReadonlyMap<string, Action>;
  /** 1 at `state << sensorCount | bits` if such a tick is known to do nothing. */
  quiet: Uint8Array;
  sensorCount: number;
  /** By state, if any state has one. */
  animations: readonly string[] | undefined;
}

function bind(role: RoleEntry, machine: Mind['machine'] | undefined): Binding | undefined {
  const { name, behaviour, actions = {} } = role;
  if (!behaviour) {
    if (machine)
      throw new InputError(`The sim runs no machine for a ${name}: a controller drives it.`);
    return undefined;
  }
  const mind = machine ? { ...behaviour.mind, machine, id: undefined } : behaviour.mind;
  const memo = memoOf(mind);
  const delays = Object.keys(behaviour.delays ?? {});
  vetNames(mind, { role: name, actions: Object.keys(actions), delays });
  const sensorCount = Object.keys(mind.sensors).length;
  const quiet = new Uint8Array(
    sensorCount <= MOST_TABLED_SENSORS ? memo.states.length << sensorCount : 0,
  );
  const { readings, stopsAtDeath = false } = behaviour;
  return {
    behaviour,
    readings,
    stopsAtDeath,
    memo,
    actions: new Map(Object.entries(actions)),
    quiet,
    sensorCount,
    animations: animationsOf(memo),
  };
}

/** Whether a slot has a unit whose machine is in charge of it. */
const runsAt = ({ stopsAtDeath }: Binding, { id, driver, health }: Units, slot: number): boolean =>
  driver[slot] === 0 && (stopsAtDeath ? health[slot] > 0 : id[slot] !== 0);

/** Runs the machine of every unit that has one. */
export class Minds implements MindHost, StepListener {
  onChange?: (unit: number, change: MindChange) => void;
  /** Hears of each step that took a transition, even one that left the state as it was. */
  onStep?: Minds['onChange'];
  tick = 0;
  private readonly byRole: (Binding | undefined)[];
  private readonly sleeps: boolean;
  /** The unit whose machine is running. Its memory is copied out of the columns, and back. */
  private slot = 0;
  private binding!: Binding;
  // Written out: a spread would give each match's a shape of its own, and undo compiled code.
  private readonly memory: MindMemory = { state: -1, dueAt: 0, sensors: 0, notes: undefined };

  constructor(
    private readonly world: World,
    { machines = {}, sleep = true }: MindOptions,
  ) {
    const { rules } = world;
    const own = new Map(
      Object.entries(machines).map(([role, machine]) => [
        rules.roleIndex(role, 'The role of a machine'),
        machine,
      ]),
    );
    this.byRole = rules.roles.map((role, index) => bind(role, own.get(index)));
    this.sleeps = sleep;
    world.memoOfRole = (role) => this.memoFor(role);
  }

  memoFor(role: number): MindMemo | undefined {
    return this.byRole[role]?.memo;
  }

  /** Undefined unless the sim is running a machine for this unit. */
  memoAt(slot: number): MindMemo | undefined {
    const { driver, role } = this.world.units;
    return driver[slot] ? undefined : this.byRole[role[slot]]?.memo;
  }

  /** Where a unit's machine stands, or would if it had started. */
  stateAt(slot: number, memo: MindMemo): number {
    const state = this.world.units.mindState[slot];
    return state === UNSTARTED ? memo.initial : state;
  }

  run(): void {
    const { world } = this;
    this.tick = world.state.tick;
    if (world.state.signals.length > 0) takeDueSignals(world).forEach(this.deliver, this);

    // Those born on this tick first think on the next.
    const { size } = world.units;
    const firstNewId = world.state.nextId;
    for (let slot = 0; (slot = this.nextToThink(slot, size, firstNewId)) < size; slot++)
      this.think(slot);
  }

  act(name: string, args: ActionArgs, params: unknown): void {
    this.binding.actions.get(name)?.(this.world, this.slot, args, params);
  }

  ticksOf(delay: string): number | undefined {
    return this.binding.behaviour.delays?.[delay]?.(this.world, this.slot);
  }

  log(text: string): void {
    this.world.announce({ type: 'log', text, ...this.world.subject(this.slot) });
  }

  stepped({ state: to, cause }: Step, from: number, event: MindEvent): void {
    if (to === from && (!this.onStep || cause.taken.length === 0)) return;
    const { units } = this.world;
    const sensors = event.type === 'tick' ? units.sensors[this.slot] : null;
    const change = { mind: this.binding.memo.mind, from, to, sensors, cause };
    this.onStep?.(units.id[this.slot], change);
    if (to !== from) this.onChange?.(units.id[this.slot], change);
  }

  /**
   * Lets each unit from `first` on sense, and gives the slot of the first whose tick may do something,
   * or `size`. Most of a crowd's time goes here, so it holds nothing else.
   */
  private nextToThink(first: number, size: number, firstNewId: number): number {
    const { world, tick, byRole } = this;
    const { units } = world;
    const { id, role, wakesAt, mindState, mindDueAt, sensors, isIdle } = units;
    for (let slot = first; slot < size; slot++) {
      if (wakesAt[slot] > tick) continue;
      const binding = byRole[role[slot]];
      if (binding === undefined || !runsAt(binding, units, slot) || id[slot] >= firstNewId)
        continue;
      if (mindState[slot] === UNSTARTED) return slot;

      const bits = binding.behaviour.sense(world, slot);
      const { quiet, readings } = binding;
      const dueAt = mindDueAt[slot];
      // A sensor should change nothing. If one has added units, these columns are no longer the world's.
      if (units !== world.state.units) {
        world.units.sensors[slot] = bits;
        return slot;
      }
      if (sensors[slot] !== bits || (readings !== undefined && readings.hasChanged)) {
        sensors[slot] = bits;
        isIdle[slot] = 0;
      }
      if (dueAt !== 0 && dueAt < wakesAt[slot]) wakesAt[slot] = dueAt;
      if (dueAt !== 0 && dueAt <= tick) return slot;
      if (isIdle[slot] === 1) continue;
      if (quiet.length === 0 || quiet[(mindState[slot] << binding.sensorCount) | bits] === 0)
        return slot;
    }
    return size;
  }

  private think(slot: number): void {
    const { world } = this;
    const binding = this.byRole[world.units.role[slot]] as Binding;
    if (world.units.mindState[slot] === UNSTARTED) {
      // It senses only once it has done what its first state says.
      this.load(slot, binding);
      const sensed = binding.behaviour.sense(world, slot);
      world.units.sensors[slot] = sensed;
    }
    const bits = world.units.sensors[slot];
    const { memo, quiet, readings, sensorCount } = binding;
    const memory = this.load(slot, binding);
    const from = memory.state;
    const event = readings ? readings.tickEvent(slot) : memo.tickEvent(bits);
    const step = memo.send(memory, event, this);
    this.stepped(step, from, event);
    const isDue = memory.dueAt !== 0 && memory.dueAt <= this.tick;
    if (isDue) memo.expire(memory, this);
    this.store();

    const { isIdle, wakesAt } = this.world.units;
    if (step.isIdle && this.sleeps && !isDue) isIdle[slot] = 1;
    if (isIdle[slot] === 0 || memory.dueAt !== 0) wakesAt[slot] = 0;
    if (step.isQuiet && this.sleeps && quiet.length > 0) quiet[(from << sensorCount) | bits] = 1;
  }

  private deliver(signal: Signal): void {
    const { world } = this;
    const { event, to } = signal;
    for (const hear of world.rules.hooks.heard) hear(world, signal);
    const listens = this.byRole.map((binding) => binding?.memo.listensTo(event.type));
    if (!listens.includes(true)) return;
    const { slots, count } = world.census.living();
    for (const id of to ?? Array.from(slots.subarray(0, count), (slot) => world.units.id[slot])) {
      const slot = world.livingSlot(id);
      const role = world.units.role[slot];
      const binding = slot >= 0 && listens[role] && this.byRole[role];
      if (!binding || !runsAt(binding, world.units, slot)) continue;
      const memory = this.load(slot, binding);
      const from = memory.state;
      this.stepped(binding.memo.send(memory, event, this), from, event);
      this.store();
      world.units.wakesAt[slot] = 0;
    }
  }

  /** Starts its machine, if that has not been done. */
  private load(slot: number, binding: Binding): MindMemory {
    const { world, memory } = this;
    const { units, mindNotes } = world.state;
    this.slot = slot;
    this.binding = binding;
    memory.state = units.mindState[slot];
    memory.dueAt = units.mindDueAt[slot];
    memory.notes = mindNotes[slot];
    if (memory.state !== UNSTARTED) return memory;
    const { memo, behaviour } = binding;
    const { state: to, cause } = memo.start(memory, this, behaviour.inputOf?.(world, slot));
    // `always` may have taken it on from its first state.
    if (cause.taken.length > 0)
      this.onStep?.(units.id[slot], {
        mind: memo.mind,
        from: memo.initial,
        to,
        sensors: null,
        cause,
      });
    this.store();
    return memory;
  }

  private store(): void {
    const { slot, memory } = this;
    const { units, mindNotes } = this.world.state;
    const { animations } = this.binding;
    if (animations && animations[units.mindState[slot]] !== animations[memory.state])
      noteChosenAnimation(this.world, slot);
    units.mindState[slot] = memory.state;
    units.mindDueAt[slot] = memory.dueAt;
    units.isIdle[slot] = 0;
    mindNotes[slot] = memory.notes;
  }
}
