import { sensorTrap, type Mind, type Readings } from '@isorama/sim-core';
import type { Data, Unit } from '../api/things';
import type { World } from '../api/world';
import type { RoleKind } from './catalogue';

/** Reads the sensors of one role, and keeps what each unit's last read. */
export interface SensorReader extends Readings {
  /** Gives `bits`, which are those of the role that it extends, and one more for each that is true. */
  read(self: Unit, world: World, slot: number, bits: number): number;
  /** Undefined for a slot that has not been read since it was cleared. */
  readingsAt(slot: number): Data | undefined;
  /** Makes room for some slots, and forgets what they read. A slot must be cleared before it is read. */
  clear(from: number, to: number): void;
}

/**
 * A loop over the sensors would make every call and every store a slow, general one. Written out as
 * code, each has a place of its own, and the engine can inline it.
 */
export function readerOf(
  mind: Mind,
  sensors: NonNullable<RoleKind['sensors']>,
  inherited?: Mind,
): SensorReader {
  const flags = Object.keys(inherited?.sensors ?? {});
  const own = Object.keys(sensors);
  const each = (line: (index: number) => string) => own.map((_, index) => line(index)).join('\n');
  // An object may be the same one and yet have changed, so it always counts as new.
  const source = `
    let at, lastBits = [];
    ${each((index) => `let last${index} = [];`)}
    class Sensors {
      ${flags.map((name, bit) => `[${JSON.stringify(name)}] = (lastBits[at] & ${1 << bit}) !== 0;`).join('\n')}
      ${each((index) => `[${JSON.stringify(own[index])}] = last${index}[at];`)}
    }
    delete Sensors.prototype.constructor;
    Object.setPrototypeOf(Sensors.prototype, trap);
    return {
      hasChanged: true,
      read(self, world, slot, bits) {
        let hasChanged = false;
        ${each(
          (index) => `
          const now${index} = sensor${index}(self, world);
          if (now${index}) bits |= ${1 << (flags.length + index)};
          if (now${index} !== last${index}[slot] || (typeof now${index} === 'object' && now${index} !== null)) {
            last${index}[slot] = now${index};
            hasChanged = true;
          }`,
        )}
        this.hasChanged = hasChanged;
        return (lastBits[slot] = bits);
      },
      tickEvent(slot) {
        at = slot;
        return { type: 'tick', sensors: new Sensors() };
      },
      readingsAt(slot) {
        return lastBits[slot] >= 0 ? this.tickEvent(slot).sensors : undefined;
      },
      clear(from, to) {
        for (let slot = from; slot < to; slot++) {
          lastBits[slot] = -1;
          ${each((index) => `last${index}[slot] = undefined;`)}
        }
      },
    };`;
  const names = own.map((_, index) => `sensor${index}`);
  return new Function('trap', ...names, source)(sensorTrap(mind), ...Object.values(sensors));
}
