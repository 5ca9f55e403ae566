import { InputError } from '../input-error';
import { ROLES, type Role } from '../level';
import { memoOf, type MindDriver, type MindMemo, type Step } from '../machines/memo';
import type { Mind } from '../machines/mind';
import { dueAfter, type MindChange } from '../machines/runner';
import { nodesOf } from '../machines/vet';
import type { World } from '../world';
import { UNSTARTED } from './lifecycle';

/** Ticks between a unit's looks for a nearer foe. A power of two. */
export const LOOK_BEAT = 8;

/** How a role's body serves a mind: what it senses, what it can do, and how long things take. */
export interface Behaviour {
  /** The built-in mind. Its sensors are all that `sense` reads, in the order of their bits. */
  mind: Mind;
  sense(world: World, slot: number): number;
  actions: Readonly<Record<string, (world: World, slot: number) => void>>;
  /** In ticks. A delay that is not here takes as long as the machine says. */
  delays: Readonly<Record<string, (world: World, slot: number) => number>>;
}

export interface MindOptions {
  /** Machines to run in place of the built-in ones, using the same sensors and actions. */
  machines?: Partial<Record<Role, Mind['machine']>>;
  /** Runs a mind some other way than by its memo. */
  drive?: (memo: MindMemo) => MindDriver;
}

interface Binding extends Behaviour {
  memo: MindMemo;
  driver: MindDriver;
}

/** Runs the machine of every unit that has one. */
export class Minds {
  onChange?: (unit: number, change: MindChange) => void;
  private readonly byRole: (Binding | undefined)[];

  constructor(behaviours: Partial<Record<Role, Behaviour>>, { machines = {}, drive }: MindOptions) {
    this.byRole = ROLES.map((role) => {
      const behaviour = behaviours[role];
      const machine = machines[role];
      if (!behaviour) {
        if (machine)
          throw new InputError(`The sim runs no machine for a ${role}: a controller drives it.`);
        return undefined;
      }
      const mind = machine ? { machine, sensors: behaviour.mind.sensors } : behaviour.mind;
      const memo = memoOf(mind);
      checkActions(mind, role, behaviour);
      return { ...behaviour, mind, memo, driver: drive?.(memo) ?? memo };
    });
  }

  memoFor(role: number): MindMemo | undefined {
    return this.byRole[role]?.memo;
  }

  run(world: World): void {
    const { size, id, lot, role, mindState, mindDueAt, sensors, calm } = world.units;
    const { tick } = world.state;
    for (let slot = 0; slot < size; slot++) {
      if (calm[slot] > 0 && (((tick + lot[slot]) & (LOOK_BEAT - 1)) !== 0 || --calm[slot] > 0))
        continue;
      const binding = this.byRole[role[slot]];
      // A free slot reads as the first role, which has no machine.
      if (!binding) continue;
      const { driver } = binding;
      if (mindState[slot] === UNSTARTED)
        this.take(world, slot, binding, driver.start(id[slot]), null);

      const bits = (sensors[slot] = binding.sense(world, slot));
      const step = driver.tick(mindState[slot], bits, id[slot]);
      if (step.acts) this.take(world, slot, binding, step, bits);
      if (step.acts || mindDueAt[slot] !== 0) calm[slot] = 0;

      if (mindDueAt[slot] !== 0 && tick >= mindDueAt[slot]) {
        mindDueAt[slot] = 0;
        this.take(world, slot, binding, driver.expire(mindState[slot], id[slot]), null);
      }
    }
  }

  private take(
    world: World,
    slot: number,
    binding: Binding,
    step: Step,
    sensors: number | null,
  ): void {
    const { id, mindState, mindDueAt } = world.units;
    const from = mindState[slot];
    mindState[slot] = step.state;
    if (from !== step.state && from !== UNSTARTED) {
      this.onChange?.(id[slot], { mind: binding.mind, from, to: step.state, sensors });
    }
    for (const action of step.actions) binding.actions[action](world, slot);
    if (step.timer === null) {
      mindDueAt[slot] = 0;
    } else if (step.timer) {
      const { name, ticks } = step.timer;
      mindDueAt[slot] = dueAfter(world.state.tick, binding.delays[name]?.(world, slot) ?? ticks);
    }
  }
}

function checkActions({ machine }: Mind, role: Role, { actions }: Behaviour): void {
  for (const node of nodesOf(machine.root)) {
    const transitions = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
    const used = [node.entry, node.exit, ...transitions.map((each) => each.actions)].flat();
    const unknown = used.find((name) => typeof name === 'string' && !Object.hasOwn(actions, name));
    if (!unknown) continue;
    throw new InputError(
      `The machine "${machine.id}" uses the action "${unknown}" in "${node.id}", but a ${role} can only: ${Object.keys(actions).join(', ')}.`,
    );
  }
}
