import { enemyMind } from '@isorama/packs';
import { createActor, SimulatedClock } from 'xstate';
import { EntityManager, SeekBehavior, State, StateMachine, Vector3, Vehicle } from 'yuka';

// Each peer does less than a horde tick: it has no terrain, no crowding, no bot and no spawning.

const REACH = 100;
const STRIDE = 5;

/** Enemies in a spiral around a player at the origin, far enough out to chase for the whole run. */
function spiral(count: number): { x: Float64Array; y: Float64Array } {
  const radius = (index: number) => (index % 100 === 0 ? REACH / 2 : 1e6 + index);
  return {
    x: Float64Array.from({ length: count }, (_, index) => radius(index) * Math.cos(index)),
    y: Float64Array.from({ length: count }, (_, index) => radius(index) * Math.sin(index)),
  };
}

/** One actor of the real enemy machine for each enemy. It is only sent its tick event. */
export function xstateActors(count: number): () => void {
  const clock = new SimulatedClock();
  const actors = Array.from({ length: count }, () =>
    createActor(enemyMind.machine, { clock }).start(),
  );
  const [chasing, attacking] = [false, true].map((foeInReach) => ({
    type: 'tick',
    sensors: {
      slain: false,
      hasFoe: true,
      foeInSight: true,
      foeInReach,
      pastLeash: false,
      blowReady: false,
    },
  }));
  return () =>
    actors.forEach((actor, index) => actor.send(index % 100 === 0 ? attacking : chasing));
}

/** A Yuka vehicle with a state machine and a seek behaviour for each enemy. */
export function yukaVehicles(count: number): () => void {
  const player = new Vector3();
  class Enemy extends Vehicle {
    readonly machine = new StateMachine<Enemy>(this);
    readonly seek = new SeekBehavior(player);

    override update(delta: number): this {
      this.machine.update();
      return super.update(delta);
    }
  }
  class Stance extends State<Enemy> {
    constructor(private readonly chases: boolean) {
      super();
    }

    override execute(enemy: Enemy): void {
      enemy.seek.active = this.chases;
      const isFar = enemy.position.distanceTo(player) > REACH;
      if (isFar !== this.chases) enemy.machine.changeTo(isFar ? 'chasing' : 'attacking');
    }
  }

  const manager = new EntityManager();
  const { x, y } = spiral(count);
  for (let index = 0; index < count; index++) {
    const enemy = new Enemy();
    enemy.position.set(x[index], 0, y[index]);
    enemy.maxSpeed = STRIDE * 60;
    enemy.steering.add(enemy.seek);
    enemy.machine
      .add('chasing', new Stance(true))
      .add('attacking', new Stance(false))
      .changeTo('attacking');
    manager.add(enemy);
  }
  return () => manager.update(1 / 60);
}

/** The least that chasing can cost: one distance and one step for each enemy. */
export function bareLoop(count: number): () => void {
  const { x, y } = spiral(count);
  const attacking = new Uint8Array(count);
  return () => {
    for (let index = 0; index < count; index++) {
      const distance = Math.sqrt(x[index] * x[index] + y[index] * y[index]);
      attacking[index] = Number(distance <= REACH);
      if (attacking[index]) continue;
      x[index] -= (x[index] / distance) * STRIDE;
      y[index] -= (y[index] / distance) * STRIDE;
    }
  };
}
